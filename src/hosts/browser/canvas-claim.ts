// One game at a time draws on a canvas. The claim is an attribute, so other copies of the engine see it too.

const IN_USE = 'data-cacao2d';
const RELEASED = 'cacao2dReleased';
/** Milliseconds for which a start waits for the canvas's last game to end. */
const LONGEST_WAIT = 3000;

const isClaimed = (canvas: HTMLCanvasElement): boolean => canvas.hasAttribute(IN_USE);

/** Returns the function that releases the canvas. */
export function claim(canvas: HTMLCanvasElement): () => void {
  if (isClaimed(canvas)) throw new Error('Another game is running on this canvas: end it first');
  canvas.toggleAttribute(IN_USE, true);
  return () => {
    canvas.removeAttribute(IN_USE);
    canvas.dispatchEvent(new Event(RELEASED));
  };
}

/**
 * Calls `start` as soon as the canvas is free, or when the wait is over. React's StrictMode starts a second game before
 * the first one's promise has settled, and so before its clean-up can end it.
 */
export async function whenFree<T>(canvas: HTMLCanvasElement | undefined, start: () => T): Promise<T> {
  if (canvas === undefined || !isClaimed(canvas)) return start();
  const deadline = AbortSignal.timeout(LONGEST_WAIT);
  // Several starts may be waiting. The earliest gets the canvas, and the others wait on.
  while (isClaimed(canvas) && !deadline.aborted) {
    await new Promise((resolve) => {
      canvas.addEventListener(RELEASED, resolve, { once: true, signal: deadline });
      deadline.addEventListener('abort', resolve);
    });
  }
  return start();
}
