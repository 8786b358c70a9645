// Links that carry a script. `src/storage/exchange/link.rs` has their form.

import type { Machine } from "./machine";
import { type Words, notice, say } from "./words";

function address(): string {
  return location.href.split("#")[0];
}

export function openLink(machine: Machine): void {
  const link = new URLSearchParams(location.hash.slice(1));
  const [game, script] = [link.get("game"), link.get("script")];
  if (game !== null) machine.post({ kind: "openLink", packed: game, scriptName: null });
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
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const question: Words = isLocal
    ? ["This link opens only on this computer:", "Bu bağlantı yalnızca bu bilgisayarda açılır:"]
    : ["Copy this link:", "Bu bağlantıyı kopyalayın:"];
  // Not in the middle of the machine's step.
  setTimeout(() => prompt(say(question), `${address()}#${ending}`));
}
