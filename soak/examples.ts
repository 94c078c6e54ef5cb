import type { Director, DirectorOptions, Game } from 'cacao2d';
import type { WallpaperOptions } from 'cacao2d/wallpaper';
import { EXAMPLES, loadExample } from '../examples/gallery/catalog.js';

export interface Subject {
  readonly id: string;
  readonly game: Game;
  /** As the gallery starts it. */
  readonly options: DirectorOptions | WallpaperOptions;
  readonly isWallpaper: boolean;
}

export const EXAMPLE_IDS: readonly string[] = EXAMPLES.map(({ id }) => id);

const MOST_STRESS_SPRITES = 4000;

export async function loadSubject(id: string): Promise<Subject> {
  const example = EXAMPLES.find((each) => each.id === id);
  if (example === undefined) throw new Error(`There is no example "${id}". There are: ${EXAMPLE_IDS.join(', ')}`);
  const { default: game, options: own, wallpaperOptions } = (await loadExample(example)).game;
  const options = wallpaperOptions ?? own ?? { designSize: { width: 960, height: 640 } };
  return { id, game, options, isWallpaper: wallpaperOptions !== undefined };
}

/** Each example gets other moves, whichever others are run. */
export const ownSeed = ({ id }: Subject, seed: number): number => seed + EXAMPLE_IDS.indexOf(id);

/** Random taps would double Sprite stress up to half a million sprites, and its run would take hours. */
export function keepSmall(id: string, director: Director): void {
  if (id !== 'sprite-stress' || (director.scene?.findChild('field')?.children.length ?? 0) <= MOST_STRESS_SPRITES)
    return;
  for (const type of ['keyUp', 'keyDown', 'keyUp'] as const) director.input.push({ type, code: 'ArrowDown' });
}
