// Playwright drives only its own builds of Firefox and WebKit, so the installed ones are driven through WebDriver.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { freePort } from "./server.js";

const BROWSERS = {
  firefox: (port) => ({ driver: ["geckodriver", ["--port", port]], options: { "moz:firefoxOptions": { args: ["-headless"] } } }),
  webkit: (port) => ({
    driver: ["WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`]],
    options: { "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } },
  }),
};

function miniBrowser() {
  const found = execFileSync("find", ["/usr/lib", "/usr/libexec", "-maxdepth", "3", "-name", "MiniBrowser"], { encoding: "utf8" });
  return found.split("\n")[0];
}

/** Polls until `attempt` stops throwing. It allows three minutes, because some test programs make Python restart for each run. */
export async function eventually(attempt) {
  for (let tries = 1800; ; await pause(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (--tries === 0) throw error;
    }
  }
}

/** Gives `use` a function that sends a command to a new session of the browser. */
export async function withBrowser(name, use) {
  const port = await freePort();
  const { driver, options } = BROWSERS[name](port);
  const running = spawn(...driver, { stdio: "ignore" });

  async function command(path, body, method = body ? "POST" : "GET") {
    const reply = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body), headers: { "content-type": "application/json" } });
    const { value } = await reply.json();
    assert(reply.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  try {
    await eventually(() => command("status"));
    const { sessionId } = await command("session", { capabilities: { alwaysMatch: options } });
    try {
      await use((path, body) => command(`session/${sessionId}/${path}`, body));
    } finally {
      await command(`session/${sessionId}`, undefined, "DELETE");
    }
  } finally {
    running.kill();
  }
}
