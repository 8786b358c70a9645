// Keeps the machine's Fullscreen setting and the browser's state the same.

import type { Machine } from "./machine";
import { notice } from "./words";

export class Fullscreen {
  private isWanted = false;

  constructor(private machine: Machine) {
    document.addEventListener("fullscreenchange", () => this.report());
  }

  /** The setting has this value now. */
  follow(isWanted: boolean): void {
    if (isWanted !== this.isWanted && isWanted !== isFullscreen()) void this.toggle();
    this.isWanted = isWanted;
  }

  async toggle(): Promise<void> {
    try {
      if (isFullscreen()) return await document.exitFullscreen();
      await document.documentElement.requestFullscreen();
      // Where the browser allows it, Esc then stays the game's, and leaves fullscreen only when held.
      const keyboard = (navigator as { keyboard?: { lock(keys: string[]): Promise<void> } }).keyboard;
      keyboard?.lock(["Escape"]).catch(() => {});
    } catch {
      notice(["This browser does not allow fullscreen here.", "Bu tarayıcı burada tam ekrana izin vermiyor."]);
      this.report();
    }
  }

  private report(): void {
    this.machine.post({ kind: "fullscreen", isOn: isFullscreen() });
  }
}

function isFullscreen(): boolean {
  return Boolean(document.fullscreenElement);
}
