// The WebSockets to a match's host. `src/web/sockets.rs` is the other half.

import type { Bytes } from "./bytes";
import type { Machine } from "./machine";

/** `src/platform/sockets/server.rs` marks the page that it serves. An exported game must not inherit that. */
const hostMark = document.getElementById("from-host");
hostMark?.remove();
export const isFromHost: boolean = hostMark !== null;

const SEAT = "bomba-seat";

function randomNumber(): number {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high % 2 ** 21) * 2 ** 32 + low;
}

/** What this tab keeps through a reload. A browser may refuse that. */
function kept(name: string, value?: string): string | null {
  try {
    if (value !== undefined) sessionStorage.setItem(name, value);
    return sessionStorage.getItem(name);
  } catch {
    return value ?? null;
  }
}

export class Sockets {
  private open = new Map<number, WebSocket>();

  constructor(private machine: Machine) {
    const token = Number(kept(SEAT) ?? kept(SEAT, String(randomNumber())));
    machine.post({ kind: "secrets", token, fresh: randomNumber() });
  }

  connect(link: number, address: string): void {
    const closed = (): void => this.machine.post({ kind: "socketClosed", link });
    try {
      const socket = new WebSocket(`ws://${address}/play`);
      socket.binaryType = "arraybuffer";
      socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => this.machine.post({ kind: "socketMessage", link }, new Uint8Array(data));
      socket.onclose = closed;
      this.open.set(link, socket);
    } catch {
      // A page from an https address may not open it.
      closed();
    }
  }

  send(link: number, bytes: Bytes): void {
    const socket = this.open.get(link);
    if (socket?.readyState === WebSocket.CONNECTING) socket.addEventListener("open", () => socket.send(bytes));
    else if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
  }

  close(link: number): void {
    this.open.get(link)?.close();
    this.open.delete(link);
  }
}
