// Packs the sprites into a sheet of format 2, and lists their animations.
import { Picture } from './picture.js';
import { plist } from './plist.js';
import { SPRITES } from './sprites.js';

const WIDTH = 128;

/** Tall frames are laid on their side, and all are put on shelves from the tallest down. */
function pack() {
  const pieces = SPRITES.map(([name, source]) => {
    const kept = source.bounds();
    const upright = source.cut(kept.x, kept.y, kept.width, kept.height);
    const rotated = kept.height > kept.width;
    const picture = rotated
      ? new Picture(kept.height, kept.width, (x, y) => upright.at(y, kept.height - 1 - x))
      : upright;
    return { name, source, kept, rotated, picture, x: 0, y: 0 };
  });
  let [x, y, bottom] = [0, 0, 0];
  for (const piece of pieces.toSorted((a, b) => b.picture.height - a.picture.height)) {
    if (x + piece.picture.width > WIDTH) [x, y] = [0, bottom + 1];
    Object.assign(piece, { x, y });
    x += piece.picture.width + 1;
    bottom = Math.max(bottom, y + piece.picture.height);
  }
  const image = new Picture(WIDTH, bottom);
  for (const piece of pieces) image.stamp(piece.picture, piece.x, piece.y);
  return { image, pieces };
}

/** @type {(name: string, delayPerUnit: number, steps: [frame: number, units?: number, notification?: object][]) => object} */
const animation = (name, delayPerUnit, steps) => ({
  delayPerUnit,
  loops: 1,
  restoreOriginalFrame: false,
  frames: steps.map(([frame, delayUnits = 1, notification]) => ({
    spriteframe: `${name}-${frame}.png`,
    delayUnits,
    ...(notification && { notification }),
  })),
});

const FOOTSTEP = { event: 'footstep' };
const ANIMATIONS = {
  idle: animation('idle', 0.1, [[1, 5], [2, 4], [1, 5], [2, 4], [1, 3], [3]]),
  run: animation('run', 0.065, [[1, 1, FOOTSTEP], [2], [3], [4, 1, FOOTSTEP], [5], [6]]),
  jump: animation('jump', 0.1, [[1]]),
  fall: animation('fall', 0.1, [[1]]),
  slime: animation('slime', 0.12, [[1, 2], [2], [3, 2], [2]]),
  bounce: animation('mushroom', 0.07, [[2], [3, 2], [1]]),
  flag: animation('flag', 0.13, [[1], [2], [3], [4]]),
  dust: animation('dust', 0.07, [[1], [2], [3], [4]]),
};

export function sheetFiles() {
  const { image, pieces } = pack();
  const frames = pieces.map(({ name, source, kept, rotated, x, y }) => [
    name,
    {
      frame: `{{${x},${y}},{${kept.width},${kept.height}}}`,
      offset: `{${kept.x + (kept.width - source.width) / 2},${(source.height - kept.height) / 2 - kept.y}}`,
      rotated,
      sourceColorRect: `{{${kept.x},${kept.y}},{${kept.width},${kept.height}}}`,
      sourceSize: `{${source.width},${source.height}}`,
    },
  ]);
  const metadata = { format: 2, size: `{${image.width},${image.height}}`, textureFileName: 'sprites.png' };
  return {
    'sprites.png': image.png(),
    'sprites.plist': plist({ frames: Object.fromEntries(frames), metadata }),
    'animations.plist': plist({ animations: ANIMATIONS, properties: { format: 2, spritesheets: ['sprites.plist'] } }),
  };
}
