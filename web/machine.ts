// The module, and the messages that go to it and come from it. `src/web/page.rs` is the other half.

import { type Bytes, NOTHING, decoded, encoded } from "./bytes";
import type { Chord, Input, ToModule, ToPage } from "./messages";
import { Stacks, suspendable } from "./stacks";

/** A reader for each kind of message. The bytes are good only during the call. */
export type Readers = {
  [Kind in Exclude<ToPage["kind"], "merged">]: (message: Extract<ToPage, { kind: Kind }>, bytes: Bytes) => void;
};

type Packed = [json: Bytes, bytes: Bytes];

/** Half of a character can come from a paste, and JSON would spell it in a way that Rust refuses. */
function wellFormed(_: string, value: unknown): unknown {
  return typeof value === "string" ? decoded(encoded(value)) : value;
}

function packed(message: ToModule, bytes: Bytes): Packed {
  return [encoded(JSON.stringify(message, wellFormed) + "\0"), bytes];
}

/** A key with nothing held. */
export function plainChord(name: string): Chord {
  return { name, ctrl: false, alt: false, shift: false, isDotless: false };
}

export class Machine {
  readers?: Readers;
  private waiting: Packed[] = [];
  /** So many of them, at the front, have jumped the queue. */
  private urgent = 0;
  private merged?: Bytes;
  private runMerge!: () => void;
  private memory!: WebAssembly.Memory;
  private run!: () => Promise<void>;

  async load(module: Bytes): Promise<void> {
    const stacks = new Stacks();
    const page = {
      ...stacks.imports(),
      message_length: (): number => (this.waiting.length ? this.waiting[0][0].length + this.waiting[0][1].length : 0),
      take_message: (into: number): void => this.takeMessage(into),
      send_message: (json: number, jsonLength: number, bytes: number, length: number): void =>
        this.read(JSON.parse(decoded(this.view(json, jsonLength))), this.view(bytes, length)),
      milliseconds: (): number => performance.now(),
    };
    const stream = new Blob([module]).stream().pipeThrough(new DecompressionStream("gzip"));
    const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
    const { instance } = await WebAssembly.instantiateStreaming(response, { page });
    stacks.attach(instance.exports);
    this.memory = instance.exports.memory as WebAssembly.Memory;
    this.run = suspendable(instance.exports.step as () => void);
    this.runMerge = instance.exports.merge as () => void;
  }

  post(message: ToModule, bytes: Bytes = NOTHING): void {
    this.waiting.push(packed(message, bytes));
  }

  input(input: Input): void {
    this.post({ kind: "input", input });
  }

  /** For news of the files. A key that is still waiting must act on the files as they are now. */
  postFirst(message: ToModule, bytes: Bytes = NOTHING): void {
    this.waiting.splice(this.urgent++, 0, packed(message, bytes));
  }

  /** One file from two tabs' versions of it, where its kind allows that. Never during a step. */
  merge(path: string, older: Bytes, newer: Bytes, base?: Bytes): Bytes | undefined {
    const { waiting, urgent } = this;
    this.waiting = (base ? [older, newer, base] : [older, newer]).map((bytes) => packed({ kind: "version", path }, bytes));
    this.runMerge();
    const { merged } = this;
    Object.assign(this, { waiting, urgent, merged: undefined });
    return merged;
  }

  /** Lets it answer all that was posted. One step must end before the next starts. */
  step(): Promise<void> {
    return this.run();
  }

  private read(message: ToPage, bytes: Bytes): void {
    if (message.kind === "merged") {
      this.merged = bytes.slice();
      return;
    }
    const reader = this.readers?.[message.kind] as ((message: ToPage, bytes: Bytes) => void) | undefined;
    if (!reader) throw new Error(`nothing reads the message "${message.kind}"`);
    reader(message, bytes);
  }

  private view(start: number, length: number): Bytes {
    // An address comes as a signed number.
    return new Uint8Array(this.memory.buffer, start >>> 0, length);
  }

  private takeMessage(into: number): void {
    const [json, bytes] = this.waiting.shift()!;
    this.urgent = Math.max(0, this.urgent - 1);
    const room = this.view(into, json.length + bytes.length);
    room.set(json);
    room.set(bytes, json.length);
  }
}
