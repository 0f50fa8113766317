// The system's Firefox and WebKit, and the oldest supported Firefox, behind one small interface.
import { spawn } from "node:child_process";
import { createServer } from "node:net";

import puppeteer from "puppeteer-core";
import { vi } from "vitest";

import { setUpOldestFirefox, setUpProgram } from "../../scripts/setup/browser.js";

const [WIDTH, HEIGHT] = [1366, 768];

export async function firefox() {
  const executablePath = await setUpProgram(["firefox-esr", "firefox"], "firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  await page.setViewport({ width: WIDTH, height: HEIGHT });
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

/** Starts a server of classic WebDriver, given its command but for the port. */
async function webDriver([program, ...args], capabilities) {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => send("/status"), { timeout: 30_000, interval: 200 });
  const stop = () => process.kill(-driver.pid);
  const { sessionId } = await send("/session", { capabilities }).catch((error) => {
    stop();
    throw error;
  });
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, { width: WIDTH, height: HEIGHT + 50 });
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    click(x, y) {
      const actions = [{ type: "pointerMove", x, y }, ...press];
      return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), "base64"),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}

/** WebKitGTK needs a display. */
export async function webkit() {
  const program = await setUpProgram(["WebKitWebDriver"], "webkit2gtk-driver");
  const display = await setUpProgram(["xvfb-run"], "xvfb", "xauth");
  return webDriver([display, "-a", "-s", `-screen 0 ${WIDTH}x${HEIGHT + 100}x24`, program], {});
}

/** The Firefox of scripts/floor.js, which is too old for Puppeteer. */
export async function oldestFirefox() {
  const { binary, driver } = await setUpOldestFirefox();
  return webDriver([driver], { alwaysMatch: { "moz:firefoxOptions": { binary, args: ["-headless"] } } });
}
