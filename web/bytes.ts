// Bytes as text, and back.

export type Bytes = Uint8Array<ArrayBuffer>;

export const NOTHING: Bytes = new Uint8Array();

export function encoded(text: string): Bytes {
  return new TextEncoder().encode(text);
}

export function decoded(bytes: Bytes): string {
  return new TextDecoder().decode(bytes);
}

export function fromBase64(text: string): Bytes {
  // Where the browser has its own, that is many times as fast.
  const own = (Uint8Array as { fromBase64?: (text: string) => Bytes }).fromBase64;
  return own ? own(text) : Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

export function download(name: string, bytes: Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name.slice(name.lastIndexOf("/") + 1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
