// Buttons for the keys that a browser keeps to itself, and for those that a phone lacks.

import { type Machine, plainChord } from "./machine";
import type { Chord } from "./messages";
import { type Words, button, byId, say } from "./words";

/** What it shows, the key that it presses, and what it is for. */
type KeyButton = [string, Chord, Words?];

/** What the page itself does for a button. */
export interface Actions {
  beforeKey(): void;
  keyboard(): void;
  zoom(): void;
  files(): void;
  fullscreen(): void;
}

const FIRST_REPEAT_MILLIS = 400;
const REPEAT_MILLIS = 60;

function withCtrl(name: string): Chord {
  return { ...plainChord(name), ctrl: true };
}

const STOP: KeyButton = ["Ctrl+C", withCtrl("c"), ["Stop", "Durdur"]];
const BAR: KeyButton[] = [
  ["Esc", plainChord("esc")],
  ["F1", plainChord("f1"), ["Help", "Yardım"]],
  ["F2", plainChord("f2")],
  ["F3", plainChord("f3")],
  ["F5", plainChord("f5"), ["Run", "Çalıştır"]],
  ["F10", plainChord("f10"), ["Menu", "Menü"]],
  ["F12", plainChord("f12"), ["Console", "Konsol"]],
  ["Ctrl+N", withCtrl("n"), ["New", "Yeni"]],
  STOP,
];
const PAD: KeyButton[] = [
  ["←", plainChord("left")],
  ["→", plainChord("right")],
  ["↑", plainChord("up")],
  ["↓", plainChord("down")],
  ["A", plainChord("a")],
  ["D", plainChord("d")],
  ["W", plainChord("w")],
  ["Tab", plainChord("tab")],
  ["Del", plainChord("delete")],
  ["Enter", plainChord("enter")],
  ["", plainChord("space"), ["Space", "Boşluk"]],
];
/** A phone's keyboard hides these behind two more taps. */
const SIGNS: KeyButton[] = [...`(){}[];"=+<>`].map((sign) => [sign, plainChord(sign)]);

function canScroll(row: HTMLElement): boolean {
  const column = row.parentElement!;
  return row.scrollWidth > row.clientWidth + 1 || column.scrollHeight > column.clientHeight + 1;
}

let isShiftDown = false;

/** It stays down until it is tapped again, since a thumb is needed for the other keys. */
function shiftButton(machine: Machine): HTMLButtonElement {
  const made = button("Shift", () => {
    isShiftDown = made.classList.toggle("down");
    machine.input({ kind: "shift", isDown: isShiftDown });
  });
  return made;
}

function keyButton([key, chord, purpose]: KeyButton, machine: Machine, actions: Actions): HTMLButtonElement {
  const made = document.createElement("button");
  const bold = document.createElement("b");
  bold.textContent = key;
  made.append(bold, purpose ? ` ${say(purpose)}` : "");
  let repeating: number | undefined;
  const repeat = (wait: number): void => {
    repeating = setTimeout(() => {
      machine.input({ kind: "press", chord, isRepeat: true });
      repeat(REPEAT_MILLIS);
    }, wait);
  };
  // Shift+F5 is the way from a running game back to the editor.
  const pressed = (): Chord => ({ ...chord, shift: chord.shift || (isShiftDown && /^F\d/.test(key)) });
  let isPutOff = false;
  made.onpointerdown = (event) => {
    // A finger on a row that scrolls may be starting a swipe, which ends in a cancel.
    isPutOff = event.pointerType === "touch" && canScroll(made.parentElement!);
    if (isPutOff) return;
    made.setPointerCapture(event.pointerId);
    actions.beforeKey();
    machine.input({ kind: "press", chord: pressed(), isRepeat: false });
    clearTimeout(repeating);
    if ("←→↑↓".includes(key) && key) repeat(FIRST_REPEAT_MILLIS);
  };
  made.onpointerup = made.onpointercancel = (event) => {
    if (isPutOff && event.type === "pointercancel") return;
    if (isPutOff) {
      actions.beforeKey();
      machine.input({ kind: "press", chord: pressed(), isRepeat: false });
    }
    clearTimeout(repeating);
    machine.input({ kind: "release", chord });
  };
  return made;
}

/** An exported game gets only what a player needs. */
export function showButtons(machine: Machine, isGame: boolean, actions: Actions): void {
  const keys = (list: KeyButton[]): HTMLElement[] => list.map((one) => keyButton(one, machine, actions));
  const keyboard = button(say(["Keyboard", "Klavye"]), actions.keyboard);
  const zoom = button(say(["Zoom", "Büyüt"]), actions.zoom);
  const files = button(say(["Files", "Dosyalar"]), actions.files);
  const fullscreen = button(say(["Fullscreen", "Tam ekran"]), actions.fullscreen);
  fullscreen.hidden = !document.fullscreenEnabled;
  byId("pad").replaceChildren(...keys(PAD), shiftButton(machine), keyboard, zoom);
  byId("signs").replaceChildren(...keys(SIGNS));
  byId("bar").replaceChildren(...(isGame ? keys([BAR[0], STOP]) : [...keys(BAR), files]), fullscreen);
  for (const row of ["pad", "signs", "bar"]) {
    // The first would take the keys away from the game.
    byId(row).onmousedown = byId(row).oncontextmenu = (event: Event) => event.preventDefault();
  }
}
