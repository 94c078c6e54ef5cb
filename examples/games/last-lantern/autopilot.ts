// A player for the tests, the soak and the benchmark. The game does not import it.
import { type Director, distance, type Node2D, type Point } from 'cacao2d';
import type { Field } from './night/field.js';
import { Night } from './night/night.js';

/** The upgrades that it takes, best first. */
const TASTE = [
  'halo',
  'fireflies',
  'bell',
  'pod',
  'spark',
  'oil',
  'hourglass',
  'lens',
  'heart',
  'storm',
  'cocoa',
  'magnet',
  'boots',
  'coin',
];
/** Points within which it minds an enemy or a spore. */
const WARINESS = 130;
/** Seconds. */
const REACTION_TIME = 0.095;

/** It runs from what is near, and walks to the nearest drop or to the Queen. */
function chooseWay({ hero, horde, loot, bright }: Field): Point {
  let [x, y] = [0, 0];
  const lean = (towards: Point, weight: number): void => {
    const share = weight / Math.max(1, distance(hero, towards));
    x += (towards.x - hero.x) * share;
    y += (towards.y - hero.y) * share;
  };
  const spores = bright.children.filter(({ name }) => name === 'spore');
  for (const threat of [...horde.within(hero, WARINESS), ...spores]) {
    const nearness = Math.max(
      0,
      1 -
        distance(hero, threat) /
          (threat.name === 'queen' ? 1.5 * WARINESS : WARINESS),
    );
    lean(threat, -8 * nearness * nearness * nearness);
  }
  const goal =
    horde.enemies.find(({ name }) => name === 'queen') ??
    loot.drops.reduce<Node2D | null>(
      (best, drop) =>
        best && distance(hero, best) < distance(hero, drop) ? best : drop,
      null,
    );
  if (goal !== null) lean(goal, 0.7);
  const length = Math.max(0.3, Math.sqrt(x * x + y * y));
  return { x: x / length, y: y / length };
}

/** Plays with a gamepad's stick and a finger, through the input queue alone, so its runs can be recorded. */
export class Autopilot {
  #nextMove = 0;

  /** `buttons` are names of buttons that it presses outside a night, whenever it sees one. */
  constructor(
    readonly director: Director,
    readonly buttons: readonly string[] = [],
  ) {}

  /** Call it before each frame. Returns whether it made a move. */
  act(): boolean {
    const { scene, input, time, changingScene } = this.director;
    if (scene === null || changingScene || time < this.#nextMove) return false;
    this.#nextMove = time + REACTION_TIME;
    if (scene instanceof Night && !scene.field.paused) {
      const { x, y } = chooseWay(scene.field);
      input.push({
        type: 'gamepad',
        index: 0,
        axes: [x, -y].map((axis) => Math.round(64 * axis) / 64),
      });
      return true;
    }
    const root =
      scene instanceof Night ? scene.children[scene.childCount - 1] : scene;
    const names = [
      'skip',
      ...TASTE.map((offer) => `take ${offer}`),
      ...this.buttons,
    ];
    const button = names
      .map((name) => root.findChild(name))
      .find((found) => found !== null);
    if (button === undefined) return false;
    const touches = [
      {
        id: 0,
        ...button.toWorld({ x: button.width / 2, y: button.height / 2 }),
      },
    ];
    for (const phase of ['began', 'ended'] as const)
      input.push({ type: 'touch', phase, touches });
    return true;
  }
}
