// A browser may clear its store, and Safari does after seven days without a visit. So once there is
// work to lose, the page asks to be spared, and tells the user how to keep it.

import { type Words, button, byId, say } from "./words";

const WORK = /^(scripts|answers|art)\/|^progress\.ron$/;

export const ONLY_HERE: Words = [
  "These files are only in this browser, which may clear them. Download all keeps them.",
  "Bu dosyalar yalnızca bu tarayıcıda duruyor ve silinebilir. Saklamak için Tümünü indir'e basın.",
];
const HOW_TO_KEEP: Words = [
  "Your work is only in this browser, which may clear it. To keep it, press Files and then Download all.",
  "Çalışmalarınız yalnızca bu tarayıcıda duruyor ve silinebilir. Saklamak için Dosyalar'a, sonra Tümünü indir'e basın.",
];

let hasAsked = false;

export async function noteWritten(path: string, isGame: boolean): Promise<void> {
  if (hasAsked || !(isGame ? path.includes("/data/") : WORK.test(path))) return;
  hasAsked = true;
  // A page on plain http has no `storage`.
  const isSpared = await navigator.storage?.persist().catch(() => false);
  // An exported game has no Files button.
  if (isSpared || isGame) return;
  const advice = byId("advice");
  advice.replaceChildren(say(HOW_TO_KEEP), button("×", () => (advice.hidden = true)));
  advice.hidden = false;
}
