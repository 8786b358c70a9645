// The module, and the letters that go to it and come from it. `src/web/page.rs` is the other half.

import { type Bytes, NOTHING, decoded, encoded } from "./bytes";
import { Stacks, suspendable } from "./stacks";

/** `rest` is the line without its first word. The bytes are good only during the call. */
export type Reader = (rest: string, bytes: Bytes) => void;

type Letter = [line: Bytes, bytes: Bytes];

export class Machine {
  readonly readers: Record<string, Reader> = {};
  private letters: Letter[] = [];
  /** So many of them, at the front, have jumped the queue. */
  private firstLetters = 0;
  private runMerge!: () => void;
  private memory!: WebAssembly.Memory;
  private run!: () => Promise<void>;

  async load(packed: Bytes): Promise<void> {
    const stacks = new Stacks();
    const page = {
      ...stacks.imports(),
      letter_length: (): number => (this.letters.length ? this.letters[0][0].length + this.letters[0][1].length : 0),
      take_letter: (into: number): void => this.takeLetter(into),
      send_letter: (line: number, lineLength: number, bytes: number, length: number): void => {
        const [word, ...rest] = decoded(this.view(line, lineLength)).split(" ");
        this.readers[word](rest.join(" "), this.view(bytes, length));
      },
      milliseconds: (): number => performance.now(),
    };
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
    const { instance } = await WebAssembly.instantiateStreaming(response, { page });
    stacks.attach(instance.exports);
    this.memory = instance.exports.memory as WebAssembly.Memory;
    this.run = suspendable(instance.exports.step as () => void);
    this.runMerge = instance.exports.merge as () => void;
  }

  post(line: string, bytes: Bytes = NOTHING): void {
    this.letters.push([encoded(line + "\0"), bytes]);
  }

  /** For news of the files. A key that is still waiting must act on the files as they are now. */
  postFirst(line: string, bytes: Bytes = NOTHING): void {
    this.letters.splice(this.firstLetters++, 0, [encoded(line + "\0"), bytes]);
  }

  /** One file from two tabs' versions of it, where its kind allows that. Never during a step. */
  merge(path: string, older: Bytes, newer: Bytes, base?: Bytes): Bytes | undefined {
    const { letters, firstLetters } = this;
    let merged: Bytes | undefined;
    this.readers.merged = (_, bytes) => (merged = bytes.slice());
    this.letters = (base ? [older, newer, base] : [older, newer]).map((bytes) => [encoded(path + "\0"), bytes]);
    this.runMerge();
    Object.assign(this, { letters, firstLetters });
    return merged;
  }

  /** Lets it answer all that was posted. One step must end before the next starts. */
  step(): Promise<void> {
    return this.run();
  }

  private view(start: number, length: number): Bytes {
    // An address comes as a signed number.
    return new Uint8Array(this.memory.buffer, start >>> 0, length);
  }

  private takeLetter(into: number): void {
    const [line, bytes] = this.letters.shift()!;
    this.firstLetters = Math.max(0, this.firstLetters - 1);
    const room = this.view(into, line.length + bytes.length);
    room.set(line);
    room.set(bytes, line.length);
  }
}
