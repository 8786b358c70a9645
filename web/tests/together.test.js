// A desktop hosts, and serves the page to a browser that plays against it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { Tab, inRepo, launch, scratch, serve, until } from "./driver.js";

const browser = await launch();
after(() => browser.close());
const PHONE = { width: 390, height: 760, hasTouch: true, isMobile: true };

function desktop(home, ...words) {
  return spawn(inRepo("target/debug/bomba"), ["--headless", "--seed", "7", "--lang", "tr", "--home", home, ...words], { cwd: inRepo(""), stdio: ["ignore", "pipe", "inherit"] });
}

async function firstLine(program) {
  return (await once(createInterface(program.stdout), "line"))[0];
}

/** It holds everything back for a moment, and `cut` breaks its links. */
async function badLineTo(address) {
  const [host, port] = address.split(":");
  const open = new Set();
  const server = createServer((near) => {
    const far = connect(port, host);
    for (const [from, to] of [[near, far], [far, near]]) {
      open.add(from);
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), 60));
      from.on("close", () => setTimeout(() => to.end(), 60));
      from.on("error", () => {});
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return { address: `127.0.0.1:${server.address().port}`, cut: () => open.forEach((socket) => socket.destroy()) };
}

async function seated(tab) {
  await until(() => "the match came", async () => {
    await tab.frames(20);
    return (await tab.paths()).some((path) => path.startsWith("saves/"));
  });
}

test("a phone plays a whole battle through delay, a dropped link and a reload, and keeps the host's replay", async (t) => {
  const home = mkdtempSync(join(scratch, "host-"));
  mkdirSync(join(home, "scripts/mods"), { recursive: true });
  writeFileSync(join(home, "scripts/mods/short.rhai"), "fn settings(s) { s.health = 45; s.rounds = 2; s.turn_seconds = 60; s }");
  const host = desktop(home, "host", "--listen", "127.0.0.1:0", "--player", "remote", "--player", "hard", "--rules", "timer", "--rules", "short");
  t.after(() => host.kill());
  const [address, code] = (await firstLine(host)).split("\t");
  const line = await badLineTo(address);
  const tab = await Tab.open(browser, `http://${line.address}/#join=${code}`, undefined, PHONE);
  await seated(tab);
  await tab.touch([100, 120], [130, 70]);
  await tab.touch([160, 181]);
  await until(() => "the host threw back", async () => (await tab.state("s.turns")) === "2");

  line.cut();
  await tab.frames(120);
  await tab.press("Space");
  await until(() => "the match went on", async () => Number(await tab.state("s.turns")) >= 3);
  await tab.reload();
  await tab.frames(90);
  assert.ok(Number(await tab.state("s.turns")) >= 3);

  await until(() => "the battle ended", async () => {
    await tab.press("Space");
    await tab.frames(20);
    return (await tab.printed()).includes("wins the battle");
  }, 240);
  await tab.keeps("replays/");
  await until(() => "the host ended", () => host.exitCode === 0);
  const [name] = readdirSync(join(home, "replays"));
  assert.ok((await tab.stored(`replays/${name}`)) === readFileSync(join(home, "replays", name), "utf8"));
});

test("a desktop's link opens on the page, and the page's answer opens on the desktop", async () => {
  const home = mkdtempSync(join(scratch, "link-"));
  const play = (steps, word) => {
    writeFileSync(join(home, "keys"), steps.replaceAll(" | ", "\n"));
    return firstLine(desktop(home, word, "--keys", join(home, "keys")));
  };
  const text = await play("key space | settle | key ctrl+s | wait 2 | key enter", "duel");
  const tab = await Tab.open(browser, (await serve()) + text.replace("bomba", ""));
  await tab.keeps("saves/link-");
  await tab.press("Space");
  await until(() => "the answer was offered", async () => {
    await tab.frames(30);
    await tab.press("s");
    return tab.page.evaluate(() => window.link);
  });
  const answer = await tab.page.evaluate(() => window.link);
  assert.equal(await play("settle | key f12 | line print(current_match().state().turns) | settle", answer), "2");
});

test("a mission is won on the page, and its stars are kept", async () => {
  const tab = await Tab.open(browser, await serve());
  await tab.press("F12");
  await tab.line("mission first-throw");
  await tab.frames(10);
  for (const [, number] of readFileSync(inRepo("tests/data/missions/first-throw.keys"), "utf8").matchAll(/line (\d+)/g)) await tab.line(number);
  await tab.sees("Mission complete: 3 of 3 stars");
  await tab.holds("progress.ron", /"first-throw": 3/);
});
