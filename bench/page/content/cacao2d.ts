import {
  BitmapLabel,
  ClippingNode,
  DynamicMesh,
  Label,
  loadBitmapFont,
  loadTexture,
  loadTileMap,
  Node2D,
  ParticleSystem,
  type Sprite,
  TileMap,
} from 'cacao2d';
import { CANVAS_SIZE, paintTextures, SPRITE_SIZE } from '../engine.js';
import { start as startEngine } from '../engines/cacao2d.js';
import {
  type Content,
  fontXml,
  GRID,
  PARTICLE,
  paintDigits,
  paintTiles,
  SYSTEM_FONT,
  TILE_SIZE,
  tileAt,
} from './content.js';

const urlOf = (text: string): string => URL.createObjectURL(new Blob([text]));

function mapFile(side: number): string {
  const data = Array.from({ length: side * side }, (_, cell) => 1 + tileAt(cell % side, Math.floor(cell / side)));
  const sizes = { width: side, height: side, tilewidth: TILE_SIZE, tileheight: TILE_SIZE };
  return JSON.stringify({
    ...sizes,
    tilesets: [{ ...sizes, firstgid: 1, image: paintTiles().toDataURL() }],
    layers: [{ type: 'tilelayer', data }],
  });
}

export async function start(canvas: HTMLCanvasElement, variant: string, mapSide: number): Promise<Content<Node2D>> {
  const engine = await startEngine(canvas);
  const { root } = engine;
  const director = root.director as NonNullable<Node2D['director']>;
  const texture = await loadTexture(director, paintTextures()[0].toDataURL());
  const font = await loadBitmapFont(director, urlOf(fontXml(paintDigits().toDataURL())));
  const map = await loadTileMap(director, urlOf(mapFile(mapSide)));
  const { lifespan, leastSpeed, mostSpeed, gravity } = PARTICLE;
  return {
    ...engine,
    addEmitter: (maxParticles, x, y, blendMode) => {
      const flight = {
        speed: (leastSpeed + mostSpeed) / 2,
        speedVariance: (mostSpeed - leastSpeed) / 2,
        directionVariance: 180,
        gravity: { x: 0, y: -gravity },
      };
      root.addChild(
        new ParticleSystem({
          ...flight,
          texture,
          maxParticles,
          lifespan,
          blendMode,
          x,
          y: CANVAS_SIZE - y,
          startSize: SPRITE_SIZE,
          endSize: SPRITE_SIZE / 2,
        }),
      );
    },
    addLabel: (x, y) => {
      const label = root.addChild(new BitmapLabel({ font, x, y: CANVAS_SIZE - y, anchorX: 0, anchorY: 1 }));
      return (text) => {
        label.text = text;
      };
    },
    addText: (x, y) => {
      const label = root.addChild(new Label({ ...SYSTEM_FONT, x, y: CANVAS_SIZE - y, anchorX: 0, anchorY: 1 }));
      return (text) => {
        label.text = text;
      };
    },
    addMap: () => {
      const node = root.addChild(new TileMap({ map, anchorY: 1 }));
      return (x, y) => node.setPosition(-x, CANVAS_SIZE + y);
    },
    addClip: (x, y, side) => {
      const bottom = CANVAS_SIZE - y - side;
      const clip = root.addChild(new ClippingNode({ x, y: bottom, width: side, height: side }));
      const inside = clip.addChild(new Node2D({ x: -x, y: -bottom }));
      return (index) => engine.addSprite(inside, index);
    },
    sortsByY: variant === 'sortByY',
    addSortedGroup: () => root.addChild(new Node2D({ sortByY: variant === 'sortByY' })),
    addEntity: (parent) => parent.addChild(new Node2D()),
    setFlash: (sprite, isOn) => {
      (sprite as Sprite).flash = isOn ? 1 : 0;
    },
    addMesh: (x, y, index) => {
      const uvs = GRID.uvs.flatMap(([u, v]) => [u, 1 - v]);
      const geometry = { positions: uvs, uvs, indices: GRID.triangles.flat() };
      const mesh = root.addChild(
        new DynamicMesh({ ...geometry, texture: engine.textures[index], x, y: CANVAS_SIZE - y }),
      );
      return { numbers: mesh.positions, stride: 2, changed: () => mesh.markChanged('positions') };
    },
    setDepth: (sprite, depth) => {
      sprite.zIndex = depth;
    },
    setBlend: (sprite, blend) => {
      (sprite as Sprite).blendMode = blend;
    },
  };
}
