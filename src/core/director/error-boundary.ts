/** Callbacks inside callbacks. It turns endless recursion into an error while the stack still has room to tidy up. */
const MAX_NESTING = 256;

/**
 * Holds back errors from game code until the engine has finished what it was doing. Operations nest: the outermost
 * one, usually the frame, throws the first error.
 */
export class ErrorBoundary {
  /** Runs once, as the last part of the outermost operation. */
  finale: (() => void) | null = null;
  #depth = 0;
  #first: { readonly error: unknown } | null = null;

  /** Whether an operation is under way. */
  get busy(): boolean {
    return this.#depth > 0;
  }

  run(operation: () => void): void {
    this.#enter(operation, undefined);
    if (this.busy) return;
    const { finale } = this;
    this.finale = null;
    if (finale !== null) this.#enter(finale, undefined);
    const first = this.#first;
    this.#first = null;
    if (first !== null) throw first.error;
  }

  /** Calls game code. Use it only inside `run`. Returns what that returned, or undefined if it threw. */
  call<T>(callback: (argument: T) => unknown, argument: T): unknown {
    if (this.#depth < MAX_NESTING) return this.#enter(callback, argument);
    return this.hold(new RangeError('Callbacks are nested too deeply: does one cause itself to be called again?'));
  }

  hold(error: unknown): void {
    this.#first ??= { error };
  }

  #enter<T>(work: (argument: T) => unknown, argument: T): unknown {
    this.#depth++;
    try {
      return work(argument);
    } catch (error) {
      return this.hold(error);
    } finally {
      this.#depth--;
    }
  }
}
