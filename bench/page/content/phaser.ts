import Phaser from 'phaser';
import { type Node, start as startEngine } from '../engines/phaser.js';
import {
  type Blend,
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

const BLEND_MODES: Record<Blend, Phaser.BlendModes> = {
  normal: Phaser.BlendModes.NORMAL,
  add: Phaser.BlendModes.ADD,
  multiply: Phaser.BlendModes.MULTIPLY,
  screen: Phaser.BlendModes.SCREEN,
};

export async function start(canvas: HTMLCanvasElement, variant: string): Promise<Content<Node>> {
  const engine = await startEngine(canvas, variant);
  const { scene } = engine.root;
  const { BitmapText } = Phaser.GameObjects;
  const digits = scene.textures.addCanvas('digits', paintDigits()) as Phaser.Textures.Texture;
  const xml = new DOMParser().parseFromString(fontXml('digits'), 'text/xml');
  scene.cache.bitmapFont.add('digits', {
    data: BitmapText.ParseXMLBitmapFont(xml, digits.get(), 0, 0),
    texture: 'digits',
    frame: null,
  });
  scene.textures.addCanvas('tiles', paintTiles())?.setWrap(Phaser.Textures.WrapMode.CLAMP_TO_EDGE);
  const { lifespan, leastSpeed, mostSpeed, gravity } = PARTICLE;
  return {
    ...engine,
    addGroup: () => scene.add.layer() as unknown as Node,
    addEmitter: (count, x, y, blend) => {
      const flight = { lifespan: lifespan * 1000, speed: { min: leastSpeed, max: mostSpeed }, gravityY: gravity };
      const look = { scale: { start: 1, end: 0.5 }, alpha: { start: 1, end: 0 }, blendMode: BLEND_MODES[blend] };
      scene.add.particles(x, y, '0', {
        ...flight,
        ...look,
        quantity: Math.round(count / lifespan / 60),
        reserve: count,
      });
    },
    addLabel: (x, y) => {
      const label = scene.add.bitmapText(x, y, 'digits', '');
      return (text) => label.setText(text);
    },
    addText: (x, y) => {
      const label = scene.add.text(x, y, '', SYSTEM_FONT);
      return (text) => label.setText(text);
    },
    addMap: (side) => {
      const data = Array.from({ length: side }, (_, row) =>
        Array.from({ length: side }, (_, column) => tileAt(column, row)),
      );
      const map = scene.make.tilemap({ data, tileWidth: TILE_SIZE, tileHeight: TILE_SIZE });
      const layer = map.createLayer(
        0,
        map.addTilesetImage('tiles') as Phaser.Tilemaps.Tileset,
        0,
        0,
        variant === 'GPU layer',
      );
      return (x, y) => layer.setPosition(-x, -y);
    },
    // A second camera clips with a scissor, where a mask would draw off the screen.
    addClip: (x, y, side) => {
      const camera = scene.cameras.add(x, y, side, side).setScroll(x, y);
      for (const child of scene.children.list) child.cameraFilter |= camera.id;
      const inside = scene.add.layer();
      inside.cameraFilter |= scene.cameras.main.id;
      return (index) => engine.addSprite(inside as unknown as Node, index);
    },
    addSortedGroup: () => scene.add.layer() as unknown as Node,
    addEntity: (parent) => engine.addGroup(parent, 2),
    setFlash: (sprite, isOn) =>
      (sprite as Phaser.GameObjects.Image).setTintMode(isOn ? Phaser.TintModes.FILL : Phaser.TintModes.MULTIPLY),
    addMesh: (x, y, index) => {
      const vertices = GRID.uvs.flatMap(([u, v]) => [0.5, 0.5, u, 1 - v]);
      const indices = GRID.triangles.flatMap((corners) => [...corners, 0]);
      scene.add.mesh2d(x, y, `${index}`, vertices, indices).buildOrderedIndices(2, true);
      return { numbers: vertices, stride: 4, changed: () => {} };
    },
    setDepth: (sprite, depth) => sprite.setDepth(depth),
    setBlend: (sprite, blend) => sprite.setBlendMode(BLEND_MODES[blend]),
  };
}
