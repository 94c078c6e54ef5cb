import {
  BitmapFont,
  BitmapText,
  bitmapFontXMLStringParser,
  Cache,
  Container,
  Graphics,
  Mesh,
  MeshGeometry,
  Particle,
  ParticleContainer,
  Rectangle,
  Sprite,
  Texture,
} from 'pixi.js';
import { CANVAS_SIZE, paintTextures } from '../engine.js';
import { start as startEngine } from '../engines/pixi.js';
import {
  type Content,
  fontXml,
  GLYPH,
  GRID,
  PARTICLE,
  paintDigits,
  paintTiles,
  paintWhite,
  SYSTEM_FONT,
  TILE_KINDS,
  TILE_SIZE,
  tileAt,
} from './content.js';

const CHUNK_TILES = 16;
const DT = 1 / 60;

/** PixiJS draws particles but does not move them, so this is the least that a game would write. Each is reborn in place. */
function fountain(container: ParticleContainer, texture: Texture, count: number, x: number, y: number): () => void {
  const { lifespan, leastSpeed, mostSpeed, gravity } = PARTICLE;
  const particles = Array.from({ length: count }, () =>
    container.addParticle(new Particle({ texture, anchorX: 0.5, anchorY: 0.5, x: -99 })),
  );
  const ages = Float32Array.from(particles, (_, index) => lifespan * (1 - index / count));
  const [speedsX, speedsY] = [new Float32Array(count), new Float32Array(count)];
  return () => {
    for (let index = 0; index < count; index++) {
      const particle = particles[index];
      ages[index] += DT;
      if (ages[index] >= lifespan) {
        const angle = 2 * Math.PI * Math.random();
        const speed = leastSpeed + (mostSpeed - leastSpeed) * Math.random();
        ages[index] -= lifespan;
        speedsX[index] = speed * Math.cos(angle);
        speedsY[index] = speed * Math.sin(angle);
        particle.x = x;
        particle.y = y;
      }
      const share = ages[index] / lifespan;
      speedsY[index] += gravity * DT;
      particle.x += speedsX[index] * DT;
      particle.y += speedsY[index] * DT;
      particle.scaleX = particle.scaleY = 1 - share / 2;
      particle.color = 0xffffff | ((255 * (1 - share)) << 24);
    }
  };
}

/** PixiJS has no maps. This one is of sprites in render groups, which are hidden while they are off the screen. */
function chunkedMap(root: Container, side: number): (x: number, y: number) => void {
  const { source } = Texture.from(paintTiles());
  const tiles = Array.from(
    { length: TILE_KINDS },
    (_, kind) => new Texture({ source, frame: new Rectangle(kind * TILE_SIZE, 0, TILE_SIZE, TILE_SIZE) }),
  );
  const map = root.addChild(new Container({ isRenderGroup: true }));
  const across = Math.ceil(side / CHUNK_TILES);
  const span = CHUNK_TILES * TILE_SIZE;
  const chunks = Array.from({ length: across * across }, (_, index) => {
    const [left, top] = [index % across, Math.floor(index / across)].map((place) => place * CHUNK_TILES);
    const chunk = map.addChild(new Container({ isRenderGroup: true, x: left * TILE_SIZE, y: top * TILE_SIZE }));
    for (let cell = 0; cell < CHUNK_TILES * CHUNK_TILES; cell++) {
      const [column, row] = [cell % CHUNK_TILES, Math.floor(cell / CHUNK_TILES)];
      chunk.addChild(
        new Sprite({ texture: tiles[tileAt(left + column, top + row)], x: column * TILE_SIZE, y: row * TILE_SIZE }),
      );
    }
    return chunk;
  });
  return (x, y) => {
    map.position.set(-x, -y);
    for (const chunk of chunks)
      chunk.visible =
        chunk.x + span > x && chunk.x < x + CANVAS_SIZE && chunk.y + span > y && chunk.y < y + CANVAS_SIZE;
  };
}

/** In the variant `groups 1`, each layer is a render group, so that a new order in one rebuilds no other. */
export async function start(canvas: HTMLCanvasElement, variant: string): Promise<Content<Container>> {
  const engine = await startEngine(canvas, variant);
  const { root } = engine;
  const texture = Texture.from(paintTextures()[0]);
  const data = bitmapFontXMLStringParser.parse(fontXml('digits'));
  Cache.set('digits-bitmap', new BitmapFont({ data, textures: [Texture.from(paintDigits())] }));
  const white = Texture.from(paintWhite());
  const updates: (() => void)[] = [];
  let labels: Container | undefined;
  return {
    ...engine,
    addEmitter: (count, x, y, blendMode) => {
      const dynamicProperties = { position: true, vertex: true, color: true, rotation: false, uvs: false };
      updates.push(
        fountain(root.addChild(new ParticleContainer({ texture, dynamicProperties, blendMode })), texture, count, x, y),
      );
    },
    addLabel: (x, y) => {
      labels ??= engine.addGroup(root, 1);
      const label = labels.addChild(new BitmapText({ x, y, style: { fontFamily: 'digits', fontSize: GLYPH.height } }));
      return (text) => {
        label.text = text;
      };
    },
    // PixiJS makes a bitmap font from a system font by itself, which is far quicker than its `Text`.
    addText: (x, y) => {
      const label = root.addChild(new BitmapText({ x, y, style: { ...SYSTEM_FONT, fill: 0xffffff } }));
      return (text) => {
        label.text = text;
      };
    },
    addMap: (side) => chunkedMap(root, side),
    addClip: (x, y, side) => {
      const inside = engine.addGroup(root, 1);
      inside.mask = root.addChild(new Graphics().rect(x, y, side, side).fill(0xffffff));
      return (index) => engine.addSprite(inside, index);
    },
    addSortedGroup: () => Object.assign(engine.addGroup(root, 1), { sortableChildren: true }),
    addEntity: (parent) => parent.addChild(new Container()),
    // PixiJS's tint can only darken, so games swap in a white copy of the picture.
    setFlash: (sprite, isOn, index) => {
      (sprite as Sprite).texture = isOn ? white : engine.textures[index];
    },
    addMesh: (x, y, index) => {
      const uvs = Float32Array.from(GRID.uvs.flat());
      const geometry = new MeshGeometry({
        positions: uvs.slice(),
        uvs,
        indices: Uint32Array.from(GRID.triangles.flat()),
      });
      geometry.batchMode = variant === 'batched' ? 'batch' : 'no-batch';
      root.addChild(new Mesh({ geometry, texture: engine.textures[index], x, y }));
      const buffer = geometry.getBuffer('aPosition');
      return { numbers: geometry.positions, stride: 2, changed: () => buffer.update() };
    },
    setDepth: (sprite, depth) => {
      sprite.zIndex = depth;
    },
    setBlend: (sprite, blend) => {
      sprite.blendMode = blend;
    },
    frame: () => {
      for (const update of updates) update();
      engine.frame();
    },
  };
}
