// The picture of a tile object.
import type { MapObjectData } from '../../formats/tiled/map-data.js';
import type { Rect, Size } from '../../math/geometry.js';
import { Sprite } from '../sprites/sprite.js';
import { frameIndexAt } from '../sprites/sprite-animation.js';
import type { TileCatalog, TileKind } from './tile-catalog.js';

interface Placement extends Size {
  readonly anchorX: number;
  readonly anchorY: number;
}

/** The size and anchor of a picture in the object's box. With `keepsAspect`, it is fitted into the middle of the box. */
function placementOf(
  object: MapObjectData,
  kind: TileKind,
  catalog: TileCatalog,
  picture: Size,
  keepsAspect: boolean,
): Placement {
  const { objectAnchor, tileOffset } = kind.tileset;
  const anchor = objectAnchor ?? { x: catalog.map.orientation === 'isometric' ? 0.5 : 0, y: 0 };
  const [boxWidth, boxHeight] = [object.width || kind.frame.rect.width, object.height || kind.frame.rect.height];
  const [scaleX, scaleY] = [boxWidth / picture.width, boxHeight / picture.height];
  const width = keepsAspect && scaleY < scaleX ? picture.width * scaleY : boxWidth;
  const height = keepsAspect && scaleX < scaleY ? picture.height * scaleX : boxHeight;
  return {
    width: width / catalog.density,
    height: height / catalog.density,
    anchorX: 0.5 + (anchor.x - 0.5) * (boxWidth / width) - tileOffset.x / picture.width,
    anchorY: 0.5 + (anchor.y - 0.5) * (boxHeight / height) + tileOffset.y / picture.height,
  };
}

/** The box that Tiled draws round a tile object before it is turned, in points from the object's position. */
export function boxOf(object: MapObjectData, kind: TileKind, catalog: TileCatalog): Rect {
  const { width, height, anchorX, anchorY } = placementOf(object, kind, catalog, kind.frame.rect, false);
  return { x: -anchorX * width, y: -anchorY * height, width, height };
}

export function spriteOf(object: MapObjectData, kind: TileKind, catalog: TileCatalog): Sprite {
  const {
    animation,
    tileset: { keepsAspect },
  } = kind;
  const frame = animation?.frames[0] ?? kind.frame;
  const place = (picture: Size): Placement => placementOf(object, kind, catalog, picture, keepsAspect);
  const { flipX, flipY } = object;
  const sprite = new Sprite({ frame, flipX, flipY, ...place(keepsAspect ? frame.rect : kind.frame.rect) });
  if (animation === null) return sprite;
  let time = 0;
  sprite.on('update', (dt) => {
    const before = frameIndexAt(animation, time);
    time += dt;
    const index = frameIndexAt(animation, time);
    if (index === before) return;
    const [{ rect: last }, next] = [animation.frames[before], animation.frames[index]];
    sprite.frame = next;
    if (keepsAspect && (next.rect.width !== last.width || next.rect.height !== last.height))
      Object.assign(sprite, place(next.rect));
  });
  return sprite;
}
