// Last Lantern's busiest moment: the last swarm of its last night, against a hero who has all that can be carried.
import { startGame } from 'cacao2d/browser';
import { Autopilot } from '../../examples/games/last-lantern/autopilot.js';
import { Night } from '../../examples/games/last-lantern/night/night.js';
import lastLantern, { options } from '../../examples/games/last-lantern.js';
import { probe } from './gl-probe.js';

export interface GameFrames {
  readonly times: number[];
  readonly enemies: number[];
  readonly drawCalls: number;
}

declare global {
  var gamePage: { playUntil(secondsLeft: number): GameFrames };
}

const FRAME = 1 / 60;
/** Seconds before the Queen comes at which the play starts. */
const LEAD_IN = 45;
const GEAR = ['spark', 'fireflies', 'halo', 'bell', 'oil', 'heart', 'hourglass', 'lens'] as const;
const TOP_RANK = 5;
/** The level that the autopilot has by then in a whole night. */
const LEVEL = 44;

const records = { grove: { cleared: true }, marsh: { cleared: true } };
const values = { records, heard: ['ridge'], language: 'en' };
localStorage.setItem(
  'last-lantern.settings',
  JSON.stringify({ format: 'cacao2d-settings', version: 1, gameVersion: 1, values }),
);

probe.cutDraws = true;
const director = await startGame({ ...options, seed: 1, autoStart: false });
await lastLantern(director);
const autopilot = new Autopilot(director, ['play', 'start ridge']);
while (!(director.scene instanceof Night)) {
  autopilot.act();
  director.step(FRAME);
}
const { field } = director.scene;
const { hero, stage, horde } = field;
field.seconds = stage.length - LEAD_IN;
hero.level = LEVEL;
for (const gear of GEAR) while (hero.loadout.rankOf(gear) < TOP_RANK) hero.take(gear);
const gl = document.querySelector('canvas')?.getContext('webgl2') as WebGL2RenderingContext;
// A filter's pass is one triangle over the whole screen, which cutting the draw calls does not make cheap.
gl.enable(gl.RASTERIZER_DISCARD);
const pixel = new Uint8Array(4);

globalThis.gamePage = {
  playUntil(secondsLeft): GameFrames {
    const [times, enemies]: number[][] = [[], []];
    probe.drawCalls = 0;
    while (field.seconds < stage.length - secondsLeft) {
      if (hero.health === 0) throw new Error('The hero has fallen');
      hero.heal(hero.stats.maxHealth);
      autopilot.act();
      const start = performance.now();
      director.step(FRAME);
      times.push(performance.now() - start);
      enemies.push(horde.count);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    }
    return { times, enemies, drawCalls: probe.drawCalls / times.length };
  },
};
