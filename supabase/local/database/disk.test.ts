import { rename } from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { move } from "./disk";

vi.mock("node:fs/promises");

test("on Windows a rename waits out another program's lock, and no other failure", async () => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => platform.mockRestore());
  const failure = (code) => Object.assign(new Error(code), { code });
  vi.mocked(rename).mockRejectedValueOnce(failure("EPERM")).mockRejectedValueOnce(failure("EBUSY"));
  await move("a", "b");
  expect(rename).toHaveBeenCalledTimes(3);

  vi.mocked(rename).mockRejectedValueOnce(failure("ENOENT"));
  await expect(move("a", "b")).rejects.toThrow("ENOENT");
});
