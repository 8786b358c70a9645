// Generated from `src/web/messages.rs` by `UPDATE_GOLDEN=1 cargo test`.

export type Spot = { x: number, y: number, };

export type Area = { left: number, top: number, right: number, bottom: number, 
/**
 * A tap there brings up the keyboard.
 */
isForTyping: boolean, };

export type Chord = { 
/**
 * As a key file names it.
 */
name: string, ctrl: boolean, alt: boolean, shift: boolean, 
/**
 * It is the I that Shift makes of a dotless i.
 */
isDotless: boolean, };

export type PadReading = { number: number, 
/**
 * The buttons that are down, as a key file names them.
 */
buttons: Array<string>, x: number, y: number, };

export type TouchPhase = "down" | "move" | "up" | "cancel";

export type Input = { "kind": "press", chord: Chord, isRepeat: boolean, }
  | { "kind": "release", chord: Chord, }
  | { "kind": "shift", isDown: boolean, }
  | { "kind": "ctrl", isDown: boolean, }
  | { "kind": "paste", text: string, }
  | { "kind": "mouseMove", at: Spot, }
  | { "kind": "leftButton", at: Spot, isDown: boolean, }
  | { "kind": "rightButton", isDown: boolean, }
  | { "kind": "touch", phase: TouchPhase, at: Spot, }
  | { "kind": "wheel", lines: number, }
  | { "kind": "focus", hasFocus: boolean, }
  | { "kind": "pads", pads: Array<PadReading>, };

export type ToModule = { "kind": "stored", path: string, modified: number, }
  | { "kind": "removed", path: string, }
  | { "kind": "version", path: string, }
  | { "kind": "ownTab", name: string, }
  | { "kind": "closedTab", name: string, }
  | { "kind": "delete", path: string, }
  | { "kind": "cartridge" }
  | { "kind": "player" }
  | { "kind": "clock", unixMillis: number, utcOffsetSeconds: number, }
  | { "kind": "start", lang: string, seed: number, canSuspend: boolean, }
  | { "kind": "fullscreen", isOn: boolean, }
  | { "kind": "ticks", count: number, }
  | { "kind": "sound", rate: number, count: number, }
  | { "kind": "file", name: string, modified: number, }
  | { "kind": "dropped" }
  | { "kind": "openLink", packed: string, scriptName: string | null, }
  | { "kind": "makeLink", path: string, }
  | { "kind": "openLetter", words: string, }
  | { "kind": "join", address: string, code: string | null, }
  | { "kind": "secrets", token: number, fresh: number, }
  | { "kind": "socketMessage", link: number, }
  | { "kind": "socketClosed", link: number, }
  | { "kind": "zip" }
  | { "kind": "rescue" }
  | { "kind": "input", input: Input, };

export type ToPage = { "kind": "frame", width: number, height: number, }
  | { "kind": "look", lang: string, hasLines: boolean, isFullscreen: boolean, }
  | { "kind": "fields", caret: Spot | null, areas: Array<Area>, }
  | { "kind": "write", path: string, modified: number, }
  | { "kind": "remove", path: string, }
  | { "kind": "merged" }
  | { "kind": "download", name: string, }
  | { "kind": "link", ending: string, }
  | { "kind": "letter", ending: string, }
  | { "kind": "socketOpen", link: number, address: string, }
  | { "kind": "socketSend", link: number, }
  | { "kind": "socketClose", link: number, }
  | { "kind": "samples" }
  | { "kind": "copy", text: string, }
  | { "kind": "print", text: string, }
  | { "kind": "warn", text: string, }
  | { "kind": "failed", text: string, };
