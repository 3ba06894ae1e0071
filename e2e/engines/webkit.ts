import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort } from "../../test/support/server";
import { type Engine, until } from "./engine";

/** WebKitGTK, which has Safari's engine, spoken to in WebDriver. It needs a display, so it gets a virtual one. */
export async function webkit(): Promise<Engine> {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    // Its own process group, so that the display and the browser end with it.
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  process.once("exit", () => process.kill(-(driver.pid as number)));
  driver.unref();

  async function ask(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await until("WebKit's driver", () => ask("GET", "status"));
  const { sessionId, capabilities } = await ask("POST", "session", { capabilities: {} });
  const post = (path: string, body: object) => ask("POST", `session/${sessionId}/${path}`, body);
  const first = await ask("GET", `session/${sessionId}/window`);

  return {
    name: `WebKit ${capabilities.browserVersion}`,
    host: "127.0.0.1",
    async open(url) {
      await post("window", { handle: first });
      const { handle } = await post("window/new", { type: "window" });
      const inTab = (path: string, body: object) => post("window", { handle }).then(() => post(path, body));
      async function onElement(xpath: string, action: string, body: object) {
        const [id] = Object.values(await inTab("element", { using: "xpath", value: xpath }));
        await post(`element/${id}/${action}`, body);
      }
      await inTab("url", { url });
      return {
        read: (expression) => inTab("execute/sync", { script: `return ${expression}`, args: [] }),
        click: (xpath) => onElement(xpath, "click", {}),
        type: (xpath, text) => onElement(xpath, "value", { text }),
        close: () => post("window", { handle }).then(() => ask("DELETE", `session/${sessionId}/window`)),
      };
    },
    close: () => ask("DELETE", `session/${sessionId}`),
  };
}
