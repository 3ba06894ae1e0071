/** The little that both puppeteer and WebDriver can do. Elements are named by XPath, and must be there already. */
export interface Engine {
  name: string;
  /** A name for the loopback address. */
  host: string;
  open(url: string): Promise<Tab>;
  close(): Promise<void>;
}

export interface Tab {
  /** Gives the value of a JavaScript expression. */
  read(expression: string): Promise<unknown>;
  click(xpath: string): Promise<void>;
  type(xpath: string, text: string): Promise<void>;
  close(): Promise<void>;
}

const PATIENCE_MS = 60_000;

/** Asks again until the answer is truthy. A page that is loading may fail to answer at all. */
export async function until<Value>(what: string, ask: () => Promise<Value>, patienceMs = PATIENCE_MS): Promise<Value> {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; ) {
    const answer = await ask().catch(() => undefined);
    if (answer) return answer;
    await new Promise((resume) => setTimeout(resume, 100));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
