// Building a program in its flow chart, by keys and by touch, and taking its translation away, on the page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, isFirefox, launch, serve } from "./driver.js";

const browser = await launch();
after(() => browser.close());

test("a chart is built, run, kept through a reload, and downloaded as Pascal", async () => {
  const tab = await Tab.open(browser, await serve());
  await tab.press("F12");
  await tab.line("edit kare");
  await tab.press("F4", "Enter", "1");
  await tab.line("n");
  await tab.press("Enter", "Enter", "Enter", "2");
  await tab.line('"Kare: ", n * n');
  await tab.press("Enter", "F5");
  await tab.sees("n?");
  await tab.line("3000000000");
  await tab.sees("Kare: 9000000000000000000");
  await tab.press("Enter", "F2", "Alt+v", "ArrowDown", "Enter", "Alt+y");
  assert.match(String(await tab.download()), /n := ReadInt\('n\? '\);\n {2}WriteLn\('Kare: ', n \* n\);/);
  await tab.reload();
  await tab.holds("scripts/kare.rhai", /let n = read_int/);
});

test("a box is added with a finger and a phone's keyboard", { skip: isFirefox }, async () => {
  const tab = await Tab.open(browser, await serve(), undefined, { width: 390, height: 664, hasTouch: true, isMobile: true });
  await tab.press("F12");
  await tab.line("edit selam");
  await tab.press("F4");
  // The arrow's plus, "Write" in the list, and the form's first field.
  for (const pixel of [[160, 105], [160, 47], [160, 93]]) await tab.touch(pixel);
  assert.ok(await tab.page.evaluate(() => document.activeElement.id === "typing"));
  const session = await tab.page.createCDPSession();
  await session.send("Input.insertText", { text: '"Günaydın"' });
  await tab.frames(5);
  // "OK", and then "F5 Run" in the bottom line.
  await tab.touch([141, 122]);
  await tab.touch([218, 196]);
  await tab.sees("Günaydın");
});
