interface Port {
  onmessage: (() => void) | null;
  postMessage(message: null): void;
  close(): void;
}

/** What Node and browsers offer. The simulation compiles with the types of neither. */
interface TaskSources {
  readonly setImmediate?: (callback: () => void) => unknown;
  readonly MessageChannel: new () => { readonly port1: Port; readonly port2: Port };
}

/** Resolves when every promise that can continue has done so, however long its chain. */
export function nextTask(): Promise<void> {
  const { setImmediate, MessageChannel } = globalThis as unknown as TaskSources;
  return new Promise((resolve) => {
    if (setImmediate !== undefined) {
      setImmediate(resolve);
      return;
    }
    // A browser would hold `setTimeout` back by 4 ms.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
