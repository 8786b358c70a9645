// Drives the built page in a real browser: Chromium, or with BROWSER=firefox, Firefox.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const inRepo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const PAGE = inRepo("target/dist/bomba.html");
const PATIENCE_SECONDS = Number(process.env.PATIENCE ?? 60);
export const isFirefox = process.env.BROWSER === "firefox";
export const scratch = mkdtempSync(join(tmpdir(), "bomba-"));
export const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

export function launch() {
  const name = isFirefox ? "firefox" : "chromium";
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = isFirefox ? [] : [...asRoot, "--disable-gpu", "--disable-quic", "--disable-component-update"];
  return puppeteer.launch({ browser: isFirefox ? "firefox" : "chrome", executablePath, args });
}

/** The page on a static host. Each port is an origin of its own, and so has an empty store. */
export async function serve(file = PAGE) {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(readFileSync(file)));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}

export async function until(what, isSo, seconds = PATIENCE_SECONDS) {
  const start = Date.now();
  while (!(await isSo())) {
    if (Date.now() - start > 1000 * seconds) throw new Error(`it never happened that ${what()}`);
    await sleep(30);
  }
}

/** Notes what is printed, downloaded and played. */
function listen() {
  Object.assign(window, { printed: "", downloads: [], samples: [] });
  console.log = console.warn = (text) => (window.printed += text);
  const link = URL.createObjectURL;
  URL.createObjectURL = (blob) => (window.downloads.push(blob), link(blob));
  HTMLAnchorElement.prototype.click = () => {};
  window.prompt = (_, link) => (window.link = link);
  const copy = AudioBuffer.prototype.copyToChannel;
  AudioBuffer.prototype.copyToChannel = function (samples, channel) {
    window.rate = this.sampleRate;
    if (window.samples.length < 100_000) window.samples.push(...samples);
    copy.call(this, samples, channel);
  };
}

export class Tab {
  static async open(browser, url, prepare = () => {}, viewport = {}) {
    const tab = Object.assign(new Tab(), { page: await browser.newPage() });
    await tab.page.setViewport({ width: 960, height: 760, ...viewport });
    await tab.page.evaluateOnNewDocument(listen);
    await tab.page.evaluateOnNewDocument(prepare);
    await tab.page.goto(url);
    await tab.started();
    return tab;
  }

  started() {
    return this.page.waitForFunction(() => performance.getEntriesByName("started").length || document.querySelector("#notices p"));
  }

  printed() {
    return this.page.evaluate(() => window.printed);
  }

  /** Waits until a text or a pattern is among what was printed. */
  async sees(words, seconds) {
    let printed;
    const isIn = (text) => (words instanceof RegExp ? words.test(text) : text.includes(words));
    await until(() => `'${words}' was in: ${printed.slice(-2000)}`, async () => isIn((printed = await this.printed())), seconds);
  }

  notices() {
    return this.page.$eval("#notices", (notices) => notices.textContent);
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  }

  /** Those of the files in the browser's store. */
  paths() {
    const paths = async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open((await indexedDB.databases())[0].name));
      const keys = await result(database.transaction("files").objectStore("files").getAllKeys());
      database.close();
      return keys.filter((key) => !key.startsWith("."));
    };
    return this.page.evaluate(paths);
  }

  /** Waits until the browser's store has a file with these words in its path. */
  keeps(words) {
    return until(() => `${words} was kept`, async () => String(await this.paths()).includes(words));
  }

  /** Such as "F12" or "Control+c". */
  async press(...chords) {
    for (const keys of chords.map((chord) => chord.split("+"))) {
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
      await this.frames(3);
    }
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** A file's text in the browser's store, or `undefined`. */
  stored(path) {
    const read = async (path) => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("bomba"));
      const file = await result(database.transaction("files").objectStore("files").get(path));
      database.close();
      return file && new TextDecoder().decode(file.bytes);
    };
    return this.page.evaluate(read, path);
  }

  /** Puts a store that an earlier release made, from `tests/data/`, into this origin. */
  fillStore(fixture) {
    const fill = async ({ name, files }) => {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("files", "readwrite");
      for (const file of files) transaction.objectStore("files").put({ ...file, bytes: new TextEncoder().encode(file.bytes) });
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    };
    return this.page.evaluate(fill, JSON.parse(readFileSync(inRepo(`tests/data/${fixture}`), "utf8")));
  }

  /** Waits until the stored file matches. */
  async holds(path, pattern) {
    let text;
    await until(() => `${path} matched ${pattern}: ${text}`, async () => pattern.test((text = await this.stored(path))));
  }

  /** Where a pixel of the 320x200 screen lies in the page. */
  async spot(x, y) {
    const box = await (await this.page.$("#screen")).boundingBox();
    return [box.x + ((x + 0.5) * box.width) / 320, box.y + ((y + 0.5) * box.height) / 200];
  }

  /** A finger comes down on the first pixel, moves through the others, and lifts. */
  async touch(...pixels) {
    const [first, ...others] = await Promise.all(pixels.map((pixel) => this.spot(...pixel)));
    await this.page.touchscreen.touchStart(...first);
    for (const spot of others) {
      await this.frames(2);
      await this.page.touchscreen.touchMove(...spot);
    }
    await this.frames(2);
    await this.page.touchscreen.touchEnd();
    await this.frames(4);
  }

  /** Has the console print this of the match, whose state is `s`. */
  async state(wanted) {
    const before = (await this.printed()).length;
    await this.press("F12");
    await this.line(`let s = current_match().state(); print("<" + ${wanted} + ">")`);
    let printed;
    const found = () => /<(.*)>/.exec(printed.slice(before));
    await until(() => `${wanted} was in: ${printed}`, async () => (printed = await this.printed()) && found());
    await this.press("F12");
    return found()[1];
  }

  async line(text) {
    await this.page.keyboard.type(text);
    await this.press("Enter");
  }

  async button(label) {
    const found = await this.page.waitForSelector(`button::-p-text(${label})`);
    await found.click();
    await this.frames(3);
  }

  drop(name, content) {
    return this.dropAll([[name, content]]);
  }

  /** Each file is a name and its content. */
  dropAll(files) {
    const drop = (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of files) dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    };
    return this.page.evaluate(drop, files.map(([name, content]) => [name, Buffer.from(content).toString("base64")]));
  }

  async download() {
    await this.page.waitForFunction(() => window.downloads.length);
    const read = () =>
      new Promise((resolve) => {
        const reader = new FileReader();
        reader.onload = () => resolve(reader.result.split(",")[1]);
        reader.readAsDataURL(window.downloads.pop());
      });
    return Buffer.from(await this.page.evaluate(read), "base64");
  }
}
