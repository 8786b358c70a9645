// Shows frames, and tells of the pointer in the frame's pixels.

import type { Bytes } from "./bytes";
import type { Machine } from "./machine";
import { byId } from "./words";

/** A wheel's click, in the pixels that browsers give. */
const WHEEL_CLICK = 100;
const LINES_PER_CLICK = 3;

export class Screen {
  private canvas = byId<HTMLCanvasElement>("screen");
  private frame = document.createElement("canvas");
  private hasLines = false;
  private wheel = 0;

  constructor(private machine: Machine) {
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    this.canvas.onpointerdown = (event) => this.press(event, "down");
    this.canvas.onpointerup = this.canvas.onpointercancel = (event) => this.press(event, "up");
    this.canvas.onpointermove = (event) => machine.post(`move ${this.pixelAt(event)}`);
    this.canvas.onwheel = (event) => this.turn(event);
    // The first would take the keys away from us.
    this.canvas.onmousedown = this.canvas.oncontextmenu = (event: Event) => event.preventDefault();
  }

  show(width: number, height: number, hasLines: boolean, rgba: Bytes): void {
    resize(this.frame, width, height);
    const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
    this.frame.getContext("2d")!.putImageData(new ImageData(pixels, width, height), 0, 0);
    this.hasLines = hasLines;
    this.draw();
  }

  /** Enlarges by whole numbers, and leaves the rest to the browser, so pixels stay sharp and even. */
  private draw(): void {
    const { width, height } = this.frame;
    const times = (shown: number, own: number): number => Math.max(1, Math.ceil((shown * devicePixelRatio) / own));
    const down = times(this.canvas.clientHeight, height);
    resize(this.canvas, width * times(this.canvas.clientWidth, width), height * down);
    const context = this.canvas.getContext("2d", { alpha: false })!;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.frame, 0, 0, this.canvas.width, this.canvas.height);
    if (this.hasLines && down >= 4) {
      context.fillStyle = "#0002";
      for (let row = 1; row <= height; row++) context.fillRect(0, row * down - 1, this.canvas.width, 1);
    }
  }

  private pixelAt(event: PointerEvent): string {
    const box = this.canvas.getBoundingClientRect();
    const along = (offset: number, shown: number, own: number): number =>
      Math.max(0, Math.min(own - 1, Math.floor((offset * own) / shown)));
    const x = along(event.clientX - box.left, box.width, this.frame.width);
    const y = along(event.clientY - box.top, box.height, this.frame.height);
    return `${x} ${y}`;
  }

  private press(event: PointerEvent, state: "down" | "up"): void {
    if (!event.isPrimary) return;
    if (state === "down") this.canvas.setPointerCapture(event.pointerId);
    // On a phone, the focus would bring up its keyboard.
    if (event.pointerType === "mouse") byId("typing").focus();
    this.machine.post(event.button === 2 ? `right ${state}` : `${state} ${this.pixelAt(event)}`);
  }

  private turn(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    this.wheel += event.deltaMode === event.DOM_DELTA_PIXEL ? (event.deltaY * LINES_PER_CLICK) / WHEEL_CLICK : event.deltaY;
    const lines = Math.trunc(this.wheel);
    this.wheel -= lines;
    if (lines !== 0) this.machine.post(`wheel ${lines}`);
  }
}

/** Setting a size clears the canvas and costs time, even when it is the same. */
function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
