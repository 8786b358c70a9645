// Enlarges the picture within its frame, since a phone shows 80 columns very small.

const MOST_ZOOM = 4;
const STEPS = [1, 2, 3];
/** A frame that is lower than this has a phone's keyboard below it. */
const LOW_FRAME = 280;
/** The caret stays this far inside the frame, in the page's pixels. */
const CARET_MARGIN = 40;

export interface Spot {
  x: number;
  y: number;
}

export class Zoom {
  private scale = 1;
  /** The scale that was last chosen for the user. */
  private fitted?: number;
  /** From the frame's middle to the picture's. */
  private shift: Spot = { x: 0, y: 0 };

  constructor(
    private frame: HTMLElement,
    private picture: HTMLElement,
  ) {
    new ResizeObserver(() => this.fit()).observe(frame);
  }

  /** Goes to the next size, and from the largest back to the whole picture. */
  step(): void {
    this.scale = STEPS.find((step) => step > this.scale + 0.01) ?? 1;
    // Text starts at the top left.
    this.shift = { x: Infinity, y: Infinity };
    this.apply();
  }

  /** Two fingers have spread by `factor`, and their middle has moved. */
  pinch(factor: number, from: Spot, to: Spot): void {
    const scale = Math.min(MOST_ZOOM, Math.max(1, this.scale * factor));
    const box = this.frame.getBoundingClientRect();
    const along = (shift: number, from: number, to: number, middle: number): number =>
      to - middle - ((from - middle - shift) * scale) / this.scale;
    this.shift = {
      x: along(this.shift.x, from.x, to.x, box.left + box.width / 2),
      y: along(this.shift.y, from.y, to.y, box.top + box.height / 2),
    };
    this.scale = scale;
    this.apply();
  }

  /** Brings a point of the page into view. */
  reveal(at: Spot): void {
    const box = this.frame.getBoundingClientRect();
    const step = (at: number, low: number, high: number): number =>
      Math.max(0, low + CARET_MARGIN - at) - Math.max(0, at - high + CARET_MARGIN);
    this.shift.x += step(at.x, box.left, box.right);
    this.shift.y += step(at.y, box.top, box.bottom);
    this.apply();
  }

  /** The whole picture would be too small to read above a keyboard, so there it fills the width. */
  private fit(): void {
    const isLow = this.frame.clientHeight < LOW_FRAME && document.body.classList.contains("typing");
    if (isLow && (this.scale === 1 || this.scale === this.fitted)) {
      this.scale = this.fitted = Math.min(MOST_ZOOM, this.frame.clientWidth / (this.picture.offsetWidth || 1));
      this.shift = { x: Infinity, y: Infinity };
    } else if (!isLow && this.scale === this.fitted) {
      this.scale = 1;
    }
    this.apply();
  }

  private apply(): void {
    const within = (shift: number, own: number, room: number): number => {
      const spare = Math.max(0, (own * this.scale - room) / 2);
      return Math.min(spare, Math.max(-spare, shift));
    };
    const { frame, picture } = this;
    this.shift = {
      x: within(this.shift.x, picture.offsetWidth, frame.clientWidth),
      y: within(this.shift.y, picture.offsetHeight, frame.clientHeight),
    };
    picture.style.transform = this.scale === 1 ? "" : `translate(${this.shift.x}px, ${this.shift.y}px) scale(${this.scale})`;
    picture.style.imageRendering = this.scale === 1 ? "" : "pixelated";
  }
}
