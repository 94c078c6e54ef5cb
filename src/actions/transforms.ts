import { checkFinite, checkPoint, wrongValue } from '../base/checks.js';
import type { Action } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import type { Point } from '../math/geometry.js';
import { interval } from './action.js';
import { mix } from './leaf-players.js';

type Apply = (progress: number) => void;

/** From −180 to 180. */
function shortestTurn(from: number, to: number): number {
  const turn = (to - from) % 360;
  return turn > 180 ? turn - 360 : turn < -180 ? turn + 360 : turn;
}

function turning(node: Node2D, from: number, to: number): Apply {
  return (progress) => {
    node.rotation = mix(from, to, progress);
  };
}

/** Turns the short way round, so the `rotation` at the end may differ from `degrees` by whole turns. */
export function rotateTo(duration: number, degrees: number): Action {
  checkFinite('degrees', degrees);
  return interval('rotateTo', duration, (node) => {
    const from = node.rotation % 360;
    const wholeTurns = Math.round((from + shortestTurn(from, degrees) - degrees) / 360);
    return turning(node, from, degrees + 360 * wholeTurns);
  });
}

/** Degrees clockwise. It may be many turns. */
export function rotateBy(duration: number, degrees: number): Action {
  checkFinite('degrees', degrees);
  return interval('rotateBy', duration, (node) => turning(node, node.rotation, node.rotation + degrees), {
    reverse: () => rotateBy(duration, 0 - degrees),
  });
}

const checkScale = (name: string, scale: number | Point): Point =>
  typeof scale === 'number' ? { x: checkFinite(name, scale), y: scale } : checkPoint(name, scale);

function scaling(node: Node2D, toX: number, toY: number): Apply {
  const { scaleX, scaleY } = node;
  return (progress) => node.setScale(mix(scaleX, toX, progress), mix(scaleY, toY, progress));
}

/** A number scales both axes alike. */
export function scaleTo(duration: number, scale: number | Point): Action {
  const { x, y } = checkScale('scale', scale);
  return interval('scaleTo', duration, (node) => scaling(node, x, y));
}

/** Multiplies the scale. */
export function scaleBy(duration: number, factor: number | Point): Action {
  const { x, y } = checkScale('factor', factor);
  const reverse = (): Action => {
    if (x === 0 || y === 0) throw wrongValue('The factor of a scaleBy that is reversed', 'other than 0', 0);
    return scaleBy(duration, { x: 1 / x, y: 1 / y });
  };
  return interval('scaleBy', duration, (node) => scaling(node, node.scaleX * x, node.scaleY * y), { reverse });
}

function skewing(node: Node2D, toX: number, toY: number): Apply {
  const { skewX, skewY } = node;
  return (progress) => {
    node.skewX = mix(skewX, toX, progress);
    node.skewY = mix(skewY, toY, progress);
  };
}

/** Brings `skewX` and `skewY` to those degrees in `duration` seconds. */
export function skewTo(duration: number, degrees: Point): Action {
  const { x, y } = checkPoint('degrees', degrees);
  return interval('skewTo', duration, (node) => skewing(node, x, y));
}

/** Adds degrees to `skewX` and `skewY` in `duration` seconds. */
export function skewBy(duration: number, degrees: Point): Action {
  const { x, y } = checkPoint('degrees', degrees);
  return interval('skewBy', duration, (node) => skewing(node, node.skewX + x, node.skewY + y), {
    reverse: () => skewBy(duration, { x: 0 - x, y: 0 - y }),
  });
}
