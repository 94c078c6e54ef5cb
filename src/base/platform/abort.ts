/** The part of the standard `AbortSignal` that loading needs. */
export interface LoadSignal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** The part of the standard `AbortController` that loading needs. */
export interface LoadController {
  readonly signal: LoadSignal;
  abort(reason: unknown): void;
}

export const createController = (): LoadController => new AbortController();
