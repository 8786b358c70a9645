// Links that carry a script, a match or an invitation. `src/storage/exchange/link.rs` and `src/net/` have their forms.

import type { Machine } from "./machine";
import { isFromHost } from "./sockets";
import { type Words, notice, say } from "./words";

function address(): string {
  return location.href.split("#")[0];
}

function isLocal(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

export function openLink(machine: Machine): void {
  const link = new URLSearchParams(location.hash.slice(1));
  const [game, script] = [link.get("game"), link.get("script")];
  // An invitation stays in the address, so that a reload comes back to the match.
  if (isFromHost && (link.has("join") || !location.hash)) return machine.post({ kind: "join", address: `${location.hostname}:${location.port || 80}`, code: link.get("join") });
  if (link.has("match")) machine.post({ kind: "openLetter", words: location.hash });
  else if (game !== null) machine.post({ kind: "openLink", packed: game, scriptName: null });
  else if (script !== null) machine.post({ kind: "openLink", packed: script, scriptName: link.get("name") ?? "link" });
  else return;
  history.replaceState(null, "", address());
}

/** `ending` is what follows the `#`. */
export function showLink(ending: string): void {
  if (!location.protocol.startsWith("http")) {
    return notice([
      "This page is a file on your disk, so a link to it would not open at your friend's. Send a cartridge or a page: Alt+K or Alt+W in the editor.",
      "Bu sayfa diskinizdeki bir dosya; bağlantısı arkadaşınızda açılmaz. Kartuş ya da web sayfası gönderin: düzenleyicide Alt+K ya da Alt+W.",
    ]);
  }
  const question: Words = isLocal()
    ? ["This link opens only on this computer:", "Bu bağlantı yalnızca bu bilgisayarda açılır:"]
    : ["Copy this link:", "Bu bağlantıyı kopyalayın:"];
  // Not in the middle of the machine's step.
  setTimeout(() => prompt(say(question), `${address()}#${ending}`));
}

/** Where the page has no address that a friend could open, the match goes as a text to paste. */
export function showLetter(ending: string): void {
  const isPublic = location.protocol.startsWith("http") && !isLocal() && !isFromHost;
  const question: Words = ["Copy this, and send it to your friend:", "Bunu kopyalayıp arkadaşınıza gönderin:"];
  setTimeout(() => prompt(say(question), `${isPublic ? address() : "bomba"}#${ending}`));
}
