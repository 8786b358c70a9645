// Stepping back, trace tables, live changes and the console over a program, on the page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, launch, serve } from "./driver.js";

const browser = await launch();
after(() => browser.close());

async function editing(name, text) {
  const tab = await Tab.open(browser, await serve());
  await tab.press("F12");
  await tab.line(`edit ${name}`);
  await tab.line(text);
  return tab;
}

async function ask(tab, line, answer) {
  await tab.press("F12");
  await tab.line(line);
  await tab.sees(answer);
  await tab.press("F12");
}

test("a deep recursion that fails is stepped back through, and its table is downloaded", async () => {
  const tab = await editing("derin", 'let calls = 0; fn down(n) { calls += 1; if n == 0 { 1 / n } else { down(n - 1) } } down(900);');
  await tab.press("F5");
  await tab.sees("zero");
  await ask(tab, "`calls: ${calls}`", "calls: 901");
  await tab.press("Shift+F7", "Shift+F7", "Shift+F7", "Shift+F4", "F2");
  assert.match(String(await tab.download()), /\r\n1;900;1;\r\n1;900;0;\r\n$/);
});

test("a game takes up a saved constant, and the console sets its variable", async () => {
  const game = 'const UP = 5; let y = 0; fn jump() { y += UP; print(`height ${y}`); } loop { if key_hit("space") { jump(); } wait_frame(); }';
  const tab = await editing("zipla", game);
  await tab.press("F5");
  await tab.frames(40);
  await tab.press("Space");
  await tab.sees("height 5");
  await tab.press("Shift+F5", "Control+h");
  await tab.page.keyboard.type("UP = 5");
  await tab.press("Tab");
  await tab.line("UP = 100");
  await tab.press("F2");
  await tab.frames(40);
  await tab.press("Space");
  await tab.sees("height 105");
  await ask(tab, "y = 1000; jump()", "height 1100");
});

test("a bot's hook is stepped through", async () => {
  const tab = await editing("bots/b", "fn aim(view) { let angle = 47; #{ angle: angle, power: 50 } }");
  await tab.press("F7");
  await tab.frames(30);
  await tab.press("Space");
  await tab.frames(600);
  await tab.press("F7", "Shift+F4", "F2");
  assert.match(String(await tab.download()), /;47;/);
});
