import { expect, test } from "vitest";
import { parseJson } from "./json";

const refusal = (code) => expect.objectContaining({ name: "Refusal", code, status: 400 });

test("64 levels are read and 65 are not", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(parseJson(nested(64))).toHaveLength(1);
  expect(() => parseJson(nested(65))).toThrow(refusal("json_too_deep"));
  expect(() => parseJson('{"a":'.repeat(100_000))).toThrow(refusal("json_too_deep"));
});

test("brackets in strings are not nesting, whatever is escaped before them", () => {
  const value = ["\\", `"${"[".repeat(100)}`, "{".repeat(100)];
  expect(parseJson(JSON.stringify(value))).toEqual(value);
});

test("no long or odd value before it lets deep nesting through", () => {
  for (const value of [
    `"${"李é😀".repeat(5000)}"`,
    `"${"\\ud83d\\n".repeat(3000)}"`,
    '"\ud83d\ufeff\u007f"',
    "9".repeat(9000),
    "-0.0E+999",
  ]) {
    expect(() => parseJson(`[${value},${"[".repeat(70)}${"]".repeat(71)}`)).toThrow(refusal("json_too_deep"));
  }
});

test("a file cut at any point is called truncated", () => {
  const text = JSON.stringify({ name: 'Maren "the\\Bold"', list: [1.5, -2, true, null, {}] }, null, 1);
  for (let length = 1; length < text.length; length++) {
    expect(() => parseJson(text.slice(0, length)), text.slice(0, length)).toThrow(refusal("json_truncated"));
  }
});

test("other damage is placed by line, and nothing at all is called empty", () => {
  expect(() => parseJson('{\n"a": 1\n"b": 2}')).toThrow(/not valid JSON.*line 3/);
  expect(() => parseJson(" \n")).toThrow(refusal("json_empty"));
});
