// Reads the gamepads. A browser shows a pad only after one of its buttons has been pressed.

import type { Machine } from "./machine";
import type { PadReading } from "./messages";

/** Each button's place in the standard mapping. */
const BUTTONS = { a: 0, b: 1, x: 2, y: 3, l: 4, r: 5, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };

function reading(pad: Gamepad): PadReading {
  const down = Object.entries(BUTTONS).filter(([, place]) => pad.buttons[place]?.pressed);
  return { number: pad.index, buttons: down.map(([name]) => name), x: pad.axes[0] ?? 0, y: pad.axes[1] ?? 0 };
}

export class Pads {
  private known = "[]";
  private hasMetOne = false;

  constructor(private readonly machine: Machine) {
    // Asking sooner would fail in a frame that may not have pads.
    addEventListener("gamepadconnected", () => (this.hasMetOne = true));
  }

  /** Call it at each frame. */
  look(): void {
    if (!this.hasMetOne) return;
    const plugged = [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
    const pads = plugged.map(reading);
    const now = JSON.stringify(pads);
    if (now !== this.known) this.machine.post({ kind: "input", input: { kind: "pads", pads } });
    this.known = now;
  }
}
