// Keys on any layout, and the clipboard.

import type { Machine } from "./machine";
import type { Chord } from "./messages";
import type { TypingField } from "./typing";
import { byId } from "./words";

const NAMED = /^(Arrow(Up|Down|Left|Right)|Enter|Escape|Tab|Backspace|Delete|Home|End|PageUp|PageDown|F([1-9]|1[0-2]))$/;
/** The code of a key that an input method has taken. Its letter comes through the typing field. */
const TAKEN_KEY = 229;

/** A phone's keyboard gives no place. */
function placeOf(event: KeyboardEvent): string {
  return event.code || event.key;
}

/** Our name for a key, if we have one. */
function nameOf(key: string): string | undefined {
  if (key === " ") return "space";
  if ([...key].length === 1) return key;
  return NAMED.test(key) ? key.replace("Arrow", "").replace("Escape", "esc").toLowerCase() : undefined;
}

export class Keyboard {
  /** What each held key meant when it went down, by its place on the keyboard. */
  private held = new Map<string, Chord>();
  /** The places that have typed a dotless i. */
  private dotless = new Set<string>();

  constructor(
    private machine: Machine,
    private field: TypingField,
  ) {
    const isOurs = (): boolean => !byId<HTMLDialogElement>("files").open;
    addEventListener("keydown", (event) => isOurs() && this.down(event));
    addEventListener("keyup", (event) => this.up(event));
    addEventListener("paste", (event) => isOurs() && this.paste(event));
    addEventListener("focus", () => machine.input({ kind: "focus", hasFocus: true }));
    addEventListener("blur", () => {
      this.releaseAll();
      machine.input({ kind: "focus", hasFocus: false });
    });
  }

  copy(text: string): void {
    const theOldWay = (): void => this.field.copy(text);
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(theOldWay);
    else theOldWay();
  }

  private down(event: KeyboardEvent): void {
    if (event.key === "Shift" || event.key === "Control") this.tellModifier(event, true);
    const name = nameOf(event.key);
    if (!name || event.isComposing || event.keyCode === TAKEN_KEY) return;
    // A Mac types with Option where others use AltGr, and takes its shortcuts with Command.
    const isMac = navigator.userAgent.includes("Mac");
    const isTyping = event.getModifierState("AltGraph") || (isMac && event.altKey && event.key.length === 1);
    const ctrl = (event.ctrlKey || event.metaKey) && !isTyping;
    const alt = event.altKey && !isTyping;
    const isPaste = ctrl && !alt && name.toLowerCase() === "v";
    const isZoom = ctrl && !alt && "+-=0".includes(name);
    if (isPaste || isZoom) return;
    event.preventDefault();

    const place = placeOf(event);
    if (name === "ı") this.dotless.add(place);
    const isDotless = name === "I" && (this.dotless.has(place) || navigator.language.startsWith("tr"));
    const chord: Chord = { name, ctrl, alt, shift: event.shiftKey, isDotless };
    if (JSON.stringify(this.held.get(place)) !== JSON.stringify(chord)) this.release(place);
    this.held.set(place, chord);
    this.machine.input({ kind: "press", chord, isRepeat: event.repeat });
  }

  private up(event: KeyboardEvent): void {
    if (event.key === "Shift" || event.key === "Control") this.tellModifier(event, false);
    // A Mac tells of no key that comes up while Command is down.
    if (event.key === "Meta") this.releaseAll();
    this.release(placeOf(event));
  }

  private releaseAll(): void {
    [...this.held.keys()].forEach((place) => this.release(place));
  }

  private tellModifier(event: KeyboardEvent, isDown: boolean): void {
    this.machine.input({ kind: event.key === "Shift" ? "shift" : "ctrl", isDown });
  }

  private release(place: string): void {
    const chord = this.held.get(place);
    if (chord) this.machine.input({ kind: "release", chord });
    this.held.delete(place);
  }

  private paste(event: ClipboardEvent): void {
    event.preventDefault();
    this.machine.input({ kind: "paste", text: event.clipboardData?.getData("text") ?? "" });
  }
}
