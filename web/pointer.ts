// The mouse and the fingers. One finger is the machine's, and two zoom and move the picture.

import type { Machine } from "./machine";
import type { TouchPhase } from "./messages";
import type { Screen } from "./screen";
import type { TypingField } from "./typing";
import { byId } from "./words";
import type { Spot } from "./zoom";

/** A wheel's click, in the pixels that browsers give. */
const WHEEL_CLICK = 100;
const LINES_PER_CLICK = 3;
/** A finger that has moved no further, in the page's pixels, has tapped. */
const TAP_REACH = 10;
/** The second finger of a pinch comes within this, and until then the first must not draw. */
const PINCH_MILLIS = 150;
const LEFT = 1;
const RIGHT = 2;

function spotOf(event: PointerEvent): Spot {
  return { x: event.clientX, y: event.clientY };
}

function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function middle(a: Spot, b: Spot): Spot {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

export class Pointer {
  private fingers = new Map<number, Spot>();
  /** Where the machine's finger came down. Missing once a second one has come. */
  private start?: Spot;
  /** Runs while the machine has not been told of that finger. */
  private untold?: number;
  private buttons = 0;
  private wheel = 0;

  constructor(
    private machine: Machine,
    private screen: Screen,
    private field: TypingField,
  ) {
    const frame = byId("frame");
    frame.onpointerdown = frame.onpointermove = frame.onpointerup = frame.onpointercancel = (event) => {
      if (event.type === "pointerdown") frame.setPointerCapture(event.pointerId);
      if (event.pointerType === "touch") this.touch(event);
      else this.mouse(event);
    };
    frame.onwheel = (event) => this.turn(event);
    // The first would take the keys away from us.
    frame.onmousedown = frame.oncontextmenu = (event: Event) => event.preventDefault();
  }

  /** While one button is held, the other's changes come as moves. So each event's buttons count. */
  private mouse(event: PointerEvent): void {
    const changed = event.buttons ^ this.buttons;
    const isDown = (button: number): boolean => (event.buttons & button) !== 0;
    const at = this.screen.pixelAt(spotOf(event));
    this.machine.input({ kind: "mouseMove", at });
    // A drag that began outside the picture's frame is not ours.
    if (!this.buttons && event.type !== "pointerdown") return;
    if (changed & LEFT) this.machine.input({ kind: "leftButton", at, isDown: isDown(LEFT) });
    if (changed & RIGHT) this.machine.input({ kind: "rightButton", isDown: isDown(RIGHT) });
    this.buttons = event.buttons;
    if (event.type === "pointerdown" && event.pointerType === "mouse") this.field.focus();
  }

  private tell(phase: TouchPhase, at: Spot): void {
    this.machine.input({ kind: "touch", phase, at: this.screen.pixelAt(at) });
  }

  /** Tells whether the machine had yet to hear of the finger. */
  private stopWaiting(): boolean {
    const wasWaiting = this.untold !== undefined;
    clearTimeout(this.untold);
    this.untold = undefined;
    return wasWaiting;
  }

  private tellStart(): void {
    if (this.stopWaiting() && this.start) this.tell("down", this.start);
  }

  private touch(event: PointerEvent): void {
    const at = spotOf(event);
    const last = this.fingers.get(event.pointerId);
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (event.type === "pointerdown") {
      this.fingers.set(event.pointerId, at);
      if (!other) this.untold = setTimeout(() => this.tellStart(), PINCH_MILLIS);
      else if (!this.stopWaiting() && this.start) this.tell("cancel", other);
      this.start = other ? undefined : at;
    } else if (last && event.type === "pointermove") {
      this.fingers.set(event.pointerId, at);
      if (this.start && distance(this.start, at) > TAP_REACH) this.tellStart();
      if (this.start && this.untold === undefined) this.tell("move", at);
      else if (other) this.screen.zoom.pinch(distance(at, other) / (distance(last, other) || 1), middle(last, other), middle(at, other));
    } else if (last) {
      this.fingers.delete(event.pointerId);
      if (!this.start) return;
      const hasLifted = event.type === "pointerup";
      this.tellStart();
      this.tell(hasLifted ? "up" : "cancel", hasLifted ? at : last);
      // A phone brings up its keyboard only from within a touch, so the page must know the fields.
      if (hasLifted && distance(this.start, at) <= TAP_REACH) this.field.tapped(this.screen.isField(this.start));
      this.start = undefined;
    }
  }

  private turn(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    this.wheel += event.deltaMode === event.DOM_DELTA_PIXEL ? (event.deltaY * LINES_PER_CLICK) / WHEEL_CLICK : event.deltaY;
    const lines = Math.trunc(this.wheel);
    this.wheel -= lines;
    if (lines !== 0) this.machine.input({ kind: "wheel", lines });
  }
}
