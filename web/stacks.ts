// Switches between the app's stack and the scripts' stacks, with JavaScript Promise Integration.
// `src/web/stacks.rs` is the other half.

interface PromiseIntegration {
  Suspending: new (call: (top: number) => Promise<unknown>) => WebAssembly.ImportValue;
  promising(call: () => void): () => Promise<void>;
}

const SUSPENDED = 0;
const ENDED = 1;
const OVERFLOWED = 2;

const integration = WebAssembly as unknown as PromiseIntegration;
export const canSuspend: boolean = "Suspending" in WebAssembly;

/** An export that may be suspended, where the browser can do that. */
export function suspendable(call: () => void): () => Promise<void> {
  return canSuspend ? integration.promising(call) : async () => call();
}

export class Stacks {
  /** Rust keeps its local variables in memory, below this. Each stack needs its own. */
  private pointer!: WebAssembly.Global;
  private runScript!: () => Promise<void>;
  private runNested!: () => Promise<void>;
  /** A stack is known by its top. */
  private wakers = new Map<number, () => void>();
  private running = 0;
  private wakeApp: (outcome: number) => void = () => {};

  imports(): WebAssembly.ModuleImports {
    if (!canSuspend) {
      return { resume_stack: () => ENDED, suspend_stack: () => {}, nest_stack: () => {} };
    }
    return {
      resume_stack: new integration.Suspending((top) => this.resume(top)),
      suspend_stack: new integration.Suspending(() => this.suspend()),
      nest_stack: new integration.Suspending(() => this.nest()),
    };
  }

  attach(exports: WebAssembly.Exports): void {
    this.pointer = exports.__stack_pointer as WebAssembly.Global;
    this.runScript = suspendable(exports.run_script as () => void);
    this.runNested = suspendable(exports.run_nested as () => void);
  }

  private async resume(top: number): Promise<number> {
    const own: number = this.pointer.value;
    const wake = this.wakers.get(top) ?? (() => this.start(top));
    this.wakers.delete(top);
    this.running = top;
    const outcome = await new Promise<number>((wakeApp) => {
      this.wakeApp = wakeApp;
      wake();
    });
    this.pointer.value = own;
    return outcome;
  }

  private start(top: number): void {
    this.pointer.value = top;
    // Firefox calls an overflow an InternalError.
    const isOverflow = (error: Error): boolean => ["RangeError", "InternalError"].includes(error.name);
    this.runScript().then(
      () => this.wakeApp(ENDED),
      (error: Error) => this.wakeApp(isOverflow(error) ? OVERFLOWED : ENDED),
    );
  }

  /** A deep recursion goes on here. The wait lets the full stack be put aside first. */
  private async nest(): Promise<void> {
    await Promise.resolve();
    await this.runNested();
  }

  private async suspend(): Promise<void> {
    const own: number = this.pointer.value;
    await new Promise<void>((wake) => {
      this.wakers.set(this.running, wake);
      this.wakeApp(SUSPENDED);
    });
    this.pointer.value = own;
  }
}
