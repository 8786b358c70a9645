// Keys on any layout, and the clipboard. A hidden text field has the focus, so that dead keys and a
// phone's keyboard work too.

import { encoded } from "./bytes";
import type { Machine } from "./machine";
import { byId } from "./words";

const NAMED = /^(Arrow(Up|Down|Left|Right)|Enter|Escape|Tab|Backspace|Delete|Home|End|PageUp|PageDown|F([1-9]|10|12))$/;

/** Our name for a key, if we have one. */
function nameOf(key: string): string | undefined {
  if (key === " ") return "space";
  if ([...key].length === 1) return key;
  return NAMED.test(key) ? key.replace("Arrow", "").replace("Escape", "esc").toLowerCase() : undefined;
}

export class Keyboard {
  private field = byId<HTMLTextAreaElement>("typing");
  /** What each held key meant when it went down, by its place on the keyboard. */
  private held = new Map<string, string>();
  /** The places that have typed a dotless i. */
  private dotless = new Set<string>();

  constructor(private machine: Machine) {
    const isOurs = (): boolean => !byId<HTMLDialogElement>("files").open;
    addEventListener("keydown", (event) => isOurs() && this.down(event));
    addEventListener("keyup", (event) => this.up(event));
    addEventListener("paste", (event) => isOurs() && this.paste(event));
    addEventListener("focus", () => machine.post("focus"));
    addEventListener("blur", () => {
      [...this.held.keys()].forEach((place) => this.release(place));
      machine.post("blur");
    });
    this.field.addEventListener("input", (event) => (event as InputEvent).isComposing || this.takeField());
    this.field.addEventListener("compositionend", () => this.takeField());
    if (!matchMedia("(pointer: coarse)").matches) this.field.focus();
  }

  tap(name: string): void {
    this.machine.post(`press - ${name}`);
    this.machine.post(`release - ${name}`);
  }

  copy(text: string): void {
    const theOldWay = (): void => {
      this.field.value = text;
      this.field.select();
      document.execCommand("copy");
      this.field.value = "";
    };
    // A page on plain http has no `clipboard`.
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(theOldWay);
    else theOldWay();
  }

  private down(event: KeyboardEvent): void {
    if (event.key === "Shift" || event.key === "Control") this.tellModifier(event, "down");
    const name = nameOf(event.key);
    if (!name || event.isComposing) return;
    // A Mac types with Option where others use AltGr, and takes its shortcuts with Command.
    const isMac = navigator.userAgent.includes("Mac");
    const isTyping = event.getModifierState("AltGraph") || (isMac && event.altKey && event.key.length === 1);
    const ctrl = (event.ctrlKey || event.metaKey) && !isTyping;
    const alt = event.altKey && !isTyping;
    const isPaste = ctrl && !alt && name.toLowerCase() === "v";
    const isZoom = ctrl && !alt && "+-=0".includes(name);
    if (isPaste || isZoom) return;
    event.preventDefault();

    if (name === "ı") this.dotless.add(event.code);
    const isDotless = name === "I" && (this.dotless.has(event.code) || navigator.language.startsWith("tr"));
    const flags = `-${ctrl ? "c" : ""}${alt ? "a" : ""}${event.shiftKey ? "s" : ""}${isDotless ? "ı" : ""}`;
    if (this.held.get(event.code) !== `${flags} ${name}`) this.release(event.code);
    this.held.set(event.code, `${flags} ${name}`);
    this.machine.post(`press ${flags}${event.repeat ? "r" : ""} ${name}`);
  }

  private up(event: KeyboardEvent): void {
    if (event.key === "Shift" || event.key === "Control") this.tellModifier(event, "up");
    this.release(event.code);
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

  private takeField(): void {
    for (const letter of this.field.value) this.tap(letter === "\n" ? "enter" : nameOf(letter)!);
    this.field.value = "";
  }
}
