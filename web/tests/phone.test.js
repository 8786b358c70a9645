// A phone, upright and sideways, with nothing but fingers and its own keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isFirefox, until } from "./driver.js";
import { hurry, open } from "./suite.js";

const TOUCH = { hasTouch: true, isMobile: true };
const PHONES = { upright: { width: 390, height: 664, ...TOUCH }, sideways: { width: 844, height: 340, ...TOUCH } };
/** Firefox's driver has no fingers. */
const options = { skip: isFirefox };

async function tapButton(tab, label) {
  await (await tab.page.waitForSelector(`nav button::-p-text(${label})`)).tap();
  await tab.frames(4);
}

for (const [way, phone] of Object.entries(PHONES)) {
  test(`a battle with the shop, ${way}`, options, async () => {
    const tab = await open(hurry, phone);
    await tab.touch([130, 82]);
    await tapButton(tab, "Enter");
    await tab.frames(30);
    await tab.touch([160, 120], [160, 110], [160, 100]);
    assert.equal(await tab.state("s.players[0].angle"), "90");
    // The person throws straight up, until the round is over.
    await until(() => "the shop opened", async () => {
      
      const phase = await tab.state("s.phase + s.turn");
      if (phase === "aim0") await tapButton(tab, "Space");
      await tab.frames(30);
      return phase.startsWith("shop");
    });
    await tab.frames(30);
    const money = async () => Number(await tab.state("s.players[0].money"));
    const before = await money();
    await tab.touch([100, 130], [100, 100], [100, 50]);
    await tab.touch([100, 50], [100, 100], [100, 150]);
    assert.equal(await money(), before, "a swipe buys nothing");
    await tab.touch([30, 195]);
    const after = await money();
    assert.ok(after < before, "Buy on the bottom line buys");
    await tab.touch([100, 195]);
    assert.equal(await money(), before, "Take back on the bottom line gives the money back");

    await tab.touch([30, 195]);
    await tab.reload();
    await tab.touch([200, 85]);
    assert.equal(await money(), after, "the purchase outlasts a reload");
    await tab.touch([274, 22]);
    await until(() => "the next round began", async () => (await tab.state("s.phase")) !== "shop");
  });

  test(`the picture is as large as it can be, and every button is in reach, ${way}`, options, async () => {
    const tab = await open(undefined, phone);
    const picture = await (await tab.page.$("#screen")).boundingBox();
    assert.ok(picture.width >= phone.width - 1 || picture.height >= phone.height - 1, JSON.stringify(picture));
    for (const button of await tab.page.$$("#pad button, #bar button")) {
      const box = await button.boundingBox();
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= phone.width && box.y + box.height <= phone.height);
    }
    await tapButton(tab, "Zoom");
    assert.equal((await (await tab.page.$("#screen")).boundingBox()).width, 2 * picture.width);
  });
}

test("a tap on a field brings up the keyboard, whose words show as they are typed", options, async () => {
  const tab = await open(undefined, PHONES.upright);
  const hasKeyboard = () => tab.page.evaluate(() => document.activeElement.id === "typing");
  await tapButton(tab, "Console");
  assert.ok(!(await hasKeyboard()));
  await tab.touch([160, 100]);
  assert.ok(await hasKeyboard());

  // Android's keyboard sends no keys: it rewrites the word that it is in.
  const session = await tab.page.createCDPSession();
  const compose = (text) => session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  const picture = () => tab.page.$eval("#screen", (canvas) => canvas.toDataURL());
  const empty = await picture();
  await compose("pront");
  await tab.frames(5);
  assert.notEqual(await picture(), empty);
  await compose("pri");
  await session.send("Input.insertText", { text: "print" });
  await session.send("Input.insertText", { text: `("ığdır!!!` });
  for (let count = 0; count < 3; count++) await tab.page.evaluate(() => document.execCommand("delete"));
  await session.send("Input.insertText", { text: `")` });
  await tab.page.evaluate(() => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key: "Enter", code: "" }));
  });
  await tab.sees("ığdır\n");
});

test("a pinch in the sprite editor zooms, and draws nothing", options, async () => {
  const tab = await open(undefined, PHONES.upright);
  await tab.drop("a.art", "version 1\n\nsprite one\n..\n..\n");
  await tab.press("F12");
  await tab.line("sprites");
  for (const key of ["ArrowDown", "Enter"]) {
    await tab.frames(20);
    await tab.press(key);
  }
  await tab.frames(20);
  const [x, y] = await tab.spot(150, 92);
  // In one task, so that a busy machine cannot part the fingers.
  await tab.page.$eval("#frame", (frame, x, y) => {
    frame.setPointerCapture = () => {};
    const steps = [["down", 7, 0], ["down", 8, 40], ["move", 8, 80], ["up", 8, 80], ["up", 7, 0]];
    for (const [type, pointerId, right] of steps) {
      frame.dispatchEvent(new PointerEvent(`pointer${type}`, { pointerId, pointerType: "touch", clientX: x + right, clientY: y }));
    }
  }, x, y);
  await tab.frames(30);
  assert.match(await tab.page.$eval("#screen", (canvas) => canvas.style.transform), /scale\(2\)/);
  assert.match(await tab.stored("art/a.art"), /\n\.\.\n\.\.\n/);
  await tab.touch([150, 92]);
  await tab.holds("art/a.art", /E/);
});

test("above a keyboard the picture fills the width, and a swipe over the buttons presses none", options, async () => {
  const tab = await open(undefined, PHONES.upright);
  await tapButton(tab, "Console");
  await tab.touch([160, 100]);
  await tab.page.keyboard.type("print(4242)");
  await tab.page.setViewport({ ...PHONES.upright, height: 300 });
  await tab.frames(5);
  assert.ok((await (await tab.page.$("#screen")).boundingBox()).width >= 389);
  await tapButton(tab, "←");
  const { x, y } = await (await tab.page.$("#pad button::-p-text(Tab)")).boundingBox();
  const del = await (await tab.page.$("#pad button::-p-text(Del)")).boundingBox();
  await tab.page.touchscreen.touchStart(del.x + 5, del.y + 9);
  for (const step of [1, 2, 3]) await tab.page.touchscreen.touchMove(x - 40 * step, y + 9);
  await tab.page.touchscreen.touchEnd();
  await tab.press("Enter");
  await tab.sees("4242\n");
});
