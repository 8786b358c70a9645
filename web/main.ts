// Puts the page together, and gives the machine its ticks.

import { showButtons } from "./buttons";
import { decoded, download, encoded, fromBase64 } from "./bytes";
import { bringIn, openLink, showFiles } from "./files";
import { Keyboard } from "./keyboard";
import { Machine } from "./machine";
import { Screen } from "./screen";
import { Speaker } from "./speaker";
import { canSuspend } from "./stacks";
import { Store } from "./store";
import { byId, notice } from "./words";

const TICK_MILLIS = 1000 / 60;
/** After a longer pause, time goes on from now. */
const MOST_TICKS_AT_ONCE = 15;

/** Each exported game has a store of its own. */
function storeName(cartridge: string): string {
  let hash = 0;
  for (const letter of cartridge) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return cartridge ? `bomba-game-${cartridge.length}-${hash}` : "bomba";
}

function postClock(machine: Machine): void {
  const now = new Date();
  machine.post(`clock ${now.getTime()} ${-60 * now.getTimezoneOffset()}`);
}

function connect(machine: Machine, store: Store, speaker: Speaker, isGame: boolean): void {
  const screen = new Screen(machine);
  const keyboard = new Keyboard(machine);
  let buttonsLang = "";
  Object.assign(machine.readers, {
    frame: (rest, rgba) => {
      const [width, height, hasLines, lang] = rest.split(" ");
      screen.show(Number(width), Number(height), hasLines === "true", rgba);
      if (lang !== buttonsLang) {
        document.documentElement.lang = buttonsLang = lang;
        showButtons(machine, isGame, () => showFiles(store, machine));
      }
    },
    write: (path, bytes) => {
      store.put(path, bytes.slice());
      // These are made to be taken away.
      if (/\.html$|^exports\//.test(path)) download(path, bytes.slice());
    },
    remove: (path) => store.put(path),
    download: (name, bytes) => download(name, bytes.slice()),
    samples: (_, bytes) => speaker.play(bytes),
    copy: (_, bytes) => keyboard.copy(decoded(bytes)),
    print: (_, bytes) => console.log(decoded(bytes)),
    warn: (_, bytes) => console.warn(decoded(bytes)),
    failed: (_, bytes) => notice([decoded(bytes), decoded(bytes)]),
  } satisfies Machine["readers"]);

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void bringIn([...(event.dataTransfer?.files ?? [])], machine);
  });
  addEventListener("hashchange", () => openLink(machine));
  addEventListener("beforeunload", (event) => store.hasUnsafeWork && event.preventDefault());
}

/** The next frame's time. A hidden page gets no frames, so its hiding gives `undefined` once. */
function nextFrame(): Promise<number | undefined> {
  return new Promise((resolve) => {
    document.onvisibilitychange = () => document.hidden && resolve(undefined);
    requestAnimationFrame(resolve);
  });
}

async function keepTicking(machine: Machine, speaker: Speaker): Promise<never> {
  let due = performance.now();
  for (;;) {
    const now = await nextFrame();
    postClock(machine);
    if (now === undefined) {
      // The tab may be closing.
      machine.post("rescue");
    } else {
      // Rounding keeps a 60 Hz screen at one tick a frame, though its frames come unevenly.
      const ticks = Math.max(0, Math.round((now - due) / TICK_MILLIS));
      due = ticks > MOST_TICKS_AT_ONCE ? now : due + ticks * TICK_MILLIS;
      if (ticks === 0) continue;
      machine.post(`ticks ${Math.min(ticks, MOST_TICKS_AT_ONCE)}`);
      speaker.ask(Math.min(ticks, MOST_TICKS_AT_ONCE));
    }
    await machine.step();
  }
}

async function main(): Promise<void> {
  // `export` needs the page as it came.
  const untouched = document.documentElement.cloneNode(true) as HTMLElement;
  const cartridge = byId("cartridge").textContent.trim();
  const machine = new Machine();
  const speaker = new Speaker(machine);
  const store = new Store((path, bytes) => machine.post(`${bytes ? "stored" : "removed"} ${path}`, bytes));
  const opening = store.open(storeName(cartridge));
  try {
    await machine.load(fromBase64(byId("module").textContent));
  } catch {
    notice([
      "This browser is too old for Bomba, or has WebAssembly switched off. Try a new Chrome, Edge or Firefox.",
      "Bu tarayıcı Bomba için çok eski ya da WebAssembly kapalı. Chrome, Edge ya da Firefox'un yeni bir sürümünü deneyin.",
    ]);
    return;
  }
  await opening;
  if (!canSuspend) {
    notice([
      "This browser cannot run programs. The duel, the battle and the editor work. A new Chrome, Edge or Firefox does it all.",
      "Bu tarayıcı program çalıştıramıyor. Düello, savaş ve düzenleyici çalışır. Tümü için Chrome, Edge ya da Firefox'un yeni bir sürümünü kullanın.",
    ]);
  }
  connect(machine, store, speaker, cartridge !== "");
  postClock(machine);
  machine.post("cartridge", fromBase64(cartridge));
  const lang = navigator.language.startsWith("tr") ? "tr" : "en";
  machine.post(`start ${lang} ${Math.floor(Math.random() * 2 ** 40)} ${canSuspend}`);
  openLink(machine);
  machine.post("ticks 1");
  await machine.step();
  performance.mark("started");
  machine.post("player", encoded(`<!DOCTYPE html>\n${untouched.outerHTML}`));
  await keepTicking(machine, speaker);
}

main().catch((error: Error) => {
  notice([
    `Bomba has crashed (${error.message}). What was saved is safe: load the page again.`,
    "Bomba çöktü. Kaydettikleriniz güvende: sayfayı yeniden yükleyin.",
  ]);
});
