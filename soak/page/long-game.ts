import { Autopilot } from '../../examples/games/last-lantern/autopilot.js';
import { Night } from '../../examples/games/last-lantern/night/night.js';
import { startPlaying } from './play.js';
import { nextFrame } from './start.js';

export interface LongGameProgress {
  /** Seconds of nights, without menus and pauses. */
  seconds: number;
  moves: number;
  mostEnemies: number;
  sceneChanges: number;
}

const progress: LongGameProgress = { seconds: 0, moves: 0, mostEnemies: 0, sceneChanges: 0 };

/** A player who has opened the last night and bought most of the shop. */
const VETERAN = {
  records: { grove: { cleared: true }, marsh: { cleared: true } },
  purse: { perks: { oil: 5, heart: 5, boots: 3, magnet: 3, hourglass: 3, cocoa: 3, feather: 1 } },
};

/** Lets the autopilot play Last Lantern's last night on the browser's own frames, again and again until the game ends. */
export async function startLongGame(seed: number, language: string): Promise<void> {
  const stored = { format: 'cacao2d-settings', version: 1, gameVersion: 1, values: { ...VETERAN, language } };
  localStorage.setItem('last-lantern.settings', JSON.stringify(stored));
  const director = await startPlaying('last-lantern', seed);
  const autopilot = new Autopilot(director, ['play', 'start ridge', 'resume', 'again']);
  const secondsByNight = new Map<Night, number>();
  const fly = async (): Promise<void> => {
    for (let last = director.scene; !director.ended; await nextFrame()) {
      if (autopilot.act()) progress.moves++;
      const { scene } = director;
      if (scene !== last) progress.sceneChanges++;
      last = scene;
      if (!(scene instanceof Night)) continue;
      progress.seconds += scene.field.seconds - (secondsByNight.get(scene) ?? 0);
      progress.mostEnemies = Math.max(progress.mostEnemies, scene.field.horde.count);
      secondsByNight.set(scene, scene.field.seconds);
    }
  };
  fly().catch(reportError);
}

export const longGameProgress = (): LongGameProgress => progress;
