// The page gives the results that the desktop gives.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRepo, scratch } from "./driver.js";
import { desktopTyping, hurry, inConsole, open } from "./suite.js";

test("the stock tests, the tasks' answers, the examples, the corpus and the replays agree", async () => {
  execFileSync(inRepo(".ci/self-test-home"), [scratch]);
  execFileSync("zip", ["-qr", "home.zip", "selftest", "replays"], { cwd: scratch });
  const checks = (printed) => printed.split("\n").filter((line) => /^(ok|FAULT)\t|^checks: /.test(line));
  const expected = checks(desktopTyping("selftest\n", "console"));
  assert.match(expected.at(-1), /^checks: \d{4,}, faults: 0$/);

  const tab = await inConsole(hurry);
  await tab.drop("home.zip", readFileSync(join(scratch, "home.zip")));
  await tab.sees("Files brought in");
  await tab.line("selftest");
  await tab.sees("checks: ", 900);
  const found = checks(await tab.printed());
  assert.deepEqual(found.filter((line, index) => line !== expected[index]), []);
  assert.equal(found.length, expected.length);
});

// In the order of their list: the name, what is typed, and the result.
const EXERCISES = [
  ["guess", Array(10).fill("0"), /You lost!|Congratulations/],
  ["poker", [], /Player 4: (\w+-\w+, ){4}\w+-\w+\nYou have/],
  ["soldiers", ["", ""], /Karadeniz: \p{L}+[^]*Another round/u],
  ["knight", ["d3"], /B2, B4, C1, C5, E1, E5, F2, F4/],
  ["shutdown", ["23.30", "y"], /only pretends/],
  ["harmony", ["kalem"], /It breaks vowel harmony/],
  ["slot", [""], /Till: \d/],
  ["calculator", ["7/2"], /3\.5/],
];

for (const [index, [name, lines, result]] of EXERCISES.entries()) {
  test(`${name} goes from the start screen to a result`, async () => {
    const tab = await open();
    await tab.press("ArrowRight", "ArrowDown", "Enter", ...Array(index).fill("ArrowDown"), "Enter");
    for (const line of lines) {
      await tab.frames(30);
      await tab.line(line);
    }
    await tab.sees(result);
    assert.doesNotMatch(await tab.printed(), /\.rhai:\d/);
  });
}

test("the map editor draws into a file", async () => {
  const tab = await open();
  await tab.drop("a.art", "version 1\n\nmap one\n#...\n....\n");
  await tab.press("F12");
  await tab.line("maps");
  for (const key of ["ArrowDown", "Enter", "ArrowRight", " "]) {
    await tab.frames(20);
    await tab.press(key);
  }
  await tab.holds("art/a.art", /\n##\.\.\n/);
});
