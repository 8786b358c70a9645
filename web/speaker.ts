// Keeps a little sound queued ahead of what is heard.

import type { Bytes } from "./bytes";
import type { Machine } from "./machine";

const AHEAD_SECONDS = 0.09;

export class Speaker {
  private context?: AudioContext;
  /** When the samples that were last asked for start, and end. */
  private from = 0;
  private until = 0;

  constructor(private machine: Machine) {
    // A browser allows sound only after a key or a touch.
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, () => {
        if (!("AudioContext" in globalThis)) return;
        // Otherwise an iPhone's silent switch mutes the page.
        const session = (navigator as { audioSession?: { type: string } }).audioSession;
        if (session) session.type = "playback";
        this.context ??= new AudioContext();
        void this.context.resume();
      });
    }
  }

  /** Asks for as much as is due. Unheard sound passes all the same. */
  ask(ticks: number): void {
    if (this.context?.state !== "running") {
      this.machine.post({ kind: "sound", rate: 6000, count: ticks * 100 });
      return;
    }
    const { currentTime, sampleRate } = this.context;
    const startSample = Math.round(Math.max(this.until, currentTime + 0.01) * sampleRate);
    const count = Math.round((currentTime + AHEAD_SECONDS) * sampleRate) - startSample;
    if (count > 0) {
      this.from = startSample / sampleRate;
      this.until = (startSample + count) / sampleRate;
      this.machine.post({ kind: "sound", rate: Math.round(sampleRate), count });
    }
  }

  play(bytes: Bytes): void {
    if (this.context?.state !== "running") return;
    const samples = new Float32Array(bytes.slice().buffer);
    const buffer = this.context.createBuffer(1, samples.length, this.context.sampleRate);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start(this.from);
  }
}
