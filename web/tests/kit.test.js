// The game kit on the page: gamepads, the sound editor, templates and the shelf.

import { test } from "node:test";
import { open } from "./suite.js";

/** The browser's own list of pads, with one in it that the test holds. */
function fakePad() {
  window.pad = { index: 1, connected: true, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.pad];
}

async function tap(tab, ...places) {
  for (const place of places) {
    for (const pressed of [true, false]) {
      await tab.page.evaluate((place, pressed) => (window.pad.buttons[place].pressed = pressed), place, pressed);
      await tab.frames(4);
    }
  }
}

test("a pad that is plugged in later starts a duel, aims, and is read by a script", async () => {
  const tab = await open(fakePad);
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await tap(tab, 0, 0, 12, 12);
  await tab.press("F12");
  await tab.line(`print("speed " + current_match().state().players[0].speed)`);
  await tab.sees("speed 52");
  await tab.drop("stick.rhai", `print("ready"); while pad_axis(0, "y") == 0 { wait_frame(); } print("tilt " + pad_axis(0, "y"));`);
  await tab.frames(10);
  await tab.press("F5");
  await tab.sees("ready");
  await tab.page.evaluate(() => (window.pad.axes = [0, -0.5]));
  await tab.sees("tilt -0.5");
});

test("a template becomes a game, and the sound editor changes its sounds", async () => {
  const tab = await open();
  await tab.press("ArrowLeft", "Enter");
  await tab.frames(90);
  await tab.press("Enter");
  await tab.line("aa");
  await tab.holds("scripts/aa.rhai", /load_sprites\("aa"\)/);
  await tab.press("F12");
  await tab.line("sounds aa");
  await tab.frames(30);
  await tab.press("k");
  await tab.holds("art/aa.art", /sound blast\nT240 ML V60/);
});

test("the shelf takes its pictures, and then plays a game", async () => {
  const tab = await open();
  await tab.drop("mine.rhai", `print("runs " + load_data("runs", 0)); save_data("runs", 1);`);
  await tab.keeps("mine.rhai");
  await tab.reload();
  await tab.press(...Array(5).fill("ArrowDown"), "Enter");
  await tab.frames(90);
  await tab.press("Enter");
  await tab.sees(/runs \d/);
});
