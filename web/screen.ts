// Shows frames, and knows what lies where in them.

import type { Bytes } from "./bytes";
import type { Area } from "./messages";
import { byId } from "./words";
import { type Spot, Zoom } from "./zoom";

export class Screen {
  private canvas = byId<HTMLCanvasElement>("screen");
  private frame = document.createElement("canvas");
  private hasLines = false;
  /** The later counts. */
  private areas: Area[] = [];
  private caret?: Spot;
  readonly zoom = new Zoom(byId("frame"), this.canvas);

  constructor() {
    new ResizeObserver(() => {
      this.draw();
      this.revealCaret();
    }).observe(this.canvas);
  }

  get hasFields(): boolean {
    return this.areas.some((area) => area.isForTyping);
  }

  show(width: number, height: number, rgba: Bytes): void {
    resize(this.frame, width, height);
    const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
    this.frame.getContext("2d")!.putImageData(new ImageData(pixels, width, height), 0, 0);
    this.draw();
  }

  showLines(hasLines: boolean): void {
    this.hasLines = hasLines;
    this.draw();
  }

  takeFields(caret: Spot | undefined, areas: Area[]): void {
    const hasMoved = caret?.x !== this.caret?.x || caret?.y !== this.caret?.y;
    this.areas = areas;
    this.caret = caret;
    if (hasMoved) this.revealCaret();
  }

  revealCaret(): void {
    if (!this.caret) return;
    const box = this.canvas.getBoundingClientRect();
    this.zoom.reveal({
      x: box.left + (this.caret.x * box.width) / this.frame.width,
      y: box.top + (this.caret.y * box.height) / this.frame.height,
    });
  }

  /** The frame's pixel at a point of the page. It may lie outside the frame, as a drag may. */
  pixelAt(at: Spot): Spot {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: Math.floor(((at.x - box.left) * this.frame.width) / box.width),
      y: Math.floor(((at.y - box.top) * this.frame.height) / box.height),
    };
  }

  isField(at: Spot): boolean {
    const { x, y } = this.pixelAt(at);
    const under = this.areas.filter((area) => area.left <= x && x <= area.right && area.top <= y && y <= area.bottom);
    return under.pop()?.isForTyping ?? false;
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
}

/** Setting a size clears the canvas and costs time, even when it is the same. */
function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
