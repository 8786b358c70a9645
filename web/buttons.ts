// Buttons for the keys that a browser keeps to itself, and for those that a phone lacks.

import type { Machine } from "./machine";
import { type Words, button, byId, say } from "./words";

/** What it shows, the letter for its key, and what it is for. */
type KeyButton = [string, string, Words?];

const STOP: KeyButton = ["Ctrl+C", "-c c", ["Stop", "Durdur"]];
const BAR: KeyButton[] = [
  ["Esc", "- esc"],
  ["F1", "- f1", ["Help", "Yardım"]],
  ["F2", "- f2"],
  ["F3", "- f3"],
  ["F5", "- f5", ["Run", "Çalıştır"]],
  ["F10", "- f10", ["Menu", "Menü"]],
  ["F12", "- f12", ["Console", "Konsol"]],
  ["Ctrl+N", "-c n", ["New", "Yeni"]],
  STOP,
];
const PAD: KeyButton[] = [
  ["←", "- left"],
  ["↑", "- up"],
  ["↓", "- down"],
  ["→", "- right"],
  ["A", "- a"],
  ["D", "- d"],
  ["Tab", "- tab"],
  ["Enter", "- enter"],
  ["", "- space", ["Space", "Boşluk"]],
];

function keyButton([key, letter, purpose]: KeyButton, machine: Machine): HTMLButtonElement {
  const made = document.createElement("button");
  const bold = document.createElement("b");
  bold.textContent = key;
  made.append(bold, purpose ? ` ${say(purpose)}` : "");
  made.onpointerdown = (event) => {
    made.setPointerCapture(event.pointerId);
    machine.post(`press ${letter}`);
  };
  made.onpointerup = made.onpointercancel = () => machine.post(`release ${letter}`);
  return made;
}

function toggleFullscreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen().then(keepEscape);
}

/** Where the browser allows it, Esc then stays the game's, and leaves fullscreen only when held. */
function keepEscape(): void {
  const keyboard = (navigator as { keyboard?: { lock(keys: string[]): Promise<void> } }).keyboard;
  keyboard?.lock(["Escape"]).catch(() => {});
}

/** An exported game gets only what a player needs. */
export function showButtons(machine: Machine, isGame: boolean, showFiles: () => void): void {
  const keys = (list: KeyButton[]): HTMLElement[] => list.map((one) => keyButton(one, machine));
  const typing = button(say(["Keyboard", "Klavye"]), () => byId("typing").focus());
  const files = button(say(["Files", "Dosyalar"]), showFiles);
  const fullscreen = button(say(["Fullscreen", "Tam ekran"]), toggleFullscreen);
  fullscreen.hidden = !document.fullscreenEnabled;
  byId("pad").replaceChildren(...keys(PAD), typing);
  byId("bar").replaceChildren(...(isGame ? keys([BAR[0], STOP]) : [...keys(BAR), files]), fullscreen);
  for (const row of [byId("pad"), byId("bar")]) {
    // The first would take the keys away from the game.
    row.onmousedown = row.oncontextmenu = (event: Event) => event.preventDefault();
  }
}
