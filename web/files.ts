// Files in and out: dropping, choosing, downloading, and links that carry a script.

import { type Bytes, download, fromBase64, toBase64 } from "./bytes";
import type { Machine } from "./machine";
import type { Store } from "./store";
import { button, byId, notice, say } from "./words";

/** In bytes. Chat programs cut longer links. */
const LARGEST_LINKED = 6000;
const LARGEST_FILE = 256 << 20;

export async function bringIn(files: File[], machine: Machine): Promise<void> {
  for (const file of files) {
    const bytes = file.size <= LARGEST_FILE ? await file.arrayBuffer().catch(() => undefined) : undefined;
    if (bytes) {
      machine.post(`${files.length === 1 ? "open" : "bring"} ${file.name}`, new Uint8Array(bytes));
    } else {
      notice([`${file.name} is a folder, or larger than 256 MB.`, `${file.name} bir klasör ya da 256 MB'tan büyük.`]);
    }
  }
}

export function openLink(machine: Machine): void {
  const link = new URLSearchParams(location.hash.slice(1));
  const script = link.get("script");
  if (script === null) return;
  try {
    const name = (link.get("name") ?? "link").replace(/[^\p{L}\p{N}_-]/gu, "").slice(0, 40);
    // A stock script's name must not be taken, or the link would change the user's games.
    machine.post(`link link-${name}.rhai`, fromBase64(script.replaceAll("-", "+").replaceAll("_", "/")));
  } catch {
    notice(["The link is cut short or damaged.", "Bağlantı eksik ya da bozuk."]);
  }
  history.replaceState(null, "", location.href.split("#")[0]);
}

function linkTo(path: string, bytes: Bytes): string {
  const name = encodeURIComponent(path.replace(/^.*\/|\.rhai$/g, ""));
  const script = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.split("#")[0]}#name=${name}&script=${script}`;
}

function row(path: string, bytes: Bytes, machine: Machine): HTMLElement {
  const item = document.createElement("li");
  const name = document.createElement("span");
  name.textContent = path;
  item.append(name);
  if (path.endsWith(".rhai") && bytes.length <= LARGEST_LINKED) {
    const question = say(["Copy this link:", "Bu bağlantıyı kopyalayın:"]);
    item.append(button(say(["Link", "Bağlantı"]), () => prompt(question, linkTo(path, bytes))));
  }
  const remove = (): void => {
    if (!confirm(say([`Delete ${path}?`, `${path} silinsin mi?`]))) return;
    machine.post(`remove ${path}`);
    item.remove();
  };
  item.append(button(say(["Download", "İndir"]), () => download(path, bytes)), button(say(["Delete", "Sil"]), remove));
  return item;
}

export function showFiles(store: Store, machine: Machine): void {
  const dialog = byId<HTMLDialogElement>("files");
  const chooser = document.createElement("input");
  chooser.type = "file";
  chooser.multiple = chooser.hidden = true;
  chooser.onchange = () => {
    void bringIn([...chooser.files!], machine);
    dialog.close();
  };
  const list = document.createElement("ul");
  for (const path of [...store.files.keys()].sort()) {
    list.append(row(path, store.files.get(path)!.bytes!, machine));
  }
  if (!list.children.length) list.textContent = say(["You have no files yet.", "Henüz dosyanız yok."]);
  const actions = document.createElement("nav");
  actions.append(
    button(say(["Bring files in", "Dosya ekle"]), () => chooser.click()),
    button(say(["Download all", "Tümünü indir"]), () => machine.post("zip")),
    button(say(["Close", "Kapat"]), () => dialog.close()),
  );
  dialog.replaceChildren(actions, list, chooser);
  dialog.showModal();
}
