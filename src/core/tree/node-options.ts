import {
  checkBoolean,
  checkColor,
  checkFinite,
  checkNonNegative,
  checkObject,
  checkPoint,
  checkString,
} from '../../base/checks.js';
import { clamp, type Point } from '../../math/geometry.js';
import {
  CASCADES_COLOR,
  CASCADES_OPACITY,
  HEIGHT_SET,
  HIDDEN,
  IGNORES_ANCHOR,
  type NodeState,
  SORTS_BY_Y,
  setFlag,
  WIDTH_SET,
} from './node-state.js';

/** Each option is also a property of the node, and is described there. */
export interface NodeOptions {
  readonly x?: number;
  readonly y?: number;
  /** Sets `x` and `y` together. A separate `x` or `y` overrides it. */
  readonly position?: Point;
  readonly rotation?: number;
  /** Sets `scaleX` and `scaleY` alike. A separate `scaleX` or `scaleY` overrides it. */
  readonly scale?: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly skewX?: number;
  readonly skewY?: number;
  readonly anchorX?: number;
  readonly anchorY?: number;
  readonly width?: number;
  readonly height?: number;
  readonly ignoreAnchor?: boolean;
  readonly zIndex?: number;
  readonly globalZ?: number;
  readonly sortByY?: boolean;
  readonly visible?: boolean;
  readonly opacity?: number;
  readonly color?: number;
  readonly cascadeOpacity?: boolean;
  readonly cascadeColor?: boolean;
  readonly name?: string;
}

/** @internal Writes to the state and not through setters, which could reach a subclass before its fields exist. */
export function applyOptions(state: NodeState, options: NodeOptions): void {
  const { x, y, rotation, scaleX, scaleY, skewX, skewY, anchorX, anchorY, width, height } = checkObject(
    'options',
    options,
  );
  const { position, scale } = options;
  // A subclass that was written for 0.1.0 may pass on options of its own with these names, such as `position: 'top'`.
  if (typeof position === 'object' && position !== null) Object.assign(state.pose, checkPoint('position', position));
  if (scale !== undefined && scale !== null && typeof scale !== 'string')
    state.scaleX = state.scaleY = checkFinite('scale', scale);
  if (x !== undefined) state.pose.x = checkFinite('x', x);
  if (y !== undefined) state.pose.y = checkFinite('y', y);
  if (rotation !== undefined) state.pose.rotation = checkFinite('rotation', rotation);
  if (scaleX !== undefined) state.scaleX = checkFinite('scaleX', scaleX);
  if (scaleY !== undefined) state.scaleY = checkFinite('scaleY', scaleY);
  if (skewX !== undefined) state.skewX = checkFinite('skewX', skewX);
  if (skewY !== undefined) state.skewY = checkFinite('skewY', skewY);
  if (anchorX !== undefined) state.anchorX = checkFinite('anchorX', anchorX);
  if (anchorY !== undefined) state.anchorY = checkFinite('anchorY', anchorY);
  if (width !== undefined) {
    state.width = checkNonNegative('width', width);
    state.flags |= WIDTH_SET;
  }
  if (height !== undefined) {
    state.height = checkNonNegative('height', height);
    state.flags |= HEIGHT_SET;
  }

  const { ignoreAnchor, zIndex, globalZ, visible, opacity, color, cascadeOpacity, cascadeColor, name } = options;
  if (ignoreAnchor !== undefined) setFlag(state, IGNORES_ANCHOR, checkBoolean('ignoreAnchor', ignoreAnchor));
  if (zIndex !== undefined) state.zIndex = checkFinite('zIndex', zIndex);
  if (globalZ !== undefined) state.globalZ = checkFinite('globalZ', globalZ);
  if (options.sortByY === true) state.flags |= SORTS_BY_Y;
  if (visible !== undefined) setFlag(state, HIDDEN, !checkBoolean('visible', visible));
  if (opacity !== undefined) state.opacity = clamp(checkFinite('opacity', opacity), 0, 1);
  if (color !== undefined) state.color = checkColor('color', color);
  if (cascadeOpacity !== undefined) setFlag(state, CASCADES_OPACITY, checkBoolean('cascadeOpacity', cascadeOpacity));
  if (cascadeColor !== undefined) setFlag(state, CASCADES_COLOR, checkBoolean('cascadeColor', cascadeColor));
  if (name !== undefined) state.name = checkString('name', name);
}

/** @internal For kinds of node whose default anchor is their centre. */
export function centreAnchor(state: NodeState, options: NodeOptions): void {
  if (options.anchorX === undefined) state.anchorX = 0.5;
  if (options.anchorY === undefined) state.anchorY = 0.5;
}
