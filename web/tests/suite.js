// What every file of tests starts from. `packaging/web` and `cargo build` must have run.

import { execFileSync } from "node:child_process";
import { after, afterEach } from "node:test";
import { Tab, inRepo, launch, scratch, serve } from "./driver.js";

export const browser = await launch();
after(() => browser.close());
afterEach(async () => {
  for (const page of (await browser.pages()).slice(1)) await page.close();
});

/** A tab with an empty store. */
export const open = async (prepare, viewport) => Tab.open(browser, await serve(), prepare, viewport);

export async function inConsole(prepare) {
  const tab = await open(prepare);
  await tab.press("F12");
  return tab;
}

export function desktopTyping(input, ...words) {
  const line = ["--headless", "--lang", "en", "--home", scratch, ...words];
  return execFileSync(inRepo("target/debug/bomba"), line, { cwd: scratch, encoding: "utf8", input });
}

export const desktop = (...words) => desktopTyping("", ...words);

/** Makes time pass twenty times as fast. */
export function hurry() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (call) => request((time) => call(time * 20));
}
