import { checkFinite, checkPoint, wrongValue } from '../base/checks.js';
import type { Action } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import type { Point } from '../math/geometry.js';
import { lerp } from '../math/geometry.js';
import { customAction } from './custom-action.js';

type Apply = (progress: number) => void;

/** The shortest turn between two angles, from −180 to 180 degrees. */
function shortestTurn(from: number, to: number): number {
  const turn = (to - from) % 360;
  return turn > 180 ? turn - 360 : turn < -180 ? turn + 360 : turn;
}

function turning(node: Node2D, from: number, to: number): Apply {
  return (progress) => {
    node.rotation = lerp(from, to, progress);
  };
}

/** Turns the short way round, so the `rotation` at the end may differ from `degrees` by whole turns. */
export function rotateTo(duration: number, degrees: number): Action {
  checkFinite('degrees', degrees);
  return customAction(
    duration,
    (node) => {
      const from = node.rotation % 360;
      const wholeTurns = Math.round((from + shortestTurn(from, degrees) - degrees) / 360);
      return turning(node, from, degrees + 360 * wholeTurns);
    },
    { name: 'rotateTo' },
  );
}

/** Turns the node by that many degrees clockwise in `duration` seconds. It may make many turns. */
export function rotateBy(duration: number, degrees: number): Action {
  checkFinite('degrees', degrees);
  return customAction(duration, (node) => turning(node, node.rotation, node.rotation + degrees), {
    name: 'rotateBy',
    reverse: () => rotateBy(duration, 0 - degrees),
  });
}

const checkScale = (name: string, scale: number | Point): Point =>
  typeof scale === 'number' ? { x: checkFinite(name, scale), y: scale } : checkPoint(name, scale);

function scaling(node: Node2D, toX: number, toY: number): Apply {
  const { scaleX, scaleY } = node;
  return (progress) => node.setScale(lerp(scaleX, toX, progress), lerp(scaleY, toY, progress));
}

/** Brings the node's scale to that value in `duration` seconds. A number scales both axes alike. */
export function scaleTo(duration: number, scale: number | Point): Action {
  const { x, y } = checkScale('scale', scale);
  return customAction(duration, (node) => scaling(node, x, y), { name: 'scaleTo' });
}

/** Multiplies the node's scale by a factor in `duration` seconds. A number scales both axes alike. */
export function scaleBy(duration: number, factor: number | Point): Action {
  const { x, y } = checkScale('factor', factor);
  const reverse = (): Action => {
    if (x === 0 || y === 0) throw wrongValue('The factor of a scaleBy that is reversed', 'other than 0', 0);
    return scaleBy(duration, { x: 1 / x, y: 1 / y });
  };
  return customAction(duration, (node) => scaling(node, node.scaleX * x, node.scaleY * y), {
    name: 'scaleBy',
    reverse,
  });
}

function skewing(node: Node2D, toX: number, toY: number): Apply {
  const { skewX, skewY } = node;
  return (progress) => {
    node.skewX = lerp(skewX, toX, progress);
    node.skewY = lerp(skewY, toY, progress);
  };
}

/** Brings `skewX` and `skewY` to those degrees in `duration` seconds. */
export function skewTo(duration: number, degrees: Point): Action {
  const { x, y } = checkPoint('degrees', degrees);
  return customAction(duration, (node) => skewing(node, x, y), { name: 'skewTo' });
}

/** Adds degrees to `skewX` and `skewY` in `duration` seconds. */
export function skewBy(duration: number, degrees: Point): Action {
  const { x, y } = checkPoint('degrees', degrees);
  return customAction(duration, (node) => skewing(node, node.skewX + x, node.skewY + y), {
    name: 'skewBy',
    reverse: () => skewBy(duration, { x: 0 - x, y: 0 - y }),
  });
}
