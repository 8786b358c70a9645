// The hidden text field that dead keys and a phone's keyboard type into.
//
// Such a keyboard sends no keys. It changes the field, and rewrites the word as it goes. So each
// change is sent to the machine at once, as the Backspaces and letters that would make it.

import { type Machine, plainChord } from "./machine";
import { byId } from "./words";

/** Backspace changes nothing in an empty field, and would go unseen. */
const PADDING = "\n".repeat(8);
const NAMES: Record<string, string> = { "\n": "enter", "\t": "tab", " ": "space", "\u00a0": "space" };

export class TypingField {
  private field = byId<HTMLTextAreaElement>("typing");
  /** What the field held when the machine was last told. */
  private told = PADDING;
  /** A tap on a field brought the keyboard up, so it goes when the fields do. */
  private isForField = false;

  constructor(private machine: Machine) {
    this.field.addEventListener("input", (event) => this.takeChange((event as InputEvent).isComposing));
    this.field.addEventListener("compositionend", () => this.takeChange(false));
    for (const event of ["focus", "blur"]) {
      this.field.addEventListener(event, () => document.body.classList.toggle("typing", event === "focus"));
    }
    this.forgetWord();
    if (!matchMedia("(pointer: coarse)").matches) this.focus();
  }

  focus(): void {
    this.field.focus({ preventScroll: true });
  }

  /** Brings a phone's keyboard up, or puts it away. */
  toggle(): void {
    this.isForField = false;
    if (document.activeElement === this.field) this.field.blur();
    else this.focus();
  }

  /** The caret may have moved, so the keyboard must not rewrite the word that it was in. */
  forgetWord(): void {
    this.field.value = this.told = PADDING;
    this.field.setSelectionRange(PADDING.length, PADDING.length);
  }

  tapped(isOnField: boolean): void {
    this.forgetWord();
    if (!isOnField) return;
    // A keyboard that was put away comes back only with a new focus.
    this.field.blur();
    this.focus();
    this.isForField = true;
  }

  noteFields(hasFields: boolean): void {
    if (this.isForField && !hasFields) this.field.blur();
    this.isForField &&= hasFields;
  }

  /** For a page on plain http, which has no `navigator.clipboard`. */
  copy(text: string): void {
    this.field.value = text;
    this.field.select();
    document.execCommand("copy");
    this.forgetWord();
  }

  private tap(name: string): void {
    const chord = plainChord(name);
    this.machine.input({ kind: "press", chord, isRepeat: false });
    this.machine.input({ kind: "release", chord });
  }

  private takeChange(isInWord: boolean): void {
    const [before, now] = [[...this.told], [...this.field.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    before.slice(same).forEach(() => this.tap("backspace"));
    now.slice(same).forEach((letter) => this.tap(NAMES[letter] ?? letter));
    this.told = this.field.value;
    if (!isInWord) this.forgetWord();
  }
}
