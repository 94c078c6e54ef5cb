// A polygon packer puts other pictures in the corners of a frame's rectangle. Each such frame is copied to a rectangle of
// its own, so that it is drawn as one quad and works wherever a frame does.

import { SpriteFrame } from '../core/draw/sprite-frame.js';
import type { HostImage } from '../core/draw/texture.js';
import { copyPixels, type Painter, redraw } from '../devices/redraw-image.js';
import type { FramePolygon } from '../formats/sheets/sheet-data.js';
import type { Point, Rect } from '../math/geometry.js';

interface Placed extends Point {
  readonly frame: SpriteFrame;
}

/** The longest side that every device allows. A larger frame gets a page to itself. */
const PAGE_SIDE = 2048;
const GAP = 2;

/** Packs the frames into pages, in rows, tallest first. */
function paginate(frames: readonly SpriteFrame[]): Placed[][] {
  const pages: Placed[][] = [];
  let [x, y, nextY] = [0, 0, 0];
  for (const frame of frames.toSorted((a, b) => b.region.height - a.region.height)) {
    const { width, height } = frame.region;
    if (x + width > PAGE_SIDE) [x, y] = [0, nextY];
    if (pages.length === 0 || y + height > PAGE_SIDE) {
      pages.push([]);
      [x, y, nextY] = [0, 0, 0];
    }
    pages[pages.length - 1].push({ frame, x, y });
    x += width + GAP;
    nextY = Math.max(nextY, y + height + GAP);
  }
  return pages;
}

/** The spans of pixels whose centres are in the polygon, a row at a time. */
function* spansOf({ texturePoints, triangles }: FramePolygon, region: Rect): Generator<Rect> {
  const inside = new Uint8Array(region.width + 1);
  for (let y = region.y; y < region.y + region.height; y++) {
    inside.fill(0);
    for (let first = 0; first < triangles.length; first += 3) {
      let [left, right] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
      for (let corner = 0; corner < 3; corner++) {
        const from = texturePoints[triangles[first + corner]];
        const to = texturePoints[triangles[first + ((corner + 1) % 3)]];
        if (from.y > y + 0.5 === to.y > y + 0.5) continue;
        const x = from.x + ((to.x - from.x) * (y + 0.5 - from.y)) / (to.y - from.y) - region.x;
        [left, right] = [Math.min(left, x), Math.max(right, x)];
      }
      if (right > 0)
        inside.fill(1, Math.max(0, Math.ceil(left - 0.5)), Math.min(region.width, Math.floor(right + 0.5)));
    }
    for (let start = inside.indexOf(1); start !== -1; ) {
      const end = inside.indexOf(0, start);
      yield { x: region.x + start, y, width: end - start, height: 1 };
      start = inside.indexOf(1, end);
    }
  }
}

/** Returns each frame's replacement. All the frames must share one texture. */
export function cutOutPolygons(polygons: ReadonlyMap<SpriteFrame, FramePolygon>): Map<SpriteFrame, SpriteFrame> {
  const replacements = new Map<SpriteFrame, SpriteFrame>();
  for (const page of paginate([...polygons.keys()])) {
    const width = page.reduce((most, { frame, x }) => Math.max(most, x + frame.region.width), 0);
    const height = page.reduce((most, { frame, y }) => Math.max(most, y + frame.region.height), 0);
    const paint = (painter: Painter, image: HostImage): void => {
      for (const { frame, x, y } of page) {
        for (const span of spansOf(polygons.get(frame) as FramePolygon, frame.region)) {
          copyPixels(painter, image, span, x + span.x - frame.region.x, y + span.y - frame.region.y);
        }
      }
    };
    const texture = redraw(page[0].frame.texture, { width, height }, paint);
    for (const { frame, x, y } of page) {
      replacements.set(
        frame,
        new SpriteFrame({ ...frame, texture, rect: { ...frame.rect, x, y }, anchor: frame.anchor ?? undefined }),
      );
    }
  }
  return replacements;
}
