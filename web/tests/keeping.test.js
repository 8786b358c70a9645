// Nothing that was typed, bought or won is lost: not to a reload, a failing store or a second tab.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Tab, inRepo, serve, sleep, until } from "./driver.js";
import { browser, inConsole, open } from "./suite.js";

const HELLO = `print("Hello, world!");`;
const MINUTES = "print(7 * 24 * 60);";
const BOTH_PASSED = /is_passed: true[^]*is_passed: true/;
/** Such a tab tells no other of its changes, as if both acted at one moment. */
const silent = () => (BroadcastChannel.prototype.postMessage = () => {});

async function command(tab, line) {
  await tab.page.bringToFront();
  await tab.press("F12");
  await tab.line(line);
}

async function pass(tab, task, answer) {
  await command(tab, `learn ${task}`);
  await tab.press("Control+a");
  await tab.line(answer);
  await tab.press("F3");
  await tab.holds("progress.ron", new RegExp(`"${task}": \\([^)]*is_passed: true`));
}

async function downloadAll(tab) {
  await tab.page.bringToFront();
  await tab.button("Files");
  await tab.button("Download all");
  await tab.button("Close");
  return tab.download();
}

test("what is typed comes back after a reload at once", async () => {
  const tab = await inConsole();
  for (const number of [1001, 1002, 1003]) {
    await tab.line("edit draft");
    await tab.page.keyboard.type(`print(${number});`);
    await tab.reload();
    await tab.press("Enter", "F5");
    await tab.sees(String(number));
    await tab.press("Escape", "F2", "F12");
  }
  await tab.line("learn hello");
  await tab.page.keyboard.type("// my answer");
  await tab.reload();
  await tab.holds("answers/hello.rhai", /my answer/);
  await tab.press("F12");
  await tab.page.keyboard.type("print(6 * 7 * 101)");
  await tab.reload();
  await tab.press("F12", "Enter");
  await tab.sees("4242");
});

test("a weapon that is pasted and tried at once is offered back", async () => {
  const tab = await inConsole();
  await tab.line("edit weapons/mine2");
  await tab.press("Control+a");
  const weapon = readFileSync(inRepo("scripts/weapons/spring.rhai"), "utf8") + "// precious";
  await tab.page.evaluate((text) => dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => text } })), weapon);
  await tab.press("F5");
  await sleep(1000);
  await tab.reload();
  await tab.press("Enter", "F2");
  await tab.holds("scripts/weapons/mine2.rhai", /precious/);
});

test("the aim comes back after a reload at once", async () => {
  const tab = await inConsole();
  await tab.line("duel");
  await tab.press("ArrowUp", "ArrowUp", "ArrowUp");
  await tab.reload();
  await tab.press("Enter");
  assert.equal(await tab.state("s.players[0].speed"), "53");
});

test("a win counts after a reload at once", async () => {
  const tab = await inConsole();
  await tab.line("duel");
  await tab.press("F12");
  await tab.line(`let m = current_match(); while m.state().winner == () { m.set_wind(0); m.fire(90, 20); } print("over")`);
  await tab.sees("over");
  await tab.reload();
  await tab.keeps("replays/");
});

test("a write that fails is tried again, and a closed database is opened again", async () => {
  const tab = await open(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (table, mode) {
      const made = transaction.call(this, table, mode);
      if (mode === "readwrite") window.database = this;
      if (mode === "readwrite" && window.failures-- > 0) made.abort();
      return made;
    };
  });
  await command(tab, "edit a");
  const troubles = [() => {}, () => (window.failures = 1), () => window.database.close(), () => (window.failures = 4)];
  for (const [index, trouble] of troubles.entries()) {
    await tab.page.evaluate(trouble);
    await tab.line(`// ${index}`);
    await tab.press("F2");
    await tab.holds("scripts/a.rhai", new RegExp(`// ${index}`));
  }
  assert.match(await tab.stored("scripts/a.rhai"), /0\n\/\/ 1\n\/\/ 2\n\/\/ 3/);
  assert.equal(await tab.notices(), "");
});

test("a live tab's unsaved text is offered to no other, until that tab is closed", async () => {
  const url = await serve();
  const first = await Tab.open(browser, url);
  await command(first, "edit a");
  await first.line("print(4242);");
  await first.keeps("recovery/");
  const second = await Tab.open(browser, url);
  await second.press("d");
  await first.page.close();
  await second.reload();
  await second.press("Enter", "F5");
  await second.sees("4242");
});

test("two tabs that pass different tasks at one moment both count", async () => {
  const url = await serve();
  const tabs = [await Tab.open(browser, url, silent), await Tab.open(browser, url, silent)];
  await pass(tabs[0], "hello", HELLO);
  await pass(tabs[1], "week-minutes", MINUTES);
  await tabs[1].holds("progress.ron", BOTH_PASSED);
});

for (const [how, prepare] of [["one after the other", undefined], ["at one moment", silent]]) {
  test(`two tabs on one task keep the pass, the hint and both texts, ${how}`, async () => {
    const url = await serve();
    const [first, second] = [await Tab.open(browser, url, prepare), await Tab.open(browser, url, prepare)];
    await command(first, "learn hello");
    await pass(second, "hello", HELLO);
    await first.page.bringToFront();
    await sleep(1000);
    await first.press("F2", "y");
    await first.holds("progress.ron", /is_passed: true[^]*hints: 1|hints: 1[^]*is_passed: true/);
    // In one piece, so that no save comes in the middle of it.
    await first.page.evaluate((text) => dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => text } })), "// first\n");
    await first.reload();
    const texts = async () => (await first.stored("answers/hello.rhai")) + (await first.stored("answers/hello-2.rhai"));
    await until(() => "both texts were kept", async () => (await texts()).includes(HELLO) && (await texts()).includes("// first"));
  });
}

test("work goes from one profile to another and back, with both sides' progress", async () => {
  const [school, home] = [await open(), await open()];
  await pass(school, "hello", HELLO);
  await pass(home, "week-minutes", MINUTES);
  await home.drop("bomba-home.zip", await downloadAll(school));
  await home.page.bringToFront();
  await home.holds("progress.ron", BOTH_PASSED);
  await sleep(1100);
  await pass(home, "hello", `${HELLO} // better`);
  await school.drop("bomba-home.zip", await downloadAll(home));
  await school.page.bringToFront();
  await school.holds("progress.ron", BOTH_PASSED);
  await school.holds("answers/week-minutes.rhai", /7 \* 24/);
  await school.holds("answers/hello.rhai", /better/);
  assert.equal((await school.stored("answers/hello-2.rhai")).trim(), HELLO);
});

test("a dropped answer does not take the stock exercise's place", async () => {
  const tab = await open();
  await tab.drop("guess.rhai", "// mine");
  await tab.frames(5);
  await tab.press("a");
  await tab.holds("answers/guess.rhai", /mine/);
  assert.equal(await tab.stored("scripts/guess.rhai"), undefined);
});

test("the browser is asked to spare the work, and the user is told how to keep it", async () => {
  const tab = await open(() => (navigator.storage.persist = async () => !(window.wasAsked = true)));
  assert.ok(await tab.page.$eval("#advice", (advice) => advice.hidden));
  await pass(tab, "hello", HELLO);
  assert.ok(await tab.page.evaluate(() => window.wasAsked));
  assert.match(await tab.page.$eval("#advice", (advice) => advice.hidden || advice.textContent), /Download all/);
});

test("a store of version 1 opens whole", async () => {
  const tab = await open();
  await tab.fillStore("v1/page-store.json");
  await tab.reload();
  await command(tab, "sayac");
  await tab.sees("runs: 2, lines: 2");
  await tab.press("Escape", "F12");
  await pass(tab, "week-minutes", MINUTES);
  await tab.holds("progress.ron", BOTH_PASSED);
});
