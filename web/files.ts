// Files in and out: dropping, choosing and downloading.

import { type Bytes, download } from "./bytes";
import { ONLY_HERE } from "./keeping";
import type { Machine } from "./machine";
import type { Store } from "./store";
import { button, byId, notice, say } from "./words";

const LARGEST_FILE = 256 << 20;

/** Of a folder, only what may be a task or an answer is read. The rest is only named. */
const READ_IN_FOLDER = /\.(rhai|txt|csv|html?|zip)$/i;

type Named = [name: string, file: File];

async function filesIn(entry: FileSystemEntry): Promise<Named[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))]];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Named[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return found;
    for (const inner of some) found.push(...(await filesIn(inner)));
  }
}

async function bringIn(files: Named[], machine: Machine): Promise<void> {
  let room = LARGEST_FILE;
  const read: [Named, ArrayBuffer][] = [];
  for (const [name, file] of files) {
    const part = name.includes("/") && !READ_IN_FOLDER.test(name) ? new Blob() : file;
    room -= part.size;
    const bytes = room >= 0 ? await part.arrayBuffer().catch(() => undefined) : undefined;
    if (!bytes) return notice([`${name} cannot be read, or the files are larger than 256 MB together.`, `${name} okunamıyor ya da dosyaların toplamı 256 MB'tan büyük.`]);
    read.push([[name, file], bytes]);
  }
  for (const [[name, file], bytes] of read) machine.post({ kind: "file", name, modified: Math.floor(file.lastModified) }, new Uint8Array(bytes));
  machine.post({ kind: "dropped" });
}

export async function takeDrop(dropped: DataTransfer, machine: Machine): Promise<void> {
  // The browser empties the list as soon as the event has been handled.
  const items = [...dropped.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files: Named[] = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) {
      const inside = await filesIn(entry).catch(() => undefined);
      if (!inside) return notice([`${entry.name} cannot be read. Zip it, and drop the zip.`, `${entry.name} okunamıyor. Sıkıştırıp zip dosyasını bırakın.`]);
      files.push(...inside);
    } else if (file) {
      files.push([file.name, file]);
    }
  }
  await bringIn(files, machine);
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
    void bringIn([...chooser.files!].map((file) => [file.name, file]), machine);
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
