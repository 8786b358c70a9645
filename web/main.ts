// Puts the page together, and gives the machine its ticks.

import { type Actions, showButtons } from "./buttons";
import { decoded, download, encoded, fromBase64 } from "./bytes";
import { LOCKS, type Stored } from "./database";
import { showFiles, takeDrop } from "./files";
import { Fullscreen } from "./fullscreen";
import { noteWritten } from "./keeping";
import { Keyboard } from "./keyboard";
import { openLink, showLetter, showLink } from "./links";
import { Machine } from "./machine";
import { Pads } from "./pads";
import { Pointer } from "./pointer";
import { Screen } from "./screen";
import { Sockets } from "./sockets";
import { Speaker } from "./speaker";
import { canSuspend } from "./stacks";
import { Store } from "./store";
import { Tabs } from "./tabs";
import { TypingField } from "./typing";
import { type Words, byId, notice } from "./words";

const TICK_MILLIS = 1000 / 60;
/** After a longer pause, time goes on from now. */
const MOST_TICKS_AT_ONCE = 15;
/** Exported games share a store, in which each has a folder. Release 2 gave each version its own. */
const GAMES_STORE = "bomba-games";
const OLD_GAME_STORE = "bomba-game-";

function postClock(machine: Machine): void {
  const now = new Date();
  machine.post({ kind: "clock", unixMillis: now.getTime(), utcOffsetSeconds: -60 * now.getTimezoneOffset() });
}

async function openStore(machine: Machine, isGame: boolean): Promise<Store> {
  const tabs = new Tabs((name) => machine.postFirst({ kind: "closedTab", name }));
  machine.postFirst({ kind: "ownTab", name: tabs.own });
  const onNews = ({ path, bytes, modified }: Stored): void => {
    machine.postFirst(bytes ? { kind: "stored", path, modified: modified ?? 0 } : { kind: "removed", path }, bytes);
    if (bytes && path.startsWith(LOCKS)) tabs.watch(decoded(bytes));
  };
  const store = new Store(isGame ? GAMES_STORE : "bomba", tabs.own, (...versions) => machine.merge(...versions), onNews);
  await store.open();
  const others = isGame ? await globalThis.indexedDB?.databases?.().catch(() => []) : [];
  for (const { name } of others ?? []) {
    // One that cannot be read now is tried again at the next visit.
    if (name?.startsWith(OLD_GAME_STORE)) await store.inherit(name).catch(() => {});
  }
  await tabs.settled();
  return store;
}

/** A phone's keyboard covers the page's foot, and on iOS the page is not told to shrink. */
function fitAboveKeyboard(): void {
  visualViewport?.addEventListener("resize", () => {
    const { height, scale } = visualViewport!;
    document.body.style.height = scale === 1 && height < innerHeight - 1 ? `${height}px` : "";
    if (scale === 1) scrollTo(0, 0);
  });
}

function connect(machine: Machine, store: Store, speaker: Speaker, isGame: boolean): void {
  const screen = new Screen();
  const field = new TypingField(machine);
  const keyboard = new Keyboard(machine, field);
  const fullscreen = new Fullscreen(machine);
  const sockets = new Sockets(machine);
  new Pointer(machine, screen, field);
  const actions: Actions = {
    beforeKey: () => field.forgetWord(),
    keyboard: () => field.toggle(),
    zoom: () => {
      screen.zoom.step();
      screen.revealCaret();
    },
    files: () => showFiles(store, machine),
    fullscreen: () => void fullscreen.toggle(),
  };
  let buttonsLang = "";
  machine.readers = {
    frame: ({ width, height }, rgba) => screen.show(width, height, rgba),
    look: ({ lang, hasLines, isFullscreen }) => {
      screen.showLines(hasLines);
      fullscreen.follow(isFullscreen);
      if (lang !== buttonsLang) {
        document.documentElement.lang = buttonsLang = lang;
        showButtons(machine, isGame, actions);
      }
    },
    fields: ({ caret, areas }) => {
      screen.takeFields(caret ?? undefined, areas);
      field.noteFields(screen.hasFields);
    },
    write: ({ path, modified }, bytes) => {
      store.put(path, bytes.slice(), modified);
      void noteWritten(path, isGame);
    },
    remove: ({ path }) => store.put(path),
    download: ({ name }, bytes) => download(name, bytes.slice()),
    link: ({ ending }) => showLink(ending),
    letter: ({ ending }) => showLetter(ending),
    socketOpen: ({ link, address }) => sockets.connect(link, address),
    socketSend: ({ link }, bytes) => sockets.send(link, bytes.slice()),
    socketClose: ({ link }) => sockets.close(link),
    samples: (_, bytes) => speaker.play(bytes),
    copy: ({ text }) => keyboard.copy(text),
    print: ({ text }) => console.log(text),
    warn: ({ text }) => console.warn(text),
    failed: ({ text }) => notice([text, text]),
  };

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) void takeDrop(event.dataTransfer, machine);
  });
  addEventListener("hashchange", () => openLink(machine));
  addEventListener("beforeunload", (event) => store.hasUnsafeWork && event.preventDefault());
  fitAboveKeyboard();
}

/** The next frame's time, or `undefined` when the page may be going away. Browsers tell of that in different ways. */
function nextFrame(): Promise<number | undefined> {
  return new Promise((resolve) => {
    document.onvisibilitychange = () => document.hidden && resolve(undefined);
    window.onpagehide = window.onbeforeunload = () => resolve(undefined);
    requestAnimationFrame(resolve);
  });
}

async function keepTicking(machine: Machine, store: Store, speaker: Speaker): Promise<never> {
  const pads = new Pads(machine);
  let due = performance.now();
  for (;;) {
    store.commit();
    const now = await nextFrame();
    postClock(machine);
    if (now === undefined) {
      machine.post({ kind: "rescue" });
    } else {
      // Rounding keeps a 60 Hz screen at one tick a frame, though its frames come unevenly.
      const ticks = Math.max(0, Math.round((now - due) / TICK_MILLIS));
      due = ticks > MOST_TICKS_AT_ONCE ? now : due + ticks * TICK_MILLIS;
      if (ticks === 0) continue;
      pads.look();
      machine.post({ kind: "ticks", count: Math.min(ticks, MOST_TICKS_AT_ONCE) });
      speaker.ask(Math.min(ticks, MOST_TICKS_AT_ONCE));
    }
    await machine.step();
  }
}

/** On an iPhone or an iPad, every browser is Safari inside. */
function howToRunPrograms(): Words {
  const isApple = /iPhone|iPad/.test(navigator.userAgent) || (navigator.userAgent.includes("Mac") && navigator.maxTouchPoints > 1);
  return isApple
    ? ["Programs need iOS 27 or later, whichever browser you use.", "Programlar, hangi tarayıcıyı kullanırsanız kullanın, iOS 27 ya da daha yenisini gerektirir."]
    : ["Programs need Chrome or Edge 137, Firefox 153 or Safari 27, or a later one; on Android, try the newest.", "Programlar için en az Chrome ya da Edge 137, Firefox 153 ya da Safari 27 gerekir; Android'de en yeni sürümü deneyin."];
}

async function main(): Promise<void> {
  // `export` needs the page as it came.
  const untouched = document.documentElement.cloneNode(true) as HTMLElement;
  const cartridge = byId("cartridge").textContent.trim();
  const machine = new Machine();
  const speaker = new Speaker(machine);
  try {
    await machine.load(fromBase64(byId("module").textContent));
  } catch {
    notice([
      "This browser is too old for Bomba, or has WebAssembly switched off. Update it, or on an iPhone update iOS.",
      "Bu tarayıcı Bomba için çok eski ya da WebAssembly kapalı. Tarayıcıyı, iPhone'da ise iOS'u güncelleyin.",
    ]);
    return;
  }
  const store = await openStore(machine, cartridge !== "");
  if (!canSuspend) {
    const [english, turkish] = howToRunPrograms();
    notice([
      `This browser cannot run programs. The duel, the battle and the editor work. ${english}`,
      `Bu tarayıcı program çalıştıramıyor. Düello, savaş ve düzenleyici çalışır. ${turkish}`,
    ]);
  }
  connect(machine, store, speaker, cartridge !== "");
  postClock(machine);
  machine.post({ kind: "cartridge" }, fromBase64(cartridge));
  const lang = navigator.language.startsWith("tr") ? "tr" : "en";
  machine.post({ kind: "start", lang, seed: Math.floor(Math.random() * 2 ** 40), canSuspend });
  openLink(machine);
  machine.post({ kind: "ticks", count: 1 });
  await machine.step();
  performance.mark("started");
  machine.post({ kind: "player" }, encoded(`<!DOCTYPE html>\n${untouched.outerHTML}`));
  await keepTicking(machine, store, speaker);
}

main().catch((error: Error) => {
  notice([
    `Bomba has crashed (${error.message}). What was saved is safe: load the page again.`,
    "Bomba çöktü. Kaydettikleriniz güvende: sayfayı yeniden yükleyin.",
  ]);
});
