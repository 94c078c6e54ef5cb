import { subtreeOf } from '../../src/core/tree/siblings.js';
import { send, touch } from './game.js';

/** Parts count too. */
export const nodeCount = (node) => subtreeOf(node.$state).length;

/** How many widgets, layouts and pins will be called in the next frame. */
export const awakeCount = (director) =>
  director.$stage
    .list('beforeDraw')
    .snapshot()
    .filter(({ owner }) => owner !== null).length;

export function middleOf(node) {
  const { x, y, width, height } = node.worldBounds();
  return [x + width / 2, y + height / 2];
}

export function tap(director, target) {
  const point = Array.isArray(target) ? target : middleOf(target);
  for (const phase of ['began', 'ended']) touch(director, phase, point);
}

/** One frame for each step of the way. */
export function drag(director, [x, y], [byX, byY], frames = 10) {
  touch(director, 'began', [x, y]);
  for (let frame = 1; frame <= frames; frame++)
    touch(director, 'moved', [x + (byX * frame) / frames, y + (byY * frame) / frames]);
  return () => touch(director, 'ended', [x + byX, y + byY]);
}

export function press(director, ...codes) {
  for (const code of codes) send(director, { type: 'keyDown', code }, { type: 'keyUp', code });
}

const PAD_BUTTONS = { south: 0, east: 1, leftBumper: 4, rightBumper: 5, up: 12, down: 13, left: 14, right: 15 };

export function pressPad(director, ...names) {
  for (const name of names) {
    const buttons = Array.from({ length: 17 }, (_, index) => Number(index === PAD_BUTTONS[name]));
    send(director, { type: 'gamepad', index: 0, buttons }, { type: 'gamepad', index: 0 });
  }
}
