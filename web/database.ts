// The home folder's table in IndexedDB, which all tabs share.
//
// A page that is unloading gets no answers, so a tab never reads before it writes. It puts each write
// beside the files, under a key of its own. A later transaction of any tab folds the writes in,
// against what is stored by then. That transaction is the lock.

import type { Bytes } from "./bytes";

export interface Stored {
  path: string;
  /** Missing once the file is removed. */
  bytes?: Bytes;
  /** New at each write. Those of one tab go up. */
  mark: number;
  /** Version 1 of the store has neither: the time in milliseconds, and the tab whose write it is. */
  modified?: number;
  tab?: string;
}

export interface Write {
  file: Stored;
  /** The stored version that the tab started from. */
  base?: Stored;
}

/** `undefined` where the two cannot be merged. */
export type Merger = (path: string, older: Bytes, newer: Bytes, base?: Bytes) => Bytes | undefined;

export interface Folded {
  /** What is stored now, for each path that was asked for or written. */
  files: Stored[];
  changed: string[];
  /** Where two versions could not be merged: the file, and the name that the later one got. */
  clashes: [string, string][];
}

const TABLE = "files";
const WRITES = ".writes/";
export const LOCKS = ".locks/";

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function completion(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

export function open(name: string): Promise<IDBDatabase> {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "path" });
  return result(opening);
}

export function readAll(database: IDBDatabase): Promise<Stored[]> {
  return result(database.transaction(TABLE).objectStore(TABLE).getAll());
}

/** All of them or none. It is under way when this returns, and needs no more of the page. */
export function putWrites(database: IDBDatabase, writes: Write[]): Promise<void> {
  const transaction = database.transaction(TABLE, "readwrite");
  const done = completion(transaction);
  try {
    for (const write of writes) {
      transaction.objectStore(TABLE).put({ path: `${WRITES}${write.file.tab}/${write.file.path}`, write });
    }
    transaction.commit?.();
  } catch {
    transaction.abort();
  }
  return done;
}

function areSame(a: Bytes, b: Bytes): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** The first of `name-2`, `name-3` and so on that is free, or has these bytes already. */
async function pathBeside(table: IDBObjectStore, path: string, bytes: Bytes): Promise<string> {
  for (let number = 2; ; number++) {
    const other = path.replace(/(\.[^./]*)?$/, `-${number}$1`);
    const there: Stored | undefined = await result(table.get(other));
    if (!there?.bytes || areSame(there.bytes, bytes)) return other;
  }
}

async function foldOne(table: IDBObjectStore, { file, base }: Write, merge: Merger, folded: Folded): Promise<void> {
  const there: Stored | undefined = await result(table.get(file.path));
  const isOwn = there?.tab === file.tab;
  folded.changed.push(file.path);
  if (there && isOwn && there.mark >= file.mark) return;
  if (!there?.bytes || isOwn || there.mark === base?.mark || file.path.startsWith(LOCKS)) {
    if (file.bytes) table.put(file);
    else table.delete(file.path);
    return;
  }
  // Another tab has changed the file meanwhile, so it is not removed, and not simply replaced.
  if (!file.bytes || areSame(there.bytes, file.bytes)) return;
  const bytes = merge(file.path, there.bytes, file.bytes, base?.bytes);
  const path = bytes ? file.path : await pathBeside(table, file.path, file.bytes);
  table.put({ path, bytes: bytes ?? file.bytes, mark: Math.random(), modified: file.modified } satisfies Stored);
  if (!bytes) {
    folded.changed.push(path);
    folded.clashes.push([file.path, path]);
  }
}

/** Folds in every tab's writes, and reads those files and the `wanted` ones, or else all. */
export async function fold(database: IDBDatabase, merge: Merger, wanted: string[] | "all"): Promise<Folded> {
  const transaction = database.transaction(TABLE, "readwrite");
  const table = transaction.objectStore(TABLE);
  const folded: Folded = { files: [], changed: [], clashes: [] };
  const work = async (): Promise<void> => {
    const range = IDBKeyRange.bound(WRITES, `${WRITES}\uffff`);
    const writes: { write: Write }[] = await result(table.getAll(range));
    for (const { write } of writes.sort((a, b) => a.write.file.mark - b.write.file.mark)) {
      await foldOne(table, write, merge, folded);
    }
    if (writes.length) table.delete(range);
    const read = async (path: string): Promise<Stored> => (await result(table.get(path))) ?? { path, mark: 0 };
    folded.files = await (wanted === "all"
      ? result(table.getAll())
      : Promise.all([...new Set([...wanted, ...folded.changed])].map(read)));
  };
  const orAbort = (error: unknown): never => {
    transaction.abort();
    throw error;
  };
  await Promise.all([completion(transaction), work().catch(orAbort)]);
  return folded;
}
