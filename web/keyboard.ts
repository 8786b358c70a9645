// Keys on any layout, and the clipboard.

import { encoded } from "./bytes";
import type { Machine } from "./machine";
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
  private held = new Map<string, string>();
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
    addEventListener("focus", () => machine.post("focus"));
    addEventListener("blur", () => {
      this.releaseAll();
      machine.post("blur");
    });
  }

  copy(text: string): void {
    const theOldWay = (): void => this.field.copy(text);
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(theOldWay);
    else theOldWay();
  }

  private down(event: KeyboardEvent): void {
    if (event.key === "Shift" || event.key === "Control") this.tellModifier(event, "down");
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
    const flags = `-${ctrl ? "c" : ""}${alt ? "a" : ""}${event.shiftKey ? "s" : ""}${isDotless ? "ı" : ""}`;
    if (this.held.get(place) !== `${flags} ${name}`) this.release(place);
    this.held.set(place, `${flags} ${name}`);
    this.machine.post(`press ${flags}${event.repeat ? "r" : ""} ${name}`);
  }

  private up(event: KeyboardEvent): void {
    if (event.key === "Shift" || event.key === "Control") this.tellModifier(event, "up");
    // A Mac tells of no key that comes up while Command is down.
    if (event.key === "Meta") this.releaseAll();
    this.release(placeOf(event));
  }

  private releaseAll(): void {
    [...this.held.keys()].forEach((place) => this.release(place));
  }

  private tellModifier(event: KeyboardEvent, state: string): void {
    this.machine.post(`modifier ${event.key === "Shift" ? "shift" : "ctrl"} ${state}`);
  }

  private release(place: string): void {
    const meaning = this.held.get(place);
    if (meaning) this.machine.post(`release ${meaning}`);
    this.held.delete(place);
  }

  private paste(event: ClipboardEvent): void {
    event.preventDefault();
    this.machine.post("paste", encoded(event.clipboardData?.getData("text") ?? ""));
  }
}
