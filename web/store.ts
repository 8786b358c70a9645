// This tab's view of the home folder, and keeping it in step with the database and the other tabs.

import type { Bytes } from "./bytes";
import { type Folded, type Merger, type Stored, type Write, fold, open, putWrites, readAll } from "./database";
import { notice, withdraw } from "./words";
import type { Words } from "./words";

const FIRST_RETRY_MILLIS = 200;
const LONGEST_RETRY_MILLIS = 5000;
/** One failure may pass, so the user hears only of more. */
const FAILURES_BEFORE_WARNING = 3;
const NOT_KEPT: Words = [
  "This browser does not keep your files. Before you leave, press Files and download them.",
  "Bu tarayıcı dosyalarınızı saklamıyor. Ayrılmadan önce Dosyalar düğmesiyle onları indirin.",
];

export class Store {
  /** As the machine sees them. */
  readonly files = new Map<string, Stored>();
  /** As the database had them when this tab last took them. */
  private known = new Map<string, Stored>();
  /** The newest write of each file, until the database has it. */
  private unsafe = new Map<string, Write>();
  private underWay = new Set<Write>();
  /** The files to read at the next fold. */
  private wanted = new Set<string>();
  private isFolding = false;
  private lastMark = 0;
  private failures = 0;
  private retry?: number;
  private database?: IDBDatabase;
  private channel?: BroadcastChannel;

  /** `onNews` hears of what is there at the start, and of other tabs' changes. */
  constructor(
    private name: string,
    private tab: string,
    private merge: Merger,
    private onNews: (file: Stored) => void,
  ) {}

  /** Whether leaving now would lose something. A write that is under way needs no more of the page. */
  get hasUnsafeWork(): boolean {
    return this.unsafe.size > 0 && this.failures > 0;
  }

  async open(): Promise<void> {
    this.channel = new BroadcastChannel(this.name);
    this.channel.onmessage = ({ data }: MessageEvent<string[] | Stored>) => {
      // A tab of release 2 sends the file itself.
      void this.settle(Array.isArray(data) ? data : [data.path]);
    };
    await this.connect();
    if (!this.database) notice(NOT_KEPT);
  }

  /** With no bytes, it removes the file. `commit` sends it. */
  put(path: string, bytes?: Bytes, modified?: number): void {
    this.lastMark = Math.max(this.lastMark + 0.01, Date.now());
    const file: Stored = { path, bytes, modified, mark: this.lastMark, tab: this.tab };
    this.unsafe.set(path, { file, base: this.known.get(path) });
    remember(this.files, file);
  }

  /** Sends all that is not in the database yet, in one transaction. */
  commit(): void {
    const writes = [...this.unsafe.values()].filter((write) => !this.underWay.has(write));
    if (writes.length && this.database) void this.send(this.database, writes);
  }

  /** Takes in the files of another database that this one lacks, once. That one stays as it is. */
  async inherit(name: string): Promise<void> {
    const receipt = `.inherited/${name}`;
    if (this.files.has(receipt)) return;
    const old = await open(name);
    for (const file of await readAll(old)) {
      if (this.files.has(file.path)) continue;
      this.put(file.path, file.bytes, file.modified);
      this.onNews(file);
    }
    old.close();
    this.put(receipt, new Uint8Array());
    this.commit();
  }

  private async connect(): Promise<void> {
    try {
      const database = await open(this.name);
      database.onclose = database.onversionchange = () => this.fail(database);
      const folded = await fold(database, this.merge, "all");
      // The browser may have emptied it while it was closed.
      const stored = new Set(folded.files.map((file) => file.path));
      const lost = [...this.files.values()].filter((file) => !stored.has(file.path));
      lost.forEach((file) => this.put(file.path, file.bytes, file.modified));
      this.database = database;
      this.take(folded);
      this.commit();
    } catch {
      this.fail();
    }
  }

  private async send(database: IDBDatabase, writes: Write[]): Promise<void> {
    writes.forEach((write) => this.underWay.add(write));
    try {
      await putWrites(database, writes);
    } catch {
      return this.fail(database);
    } finally {
      writes.forEach((write) => this.underWay.delete(write));
    }
    for (const write of writes.filter((write) => this.unsafe.get(write.file.path) === write)) {
      this.unsafe.delete(write.file.path);
    }
    this.failures = 0;
    withdraw(NOT_KEPT);
    await this.settle(writes.map((write) => write.file.path));
  }

  /** Folds the writes in, and takes what these files hold then. */
  private async settle(paths: string[]): Promise<void> {
    paths.forEach((path) => this.wanted.add(path));
    const database = this.database;
    if (this.isFolding || !database || !this.wanted.size) return;
    const wanted = [...this.wanted];
    this.wanted.clear();
    this.isFolding = true;
    try {
      this.take(await fold(database, this.merge, wanted));
    } catch {
      wanted.forEach((path) => this.wanted.add(path));
      this.fail(database);
    }
    this.isFolding = false;
    await this.settle([]);
  }

  private take({ files, changed, clashes }: Folded): void {
    // A newer write of this tab's is still to be folded in, and its own result will come.
    const isAwaited = (file: Stored): boolean => this.unsafe.has(file.path) || this.wanted.has(file.path);
    for (const file of files.filter((file) => !isAwaited(file))) {
      const isNews = file.bytes ? file.mark !== this.files.get(file.path)?.mark : this.files.has(file.path);
      remember(this.known, file);
      remember(this.files, file);
      if (isNews) this.onNews(file);
    }
    if (changed.length) this.channel?.postMessage(changed);
    for (const [path, copy] of clashes) {
      notice([
        `Two tabs changed ${path} at once. The later version is kept as ${copy}.`,
        `${path} iki sekmede aynı anda değişti. Sonraki hâli ${copy} adıyla saklandı.`,
      ]);
    }
  }

  /** Whatever the cause, the database is opened afresh, and all that it lacks is written again. */
  private fail(database?: IDBDatabase): void {
    if (database && database !== this.database) return;
    database?.close();
    this.database = undefined;
    if (++this.failures >= FAILURES_BEFORE_WARNING) notice(NOT_KEPT);
    clearTimeout(this.retry);
    const wait = this.failures === 1 ? 0 : FIRST_RETRY_MILLIS * 2 ** (this.failures - 2);
    this.retry = setTimeout(() => void this.connect().then(() => this.settle([])), Math.min(wait, LONGEST_RETRY_MILLIS));
  }
}

function remember(files: Map<string, Stored>, file: Stored): void {
  if (file.bytes) files.set(file.path, file);
  else files.delete(file.path);
}
