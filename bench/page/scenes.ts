// The scenes, written once for all engines. Each builds its nodes and returns the game's work for one frame.
import { CANVAS_SIZE, type Engine, type Placed, TEXTURE_COUNT } from './engine.js';

export type BuildScene = (engine: Engine) => () => void;

const SPRITES = 20_000;
const CHURN_SPRITES = 10_000;
const CHURN_PER_FRAME = 500;
const SHUTTLING_SPRITES = 10_000;
const TOUCHABLE_SPRITES = 10_000;
const SILENT_SPRITES = 100_000;
const BRANCHING = 10;

/** The Lehmer generator, so that every engine gets the same scene. */
export function seeded(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** `x` and `y` are measured from the top left in every engine. */
function place(engine: Engine, node: Placed, x: number, y: number): Placed {
  node.x = x;
  node.y = engine.yUp ? CANVAS_SIZE - y : y;
  return node;
}

/** Scatters the sprites. In each frame, every `stride`th bounces round the canvas, and may spin. */
export function bounce(
  engine: Engine,
  sprites: readonly Placed[],
  random: () => number,
  stride: number,
  spins = true,
): () => void {
  const { length } = sprites;
  for (const sprite of sprites) place(engine, sprite, random() * CANVAS_SIZE, random() * CANVAS_SIZE);
  const speedX = Float64Array.from(sprites, () => random() * 2 - 1);
  const speedY = Float64Array.from(sprites, () => (random() * 2 - 1) * (engine.yUp ? -1 : 1));
  const spin = Float64Array.from(sprites, () => (random() * 6 - 3) * engine.degree);
  return () => {
    for (let index = 0; index < length; index += stride) {
      const sprite = sprites[index];
      const x = sprite.x + speedX[index];
      const y = sprite.y + speedY[index];
      if (x < 0 || x > CANVAS_SIZE) speedX[index] = -speedX[index];
      if (y < 0 || y > CANVAS_SIZE) speedY[index] = -speedY[index];
      sprite.x = x;
      sprite.y = y;
      if (spins) sprite.rotation += spin[index];
    }
  };
}

export function bouncing(
  engine: Engine,
  stride: number,
  subclassed: boolean,
  count = SPRITES,
): { sprites: Placed[]; move: () => void } {
  const sprites = Array.from({ length: count }, (_, index) => {
    const texture = index % TEXTURE_COUNT;
    return engine.addSprite(engine.root, texture, subclassed ? texture : undefined);
  });
  return { sprites, move: bounce(engine, sprites, seeded(), stride) };
}

const subclasses: BuildScene = (engine) => {
  const { sprites, move } = bouncing(engine, 1, true);
  let frame = 0;
  return () => {
    move();
    frame++;
    for (let index = 0; index < SPRITES; index++) {
      const phase = ((index + frame) % 64) / 64;
      engine.setLook(sprites[index], 0.75 + phase / 2, 0.5 + phase / 2);
    }
  };
};

const hierarchy: BuildScene = (engine) => {
  const random = seeded();
  const parents: Placed[] = [];
  const scatter = (node: Placed, reach: number): Placed => {
    node.x = (random() * 2 - 1) * reach;
    node.y = (random() * 2 - 1) * reach * (engine.yUp ? -1 : 1);
    return node;
  };
  const spritesEach = SPRITES / (BRANCHING * BRANCHING * BRANCHING);
  const fill = (parent: Placed, level: number): void => {
    for (let index = 0; index < (level <= 3 ? BRANCHING : spritesEach); index++) {
      if (level > 3) {
        scatter(engine.addSprite(parent, index % TEXTURE_COUNT), 20);
        continue;
      }
      const group = engine.addGroup(parent, level);
      if (level === 1) place(engine, group, 106 + random() * 300, 106 + random() * 300);
      else scatter(group, 160 / level);
      parents.push(group);
      fill(group, level + 1);
    }
  };
  fill(engine.root, 1);
  const spin = Float64Array.from(parents, () => (random() * 2 - 1) * engine.degree);
  return () => {
    for (let index = 0; index < parents.length; index++) parents[index].rotation += spin[index];
  };
};

const churn: BuildScene = (engine) => {
  const random = seeded();
  const layer = engine.root;
  const spawn = (index: number): Placed =>
    place(engine, engine.addSprite(layer, index % TEXTURE_COUNT), random() * CANVAS_SIZE, random() * CANVAS_SIZE);
  const sprites = Array.from({ length: CHURN_SPRITES }, (_, index) => spawn(index));
  return () => {
    for (let count = 0; count < CHURN_PER_FRAME; count++) {
      const index = Math.floor(random() * CHURN_SPRITES);
      engine.remove(sprites[index]);
      sprites[index] = spawn(index);
    }
  };
};

const actions: BuildScene = (engine) => {
  const random = seeded();
  const anywhere = (node: Placed): Placed => place(engine, node, random() * CANVAS_SIZE, random() * CANVAS_SIZE);
  for (let index = 0; index < SHUTTLING_SPRITES; index++) {
    const sprite = anywhere(engine.addSprite(engine.root, index % TEXTURE_COUNT));
    engine.shuttle(sprite, anywhere({ x: 0, y: 0, rotation: 0 }), 1 + Math.floor(random() * 20) / 10);
  }
  return () => {};
};

/** The sum of the indices of the sprites that were pressed, to show that all engines hit the same ones. */
export const presses = { checksum: 0 };

/**
 * A press and a release at a random place, as DOM events. Sprites that do not listen are made after those that do, or
 * mixed in with them, which spreads the listeners through memory.
 */
const touching =
  (silent: 'none' | 'apart' | 'mixed'): BuildScene =>
  (engine) => {
    const random = seeded();
    const silentRandom = seeded();
    const addSilent = (count: number): void => {
      for (let index = 0; index < count; index++) {
        place(engine, engine.addSprite(engine.root, 0), silentRandom() * CANVAS_SIZE, silentRandom() * CANVAS_SIZE);
      }
    };
    for (let index = 0; index < TOUCHABLE_SPRITES; index++) {
      const sprite = engine.addSprite(engine.root, index % TEXTURE_COUNT);
      engine.onPress?.(place(engine, sprite, random() * CANVAS_SIZE, random() * CANVAS_SIZE), () => {
        presses.checksum += index;
      });
      if (silent === 'mixed') addSilent(SILENT_SPRITES / TOUCHABLE_SPRITES);
    }
    if (silent === 'apart') addSilent(SILENT_SPRITES);
    engine.frame();
    const canvas = document.querySelector('canvas') as HTMLCanvasElement;
    return () => {
      const [clientX, clientY] = [random(), random()].map((share) => Math.floor(share * CANVAS_SIZE));
      for (const type of ['pointerdown', 'pointerup']) {
        canvas.dispatchEvent(
          new PointerEvent(type, { clientX, clientY, pointerType: 'touch', pointerId: 2, bubbles: true }),
        );
      }
      engine.deliverInput?.();
    };
  };

/** In these the game's work is all that is timed. */
export const INPUT_SCENES: Record<string, BuildScene> = {
  touch: touching('none'),
  apart: touching('apart'),
  interleaved: touching('mixed'),
};

export const SCENES: Record<string, BuildScene> = {
  moving: (engine) => bouncing(engine, 1, false).move,
  hierarchy,
  static: (engine) => bouncing(engine, 100, false).move,
  churn,
  subclasses,
  actions,
};
