import type { Point, Rect, Size } from '../../math/geometry.js';
import type { DataValue } from '../data-value.js';
import type { WarningList } from '../warning-list.js';
import type { AnimationData } from './parse-animations.js';

/** The outline of a tightly packed picture. Other pictures may lie inside the frame's `rect`. */
export interface FramePolygon {
  /** Pixels from the top left of the untrimmed picture. */
  readonly vertices: readonly Point[];
  /** The vertices in pixels from the top left of the texture. */
  readonly texturePoints: readonly Point[];
  /** Three indices of vertices for each triangle. */
  readonly triangles: readonly number[];
}

/** One frame of a sprite sheet. `SpriteFrameOptions` describes every field but `polygon` and `page`. */
export interface FrameData {
  readonly rect: Rect;
  readonly rotated: boolean;
  readonly offset: Point;
  readonly sourceSize: Size;
  readonly anchor: Point | null;
  readonly polygon: FramePolygon | null;
  /** The index of the frame's image in the sheet's `pages`. */
  readonly page: number;
}

/** One image of a sprite sheet. */
export interface SheetPageData {
  /** The path of the image as the file gives it, or null. */
  readonly textureFile: string | null;
  /** The factor by which the packer resized the source art, or 1 if the file does not say. */
  readonly scale: number;
}

export interface SpriteSheetData {
  /** The path of the sheet's first image as the file gives it, or null. */
  readonly textureFile: string | null;
  /** The sheet's images. Only a multipack that lists its `textures` has more than one. */
  readonly pages: readonly SheetPageData[];
  /** The paths of the other files of a multipack that has a file for each image. */
  readonly relatedFiles: readonly string[];
  readonly frames: ReadonlyMap<string, FrameData>;
  /** Maps each alias of a frame to the frame's name in `frames`. */
  readonly aliases: ReadonlyMap<string, string>;
  /** Aseprite's tags, or TexturePacker's detected animations. */
  readonly animations: ReadonlyMap<string, AnimationData>;
  /** A message for each part of the file that was left out or replaced. */
  readonly warnings: readonly string[];
}

/** @internal The renderer stores texture coordinates as 16-bit pixel positions. */
export const MOST_PIXELS = 65_535;

/** @internal `place` locates errors. A `sourceSize` of 0 means that nothing was trimmed. */
export function checkedFrame(place: DataValue, frame: FrameData): FrameData {
  const [x, y, width, height] = [frame.rect.x, frame.rect.y, frame.rect.width, frame.rect.height].map(
    (number) => Math.round(number) + 0,
  );
  if (![x, y, width, height].every((number) => number >= 0 && number <= MOST_PIXELS)) {
    throw place.fault(
      `a frame's place and size must be from 0 to ${MOST_PIXELS}, but are ${[x, y, width, height].join(', ')}`,
    );
  }
  // Zwoptex wrote some sizes with a minus.
  const sourceSize = {
    width: Math.abs(frame.sourceSize.width) || width,
    height: Math.abs(frame.sourceSize.height) || height,
  };
  if (Math.max(sourceSize.width, sourceSize.height, Math.abs(frame.offset.x), Math.abs(frame.offset.y)) > MOST_PIXELS) {
    throw place.fault(`a frame's source size and offset must be at most ${MOST_PIXELS}`);
  }
  return { ...frame, rect: { x, y, width, height }, sourceSize };
}

function readPolygon(frame: DataValue, numbersIn: (list: DataValue) => number[]): FramePolygon | null {
  const [vertices, texturePoints] = [frame.at('vertices'), frame.at('verticesUV')].map((list) => {
    const numbers = numbersIn(list);
    if (numbers.length % 2 !== 0 || numbers.some((number) => Math.abs(number) > MOST_PIXELS))
      throw list.wrong('pairs of pixel positions');
    return Array.from({ length: numbers.length / 2 }, (_, index) => ({
      x: numbers[2 * index],
      y: numbers[2 * index + 1],
    }));
  });
  const triangles = numbersIn(frame.at('triangles'));
  if (vertices.length !== texturePoints.length)
    throw frame.at('verticesUV').wrong(`${vertices.length} points, as the vertices are`);
  if (triangles.length % 3 !== 0 || triangles.some((index) => vertices[index] === undefined)) {
    throw frame.at('triangles').wrong(`threes of indices below ${vertices.length}`);
  }
  return triangles.length === 0 ? null : { vertices, texturePoints, triangles };
}

/** @internal Null unless the frame has triangles. `numbersIn` flattens one of the frame's three lists. */
export function polygonOf(
  frame: DataValue,
  numbersIn: (list: DataValue) => number[],
  warnings: WarningList,
): FramePolygon | null {
  if (!frame.at('triangles').exists) return null;
  return warnings.attempt(() => readPolygon(frame, numbersIn), null, "The frame's whole rectangle is shown");
}
