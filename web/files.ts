// Files in and out: dropping, choosing and downloading.

import { type Bytes, download } from "./bytes";
import { ONLY_HERE } from "./keeping";
import type { Machine } from "./machine";
import type { Store } from "./store";
import { button, byId, notice, say } from "./words";

const LARGEST_FILE = 256 << 20;

export async function bringIn(files: File[], machine: Machine): Promise<void> {
  for (const file of files) {
    const bytes = file.size <= LARGEST_FILE ? await file.arrayBuffer().catch(() => undefined) : undefined;
    if (bytes) {
      machine.post({ kind: "file", name: file.name, modified: Math.floor(file.lastModified), isAlone: files.length === 1 }, new Uint8Array(bytes));
    } else {
      notice([`${file.name} is a folder, or larger than 256 MB.`, `${file.name} bir klasör ya da 256 MB'tan büyük.`]);
    }
  }
}

function row(path: string, bytes: Bytes, store: Store, machine: Machine): HTMLElement {
  const item = document.createElement("li");
  const name = document.createElement("span");
  name.textContent = path;
  item.append(name);
  if (path.endsWith(".rhai")) {
    const link = (): void => {
      // The machine may have a question first, on its own screen.
      byId<HTMLDialogElement>("files").close();
      machine.post({ kind: "makeLink", path });
    };
    item.append(button(say(["Link", "Bağlantı"]), link));
  }
  const remove = (): void => {
    if (!confirm(say([`Delete ${path}?`, `${path} silinsin mi?`]))) return;
    machine.post({ kind: "delete", path });
    // A file that a tab has open stays.
    setTimeout(() => store.files.has(path) || item.remove(), 200);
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
  for (const path of [...store.files.keys()].filter((path) => !/(^|\/)\./.test(path)).sort()) {
    list.append(row(path, store.files.get(path)!.bytes!, store, machine));
  }
  if (!list.children.length) list.textContent = say(["You have no files yet.", "Henüz dosyanız yok."]);
  const actions = document.createElement("nav");
  actions.append(
    button(say(["Bring files in", "Dosya ekle"]), () => chooser.click()),
    button(say(["Download all", "Tümünü indir"]), () => machine.post({ kind: "zip" })),
    button(say(["Close", "Kapat"]), () => dialog.close()),
  );
  dialog.replaceChildren(actions, list, say(ONLY_HERE), chooser);
  dialog.showModal();
}
