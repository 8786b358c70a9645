// Links and exported pages work at the friend's, or the sender is told why not.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PAGE, Tab, inRepo, scratch, serve } from "./driver.js";
import { browser, desktop, open } from "./suite.js";

async function pressLink(tab, path) {
  await tab.keeps(path);
  await tab.button("Files");
  await tab.page.$$eval("#files li", (rows, path) => rows.find((row) => row.textContent.includes(path)).querySelector("button").click(), path);
  await tab.frames(10);
}

/** The link's ending, for a friend with an empty store. */
async function linkOf(tab, path) {
  await pressLink(tab, path);
  return new URL(await (await tab.page.waitForFunction(() => window.link)).jsonValue()).hash;
}

test("a game's link carries its art, and is refused when it is cut short", async () => {
  const author = await open();
  await author.drop("cat.art", "version 1\n\nsprite a\n7\n");
  await author.drop("game.rhai", `print("colour " + grid(load_sprites("cat").a).get(0, 0));`);
  const ending = await linkOf(author, "scripts/game.rhai");
  const friend = await Tab.open(browser, (await serve()) + ending);
  await friend.press("F5");
  await friend.sees("colour 7");
  const unlucky = await Tab.open(browser, (await serve()) + ending.slice(0, -40));
  await unlucky.sees("cut short");
});

test("a mod's link plays, and the friend can keep the mod", async () => {
  const author = await open();
  await author.drop("calm.rhai", "fn wind(game) { 3 }");
  const friend = await Tab.open(browser, (await serve()) + (await linkOf(author, "scripts/calm.rhai")));
  await friend.press("F5");
  assert.equal(await friend.state("s.wind"), "3");
  await friend.press("Escape", "n", "Escape", "y");
  await friend.holds("scripts/mods/calm.rhai", /wind/);
});

test("a page on the disk makes no link, and says why", async () => {
  const tab = await Tab.open(browser, pathToFileURL(PAGE).href);
  await tab.drop("a.rhai", "print(1);");
  await pressLink(tab, "scripts/a.rhai");
  assert.match(await tab.notices(), /file on your disk/);
  assert.equal(await tab.page.evaluate(() => window.link), undefined);
});

test("a link of each version opens", async () => {
  for (const version of ["v1", "v2"]) {
    const ending = readFileSync(inRepo(`tests/data/${version}/link.txt`), "utf8").trim();
    const tab = await Tab.open(browser, (await serve()) + ending);
    await tab.press("F5");
    await tab.sees("runs: 1, lines: 1");
  }
});

test("an exported game keeps its data through a new version, and shows no warning", async () => {
  const page = join(scratch, "game.html");
  const url = await serve(page);
  for (const runs of [1, 2]) {
    const game = `let runs = load_data("runs", 0) + 1; save_data("runs", runs); print([runs, 5 ^ 2]); // ${runs}`;
    writeFileSync(join(scratch, "game.rhai"), game);
    desktop("export", "game.rhai", "-o", page);
    const tab = await Tab.open(browser, url);
    await tab.sees(`[${runs}, 7]`);
    assert.equal(await tab.printed(), `[${runs}, 7]\n`);
    await tab.keeps("/data/");
  }
});

test("an exported game finds what its page of release 2 kept", async () => {
  const page = join(scratch, "sayac.html");
  copyFileSync(PAGE, page);
  const tab = await Tab.open(browser, await serve(page));
  await tab.fillStore("v1/page-game-store.json");
  copyFileSync(inRepo("tests/data/v1/games/sayac-212daaacae49223c/scripts/game/sayac.rhai"), join(scratch, "sayac.rhai"));
  desktop("export", "sayac.rhai", "-o", page);
  await tab.reload();
  await tab.sees("runs: 2, lines: 2");
});
