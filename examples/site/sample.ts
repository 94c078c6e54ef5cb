// Runs the manual's sample that the address names.
import type { Director, DirectorOptions } from 'cacao2d';
import { startGame } from 'cacao2d/browser';

export interface Sample {
  readonly default: (director: Director) => Promise<void>;
  readonly options?: DirectorOptions;
}

/** The site's plugin puts an `import()` here for each sample. */
const SAMPLES: Record<string, () => Promise<Sample>> = {};

try {
  const name = location.hash.slice(1);
  if (!Object.hasOwn(SAMPLES, name)) throw new Error(`There is no sample "${name}"`);
  const { default: game, options } = await SAMPLES[name]();
  const { width = 1, height = 0 } = options?.designSize ?? {};
  if (height > width) frameElement?.classList.add('upright');
  globalThis.director = await startGame({ designSize: { width: 960, height: 640 }, background: 0x1c1230, ...options });
  await game(globalThis.director);
} catch (error) {
  document.body.textContent = `The sample could not start. ${error instanceof Error ? error.message : error}`;
  throw error;
}
