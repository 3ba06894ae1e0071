import { expect, test } from "vitest";
import { codeIn } from "./codes";

test.each([
  "ABCDE23456",
  " ABCDE 23456 ",
  "ABCDE-23456",
  "ABCDE23456 see you at eight",
  "http://192.168.1.20:3000/join/ABCDE23456",
  "Join us: https://table.test/join/ABCDE23456. Bring dice / snacks?",
  "<https://table.test/recover/ABCDE23456/>",
  "table.test/board/ABCDE23456?overlay",
  "/join/ABCDE23456%",
  "/join/ABCDE%2023456",
  "/join/ABCDE23456%20see%20you",
])("the code in %j", (text) => {
  expect(codeIn(text)).toBe("ABCDE23456");
});
