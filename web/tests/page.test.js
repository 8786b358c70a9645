// The page in a real browser. `packaging/web` and `cargo build` must have run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PAGE, Tab, inRepo, isFirefox, scratch, serve, sleep, until } from "./driver.js";
import { browser, desktop, hurry, inConsole, open } from "./suite.js";

/** While a blast settles, the state looks as it did before the throw. So the match goes on until it shows. */
async function hasThrown(tab) {
  await until(() => "a bomb was thrown", async () => {
    await tab.frames(10);
    await tab.button("F12");
    await tab.line(`let s = current_match().state(); print("thrown: " + (s.flight_ticks > 0 || s.turn == 1 || s.set > 1))`);
    await tab.button("F12");
    return (await tab.printed()).includes("thrown: true");
  });
}

test("a throw is made, from a file on the disk", async () => {
  const tab = await Tab.open(browser, pathToFileURL(PAGE).href);
  await tab.press("n", "Enter", " ");
  await hasThrown(tab);
  assert.equal(await tab.notices(), "");
});

test("a touch on the pad throws", { skip: isFirefox }, async () => {
  const tab = await open(undefined, { hasTouch: true, isMobile: true });
  await tab.press("n");
  for (const label of ["Enter", "Space"]) await (await tab.page.$(`#pad button::-p-text(${label})`)).tap();
  await hasThrown(tab);
});

test("the console takes Turkish letters, AltGr and a paste", async () => {
  const tab = await inConsole();
  await tab.page.keyboard.type(`if true `);
  await tab.page.evaluate(() => {
    const altGr = { key: "{", code: "Digit7", ctrlKey: true, altKey: true };
    dispatchEvent(new KeyboardEvent("keydown", altGr));
    dispatchEvent(new KeyboardEvent("keyup", altGr));
    dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => ` print("İğne" + ` } }));
  });
  await tab.line(`" ışık çöşü") }`);
  await tab.sees("İğne ışık çöşü");
});

test("read_line blocks, and an endless loop is stopped", async () => {
  const tab = await inConsole();
  await tab.line(`let name = read_line("Name? "); print("Hello " + name)`);
  await tab.sees("Name? ");
  await sleep(300);
  assert.ok(!(await tab.printed()).includes("Hello"));
  await tab.line("Ece");
  await tab.sees("Hello Ece");
  await tab.line(`print("looping"); loop {}`);
  await tab.sees("looping");
  await tab.press("Control+c");
  await tab.line(`print(name + " is back")`);
  await tab.sees("Ece is back");
});

test("too deep a recursion is an ordinary error, in any way of calling", async () => {
  const tab = await inConsole();
  await tab.line("fn down(n) { if n == 0 { 0 } else { 1 + down(n - 1) } } print(`depth ${down(9000)}`)");
  await tab.sees("depth 9000");
  await tab.line("fn wait(n) { if n == 0 { read_int(\"deep? \") } else { 1 + wait(n - 1) } } print(`sum ${wait(5000)}`)");
  await tab.sees("deep?");
  await tab.line("7");
  await tab.sees("sum 5007");
  await tab.line('try { fn_that_fails(6000) } catch { print("caught") } fn fn_that_fails(n) { 1 / n + fn_that_fails(n - 1) }');
  await tab.sees("caught");
  await tab.line("down(100000)");
  await tab.sees("limit is 10000");
  await tab.line("fn f(n) { [1].map(|x| f(n + 1)) } f(0)");
  await tab.line("let a = []; loop { a = [take(a)]; }");
  await sleep(1000);
  await tab.line("print(6 * 7 * 101)");
  await tab.sees("4242");
  assert.equal(await tab.notices(), "");
});

test("a tone has its pitch", { skip: isFirefox }, async () => {
  const tab = await inConsole();
  await tab.line("sound(440); delay(3000); no_sound();");
  await tab.page.waitForFunction(() => window.samples.length > 30_000);
  const { samples, rate } = await tab.page.evaluate(() => ({ samples: window.samples, rate: window.rate }));
  const rises = samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
  assert.ok(Math.abs((rises * rate) / samples.length - 440) < 10, `${rises} in ${samples.length}`);
});

test("a file survives a reload, reaches another tab, and opens on the desktop", async () => {
  const url = await serve();
  const other = await Tab.open(browser, url);
  const tab = await Tab.open(browser, url);
  await tab.press("F12");
  await tab.line("edit kalan");
  await tab.line("print(11 * 11);");
  await tab.press("F2");
  await tab.keeps("kalan.rhai");
  await tab.page.reload();
  await tab.started();
  for (const each of [other, tab]) {
    await each.page.bringToFront();
    await each.press("F12");
    await each.line("kalan");
    await each.sees("121");
  }
  await tab.button("Files");
  await tab.button("Download all");
  writeFileSync(join(scratch, "home.zip"), await tab.download());
  execFileSync("unzip", ["-qo", "home.zip"], { cwd: scratch });
  assert.equal(desktop("run", "kalan"), "121\n");
});

test("two tabs that write one file at once both keep theirs", async () => {
  const url = await serve();
  const deaf = () => (BroadcastChannel.prototype.postMessage = () => {});
  const tabs = [await Tab.open(browser, url, deaf), await Tab.open(browser, url, deaf)];
  for (const [index, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await tab.drop("same.rhai", `print("tab ${index}");`);
    await tab.sees(`tab ${index}`);
    await tab.keeps("same.rhai");
  }
  await until(() => "the clash was told", async () => /kept as scripts\/same-2\.rhai/.test(await tabs[1].notices()));
});

test("a link opens its script, and replaces nothing", async () => {
  const url = await serve();
  for (const number of [1001, 1002]) {
    const tab = await Tab.open(browser, `${url}#name=kit&script=${Buffer.from(`print(${number});`).toString("base64url")}`);
    await tab.frames(20);
    assert.equal(await tab.printed(), "");
    await tab.press("F5");
    await tab.sees(String(number));
    await tab.keeps(number === 1001 ? "link-kit.rhai" : "link-kit-2.rhai");
    await tab.button("Files");
    assert.equal((await tab.page.$$("#files li")).length, number - 1000);
  }
});

test("a game that the page or the desktop exports plays", async () => {
  const game = `let runs = load_data("runs", 0) + 1; save_data("runs", runs); print("</script> run " + runs);`;
  writeFileSync(join(scratch, "game.rhai"), game);
  desktop("export", "game.rhai", "-o", "desktop.html");
  const author = await Tab.open(browser, `${await serve()}#script=${Buffer.from(game).toString("base64url")}`);
  await author.press("Alt+w");
  writeFileSync(join(scratch, "page.html"), await author.download());
  for (const name of ["desktop.html", "page.html"]) {
    const tab = await Tab.open(browser, await serve(join(scratch, name)));
    await tab.sees("</script> run 1");
    await tab.keeps("/data/");
    await tab.page.reload();
    await tab.sees("</script> run 2");
  }
});

test("bots think and landscapes are painted on a stack of their own, and the replay agrees", async () => {
  const tab = await inConsole(hurry);
  await tab.line("battle hard easy hills");
  await tab.sees("wins the battle");
  await tab.keeps("replays/");
  await tab.button("Files");
  await tab.page.$$eval("#files li:has(span)", (files) =>
    files.find((file) => file.textContent.includes("replays/")).querySelector("button").click(),
  );
  writeFileSync(join(scratch, "played.ron"), await tab.download());
  assert.match(desktop("replay", "played.ron"), /every checksum matches/);
  assert.equal(await tab.notices(), "");
});

test("a recorded battle replays to its checksums", async () => {
  const tab = await open(hurry);
  const replay = inRepo("tests/data/v2/replays/battle.ron");
  await tab.drop("battle.ron", readFileSync(replay));
  await tab.press("ArrowRight", "ArrowRight", "ArrowRight");
  const result = desktop("replay", replay);
  await tab.sees(result);
  assert.equal(await tab.printed(), result);
});

test("the course marks an answer", async () => {
  const tab = await inConsole();
  await tab.line("learn hello");
  await tab.line(`print("Hello, world!");`);
  await tab.press("F3");
  await tab.keeps("progress.ron");
  await tab.button("Files");
  await tab.page.$eval("#files li:has(span):last-child button", (button) => button.click());
  assert.match(String(await tab.download()), /is_passed: true/);
});

test("the monitor's colour and fullscreen follow their settings", { skip: isFirefox }, async () => {
  const tab = await inConsole();
  await tab.line("set monitor green");
  await tab.press("F12");
  const [red, green] = await tab.page.$eval("#screen", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return [0, 1].map((channel) => data.reduce((sum, value, index) => sum + (index % 4 === channel ? value : 0), 0));
  });
  assert.ok(green > 2 * red, `${red} red to ${green} green`);
  for (const [key, isFullscreen] of [["F11", true], ["Alt+Enter", false]]) {
    await tab.press(key);
    await tab.page.waitForFunction((wanted) => Boolean(document.fullscreenElement) === wanted, {}, isFullscreen);
  }
});

test("a drag keeps its line outside the picture, and both mouse buttons are followed", async () => {
  const angles = [];
  for (const times of [1, 2]) {
    const tab = await inConsole();
    await tab.line("duel");
    await tab.page.mouse.move(...(await tab.spot(100, 60)));
    await tab.page.mouse.down();
    await tab.page.mouse.move(...(await tab.spot(100 + 30 * times, 60 - 52 * times)), { steps: 3 });
    await tab.page.mouse.up();
    angles.push(await tab.state("s.players[0].angle"));
  }
  assert.deepEqual(angles, ["60", "60"]);

  const tab = await inConsole();
  await tab.line(`let last = ""; loop { let now = "" + [mouse_down(), mouse_down("right")]; if now != last { print(now); last = now; } delay(1); }`);
  await tab.page.mouse.move(...(await tab.spot(99, 99)));
  for (const [act, button] of [["down", "left"], ["down", "right"], ["up", "left"], ["up", "right"]]) {
    await tab.page.mouse[act]({ button });
    await tab.frames(5);
  }
  await tab.sees("[true, false]\n[true, true]\n[false, true]\n[false, false]\n");
});

test("a screenshot and a GIF download, and no message has a made-up path", async () => {
  const tab = await open();
  await tab.press("F9");
  assert.equal(String((await tab.download()).subarray(1, 4)), "PNG");
  await tab.press("Shift+F9");
  assert.equal(String((await tab.download()).subarray(0, 3)), "GIF");
  await tab.drop("a.rhai", `read_text("gone.txt");`);
  await tab.sees("gone.txt");
  assert.doesNotMatch(await tab.printed(), /\/bomba/);
});

test("the shutdown exercise says that it only pretends", async () => {
  const tab = await inConsole();
  await tab.line("request_shutdown(600)");
  await tab.sees("only pretends");
});

test("a browser that lacks something says so, and does the rest", async () => {
  const old = await open(() => delete WebAssembly.Suspending);
  assert.match(await old.notices(), /cannot run programs.*Chrome.*program çalıştıramıyor/);
  const iPhone = await open(() => {
    delete WebAssembly.Suspending;
    Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0)" });
  });
  assert.match(await iPhone.notices(), /iOS 27/);
  assert.doesNotMatch(await iPhone.notices(), /Chrome/);
  await old.page.bringToFront();
  await old.page.waitForSelector("#bar button");
  await old.press("F12");
  await old.line("duel");
  await old.press(" ", "F12");
  await old.line("save x");
  await old.button("Files");
  assert.match(await old.page.$eval("#files", (list) => list.textContent), /saves\/x\.ron/);
  const forgetful = await open(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  assert.match(await forgetful.notices(), /does not keep your files/);
  const ancient = await open(() => delete window.DecompressionStream);
  assert.match(await ancient.notices(), /too old/);
});
