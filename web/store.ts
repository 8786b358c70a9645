// Keeps the home folder in IndexedDB. Tabs tell each other of every change. If two change one file
// at the same moment all the same, the later one is kept under another name.

import type { Bytes } from "./bytes";
import { notice } from "./words";

interface Stored {
  path: string;
  /** Missing once the file is removed. */
  bytes?: Bytes;
  /** New at each write. */
  mark: number;
}

const TABLE = "files";

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  readonly files = new Map<string, Stored>();
  /** Written, and not in the database. */
  private unsafe = new Set<Stored>();
  private ownMarks = new Set<number>();
  private database?: IDBDatabase;
  private channel?: BroadcastChannel;

  /** `onNews` hears of what is there at the start, and of other tabs' changes. */
  constructor(private onNews: (path: string, bytes?: Bytes) => void) {}

  get hasUnsafeWork(): boolean {
    return this.unsafe.size > 0;
  }

  async open(name: string): Promise<void> {
    try {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "path" });
      this.database = await result(opening);
      this.channel = new BroadcastChannel(name);
      this.channel.onmessage = (event: MessageEvent<Stored>) => this.take(event.data);
      const all: Stored[] = await result(this.database.transaction(TABLE).objectStore(TABLE).getAll());
      all.forEach((file) => this.take(file));
    } catch {
      this.warn();
    }
  }

  /** With no bytes, it removes the file. */
  put(path: string, bytes?: Bytes): void {
    const file: Stored = { path, bytes, mark: Math.random() };
    const known = this.files.get(path)?.mark;
    this.remember(file);
    this.unsafe.add(file);
    try {
      const transaction = this.database!.transaction(TABLE, "readwrite");
      const table = transaction.objectStore(TABLE);
      const reading: IDBRequest<Stored | undefined> = table.get(path);
      let theirs: Stored | undefined;
      reading.onsuccess = () => {
        const isOurs = (there: Stored): boolean => there.mark === known || this.ownMarks.has(there.mark);
        theirs = reading.result && !isOurs(reading.result) ? reading.result : undefined;
        if (theirs) return;
        if (bytes) table.put(file);
        else table.delete(path);
      };
      this.ownMarks.add(file.mark);
      transaction.oncomplete = () => this.settle(file, theirs);
      transaction.onabort = () => this.warn();
    } catch {
      this.warn();
    }
  }

  private settle(file: Stored, theirs?: Stored): void {
    this.unsafe.delete(file);
    if (!theirs) {
      this.channel?.postMessage(file);
      return;
    }
    this.take(theirs);
    if (file.bytes) {
      const copy = file.path.replace(/(\.[^./]*)?$/, `-${Date.now()}$1`);
      this.put(copy, file.bytes);
      this.onNews(copy, file.bytes);
      notice([
        `Another tab changed ${file.path} too. This tab's is kept as ${copy}.`,
        `${file.path} başka bir sekmede de değişti. Bu sekmedeki hâli ${copy} adıyla saklandı.`,
      ]);
    }
  }

  private remember(file: Stored): void {
    if (file.bytes) this.files.set(file.path, file);
    else this.files.delete(file.path);
  }

  private take(file: Stored): void {
    this.remember(file);
    this.onNews(file.path, file.bytes);
  }

  private warn(): void {
    notice([
      "This browser does not keep your files. Before you leave, press Files and download them.",
      "Bu tarayıcı dosyalarınızı saklamıyor. Ayrılmadan önce Dosyalar düğmesiyle onları indirin.",
    ]);
  }
}
