// Tells when another tab has closed, so that its unsaved text and its match can be offered.
//
// Each tab holds a Web Lock for as long as it lives. A page on plain http has no locks, so there the
// tabs answer a roll call.

const PREFIX = "bomba-tab-";
/** An open tab answers well within this, and one that is being reloaded lets go of its lock. */
const ANSWER_MILLIS = 400;

type Call = [word: "anyone" | "here" | "leaving", tab: string];

export class Tabs {
  readonly own = Math.random().toString(36).slice(2);
  private watched = new Map<string, Promise<void>>();
  private answered = new Set<string>();
  private channel = new BroadcastChannel(PREFIX);
  private locks: LockManager | undefined = navigator.locks;

  constructor(private onClosed: (tab: string) => void) {
    this.channel.onmessage = ({ data: [word, tab] }: MessageEvent<Call>) => {
      if (word === "anyone" && tab === this.own) this.call(["here", tab]);
      if (word === "here") this.answered.add(tab);
      if (word === "leaving") onClosed(tab);
    };
    addEventListener("pagehide", (event) => event.persisted || this.call(["leaving", this.own]));
    this.locks?.request(PREFIX + this.own, () => new Promise(() => {})).catch(() => (this.locks = undefined));
  }

  /** Looks out for the tab's end from now on. */
  watch(tab: string): void {
    if (tab && tab !== this.own && !this.watched.has(tab)) this.watched.set(tab, this.ask(tab));
  }

  /** Waits until it is known which of the watched tabs are open. */
  async settled(): Promise<void> {
    await Promise.all(this.watched.values());
  }

  private call(call: Call): void {
    this.channel.postMessage(call);
  }

  private ask(tab: string): Promise<void> {
    return new Promise((resolve) => {
      const closed = (): void => {
        this.onClosed(tab);
        resolve();
      };
      // A file on the disk may be refused its locks.
      this.locks?.request(PREFIX + tab, { mode: "shared" }, closed).catch(() => (this.locks = undefined));
      this.call(["anyone", tab]);
      setTimeout(() => (this.locks || this.answered.has(tab) ? resolve() : closed()), ANSWER_MILLIS);
    });
  }
}
