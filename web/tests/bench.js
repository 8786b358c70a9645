// The page's size and speed, as a Markdown table. `packaging/web` and `cargo build --release` must
// have run.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PAGE, Tab, inRepo, launch, scratch, serve, sleep } from "./driver.js";

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function row(work, figures, result, most) {
  console.log(`| ${work} | ${figures} | ${result.toFixed(2)} | at most ${most} | ${result <= most ? "yes" : "**no**"} |`);
}

async function compileMillis() {
  const packed = Uint8Array.from(atob(document.getElementById("module").textContent), (letter) => letter.charCodeAt(0));
  const module = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).bytes();
  // A section of its own keeps the browser from finding the module in its cache.
  const fresh = await new Blob([module, new Uint8Array([0, 2, 1, 120])]).bytes();
  const start = performance.now();
  await WebAssembly.compile(fresh);
  return performance.now() - start;
}

async function starting() {
  const starts = [];
  const compiles = [];
  for (let round = 0; round < 5; round++) {
    const browser = await launch();
    await sleep(1000);
    const { page } = await Tab.open(browser, await serve());
    starts.push(await page.evaluate(() => performance.getEntriesByName("started")[0].startTime));
    compiles.push(await page.evaluate(compileMillis));
    await browser.close();
  }
  const [start, compile] = [median(starts), median(compiles)];
  row("page: start screen, times the compiling", `${start.toFixed(0)} ms; compiling ${compile.toFixed(0)} ms`, start / compile, 2);
}

/** From a frame's start to the asking for the next: the tick, the drawing and the canvas. */
function timeFrames() {
  const request = requestAnimationFrame;
  let start;
  window.frameMillis = [];
  window.requestAnimationFrame = (call) => {
    window.frameMillis.push(performance.now() - start);
    request((time) => ((start = performance.now()), call(time)));
  };
}

async function duel(browser) {
  const tab = await Tab.open(browser, await serve(), timeFrames);
  await tab.press("F12");
  await tab.line("duel easy easy");
  await sleep(10_000);
  const times = await tab.page.evaluate(() => window.frameMillis.slice(-480));
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  row("page: the duel's share of a frame", `${mean.toFixed(2)} ms`, mean / (1000 / 60), 0.25);
  await tab.page.close();
}

async function workload(name, browser) {
  const timing = `let times = []; let answer = 0;
    for i in 0..5 { let t = timestamp(); answer = work(); times.push(t.elapsed() * 1000); }
    times.sort(); print(times[2] + " ms for " + answer);`;
  const script = `${readFileSync(inRepo(`benches/workloads/${name}.rhai`))}\n${timing}`;
  writeFileSync(join(scratch, "work.rhai"), script);
  const words = ["--headless", "--home", scratch, "run", join(scratch, "work.rhai")];
  const desktop = parseFloat(execFileSync(inRepo("target/release/bomba"), words, { encoding: "utf8", input: "" }));
  const tab = await Tab.open(browser, await serve());
  await tab.drop("work.rhai", script);
  await tab.sees(" ms");
  const page = parseFloat(await tab.printed());
  row(`page: ${name}, times the desktop's time`, `${page.toFixed(0)} ms; desktop ${desktop.toFixed(0)} ms`, page / desktop, 3);
  await tab.page.close();
}

console.log("| Work | Measured | Result | Target | Met |\n|---|---|---|---|---|");
row("page: MB", `${statSync(PAGE).size} bytes`, statSync(PAGE).size / 1e6, 6);
await starting();
const browser = await launch();
await duel(browser);
for (const name of ["calls", "matrix", "sieve", "things", "words", "tiles-grid"]) await workload(name, browser);
await browser.close();
