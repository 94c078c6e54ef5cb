// Cuts a sheet's frames out of its textures.
import { describe } from '../base/checks.js';
import { SpriteFrame } from '../core/draw/sprite-frame.js';
import type { Texture } from '../core/draw/texture.js';
import { FormatError } from '../formats/format-error.js';
import type { FrameData, FramePolygon } from '../formats/sheets/sheet-data.js';
import { WarningList } from '../formats/warning-list.js';
import { textureFromPixels } from '../nodes/sprites/texture-from-pixels.js';
import { cutOutPolygons } from './cut-out-polygons.js';

export interface SheetFrames {
  readonly frames: ReadonlyMap<string, SpriteFrame>;
  readonly warnings: readonly string[];
}

/** Polygon frames are copied, and may overlap, so a short file could ask for any amount of memory. */
const MOST_CUT_OUT_PIXELS = 128 * 1024 * 1024;

const isEmpty = ({ rect }: FrameData): boolean => rect.width <= 0 || rect.height <= 0;

/** Trims off what lies beyond the texture's right and bottom edges, and keeps the rest in its place in the picture. */
function clippedTo(texture: Texture, frame: FrameData): FrameData {
  const { rect, rotated, offset } = frame;
  const right = Math.max(0, rect.x + (rotated ? rect.height : rect.width) - texture.width);
  const bottom = Math.max(0, rect.y + (rotated ? rect.width : rect.height) - texture.height);
  if (right === 0 && bottom === 0) return frame;
  // A rotated picture is stored with its top to the right and its right side at the bottom.
  const [lostWidth, lostHeight] = rotated ? [bottom, right] : [right, bottom];
  return {
    ...frame,
    rect: { ...rect, width: rect.width - lostWidth, height: rect.height - lostHeight },
    offset: { x: offset.x - lostWidth / 2, y: offset.y + (rotated ? -lostHeight : lostHeight) / 2 },
  };
}

/** A frame that overhangs its image is clipped. If most frames miss their image altogether, it is the wrong image. */
function fitToTextures(
  described: ReadonlyMap<string, FrameData>,
  textures: readonly Texture[],
  file: string,
  warnings: WarningList,
): Map<string, FrameData> {
  const fitted = new Map(described);
  const misses: string[] = [];
  for (const [name, frame] of described) {
    const texture = textures[frame.page];
    const clipped = clippedTo(texture, frame);
    if (isEmpty(frame) || clipped === frame) continue;
    const fault = `${describe(name)} reaches outside the ${texture.width}×${texture.height} pixels of its image`;
    warnings.add(`The frame ${fault}, so it is clipped`);
    if (isEmpty(clipped)) misses.push(fault);
    fitted.set(name, clipped);
  }
  if (misses.length > described.size / 2) throw new FormatError(`frame ${misses[0]}. Is it the right image?`, { file });
  return fitted;
}

export function framesOf(
  described: ReadonlyMap<string, FrameData>,
  textures: readonly Texture[],
  file: string,
): SheetFrames {
  const warnings = new WarningList();
  const pages = textures.map((texture) => ({
    texture,
    nothing: textureFromPixels({ width: 1, height: 1, data: [0, 0, 0, 0], density: texture.density }),
    polygons: new Map<SpriteFrame, FramePolygon>(),
  }));
  let cutOutPixels = 0;
  const frames = [...fitToTextures(described, textures, file, warnings)].map(([name, data]): [string, SpriteFrame] => {
    const { rect, rotated, offset, sourceSize, polygon } = data;
    const { texture, nothing, polygons } = pages[data.page];
    const anchor = data.anchor ?? undefined;
    if (isEmpty(data)) {
      const size = { width: sourceSize.width || 1, height: sourceSize.height || 1 };
      return [name, new SpriteFrame({ texture: nothing, anchor, sourceSize: size })];
    }
    const frame = new SpriteFrame({ texture, rect, rotated, offset, sourceSize, anchor });
    if (polygon !== null) {
      polygons.set(frame, polygon);
      cutOutPixels += (rect.width + polygon.triangles.length) * rect.height;
    }
    return [name, frame];
  });
  if (cutOutPixels > MOST_CUT_OUT_PIXELS)
    throw new FormatError('its polygon frames unpack to more than the limit of 512 MiB', { file });
  const replacements = new Map(pages.flatMap(({ polygons }) => [...cutOutPolygons(polygons)]));
  return {
    frames: new Map(frames.map(([name, frame]) => [name, replacements.get(frame) ?? frame])),
    warnings: warnings.messages,
  };
}
