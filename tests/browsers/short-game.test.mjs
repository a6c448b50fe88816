// A short game, a reload and a review in the other two engines, over plain WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Game, gameAddress } from "../support/engine.mjs";
import { onPath } from "../support/launch-options.mjs";
import { serve } from "../support/server.mjs";

// Left alone, Firefox calls its maker's services at every start.
const QUIET_FIREFOX = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};
const BROWSERS = {
  Firefox: { driver: "geckodriver", options: { "moz:firefoxOptions": { prefs: QUIET_FIREFOX } } },
  WebKit: { driver: "WebKitWebDriver", options: {} },
};

async function freePort() {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, "127.0.0.1", listening));
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

async function eventually(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      const result = await attempt();
      assert.ok(result, `timed out: ${attempt}`);
      return result;
    } catch (error) {
      if (tries === 300) throw error;
      await sleep(100);
    }
  }
}

for (const [name, { driver, options }] of Object.entries(BROWSERS)) {
  test(`a short game in ${name}`, async (context) => {
    const [site, port] = [await serve(), await freePort()];
    const child = spawn(onPath(driver), [`--port=${port}`], { stdio: "ignore" });
    let session = "";
    const send = async (method, path, body) => {
      const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      assert.ok(response.ok, value?.message);
      return value;
    };
    context.after(async () => {
      if (session) await send("DELETE", "");
      child.kill();
      await site.close();
    });
    await eventually(() => send("GET", "/status"));
    const { sessionId, capabilities } = await send("POST", "/session", {
      capabilities: { alwaysMatch: options },
    });
    session = `/session/${sessionId}`;
    context.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);

    const read = (expression) =>
      send("POST", "/execute/sync", { script: `return ${expression}`, args: [] });
    const find = (value) =>
      eventually(() => send("POST", "/element", { using: "css selector", value }));
    const click = async (selector) =>
      send("POST", `/element/${Object.values(await find(selector))[0]}/click`, {});
    const settled = () =>
      eventually(() =>
        read("document.querySelector('main:not([data-phase=busy])')?.dataset.phase"),
      );
    const photograph = async (screen) => {
      if (process.env.SCREENSHOTS)
        writeFileSync(
          `${process.env.SCREENSHOTS}/${name}-${screen}.png`,
          await send("GET", "/screenshot"),
          "base64",
        );
    };

    await send("POST", "/url", { url: site.url });
    assert.equal(await settled(), "setup");
    await sleep(1000);
    await photograph("set-up");
    await click("#play");
    assert.equal(await settled(), "roll");
    await photograph("roll");

    const setup = {
      position: "red:0,33 blue:5,30 turn:red",
      rules: { pawns: 2, enterOn: "any" },
      seats: { blue: { bot: "expert" } },
      seed: "1",
    };
    await read(`localStorage["chinczyk:settings"] = '{"pace":"fast"}'`);
    await send("POST", "/url", { url: `${site.url}?again${gameAddress(new Game(setup))}` });
    await settled();
    await click("#roll");
    await photograph("tumble");
    assert.equal(await settled(), "move");
    await send("POST", "/refresh", {});
    assert.equal(await settled(), "move");
    await photograph("choice");
    await read("addEventListener('error', (event) => { window.fault = event.message })");
    for (let phase = "move"; phase !== "over"; phase = await settled()) {
      await click(phase === "roll" ? "#roll" : "[data-from]:last-of-type");
    }
    assert.equal(Game.load(await read("localStorage['chinczyk:current']")).state().over, true);
    assert.equal(await read("document.querySelector('.notice')"), null);
    await find(".result");
    await sleep(1000);
    await photograph("win");
    await click("#again + button");
    await find(".verdict");
    await photograph("review");
    assert.equal(await read("window.fault ?? null"), null);
  });
}
