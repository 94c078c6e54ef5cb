/** Settles as the work does, or resolves with `fallback` once that many milliseconds of real time have passed. */
export function withTimeLimit<T, F>(work: Promise<T>, milliseconds: number, fallback: F): Promise<T | F> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds, fallback);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
