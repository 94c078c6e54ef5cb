// Phaser's `SpriteGPULayer` and `TilemapGPULayer`: one texture, and no children, input or order by depth.
import type Phaser from 'phaser';
import { type Content, PARTICLE } from '../content/content.js';
import { start as startPhaser } from '../content/phaser.js';
import { type Placed, SPRITE_SIZE, TEXTURE_COUNT } from '../engine.js';
import { cannotDraw, FRAME_TOP, frameLeft, paintAtlas } from './atlas.js';

type Layer = Phaser.GameObjects.SpriteGPULayer;

/** The other engines' moves start one frame after they were made. */
const FRAME_MS = 1000 / 60;

// Offsets in a member's floats. Each value is followed by three that describe its animation.
const X = 0;
const Y = 4;
const ROTATION = 8;
const SCALE_X = 12;
const SCALE_Y = 16;
const ALPHA = 20;

/** Its own methods encode a whole member at each change. Writing into its buffer, as here, is several times quicker. */
function floatsOf({ submitterNode }: Layer): Float32Array {
  const node = submitterNode as unknown as { instanceBufferLayout: { buffer: { viewF32: Float32Array } } };
  return node.instanceBufferLayout.buffer.viewF32;
}

class Member implements Placed {
  x = 0.5;
  y = 0.5;
  rotation = 0.5;
  scale = 0.5;
  alpha = 0.5;
  /** The GPU moves it from `x` and `y` to there and back. */
  shuttle: { readonly x: number; readonly y: number; readonly seconds: number } | null = null;

  constructor(readonly texture: number) {
    this.x = this.y = this.rotation = 0;
    this.scale = this.alpha = 1;
  }

  get description(): Partial<Phaser.Types.GameObjects.SpriteGPULayer.Member> {
    const { shuttle } = this;
    const along = (axis: 'x' | 'y'): number | Phaser.Types.GameObjects.SpriteGPULayer.MemberAnimation =>
      shuttle === null
        ? this[axis]
        : {
            base: this[axis],
            amplitude: shuttle[axis] - this[axis],
            duration: 1000 * shuttle.seconds,
            ease: 'Quad.easeInOut',
          };
    return { frame: `${this.texture}`, x: along('x'), y: along('y'), creationTime: FRAME_MS };
  }
}

/** The variant is the stride of the sprites that the game moves, or 0 if it moves none. */
export async function start(canvas: HTMLCanvasElement, variant: string): Promise<Content> {
  const content = await startPhaser(canvas, 'GPU layer');
  const { scene } = content.root;
  const atlas = scene.textures.addCanvas('atlas', paintAtlas()) as Phaser.Textures.Texture;
  for (let index = 0; index < TEXTURE_COUNT; index++) {
    atlas.add(`${index}`, 0, frameLeft(index), FRAME_TOP, SPRITE_SIZE, SPRITE_SIZE);
  }
  const stride = Number(variant.split(' ').at(-1)) || 0;
  const members: Member[] = [];
  let layer: Layer | undefined;
  let hasLooks = false;

  const addNewMembers = (): Layer => {
    layer ??= scene.add.spriteGPULayer(atlas, members.length);
    while (layer.memberCount < members.length) layer.addMember(members[layer.memberCount].description);
    return layer;
  };
  const writeMoves = (moved: Layer): void => {
    const floats = floatsOf(moved);
    const size = moved.getDataByteSize() / Float32Array.BYTES_PER_ELEMENT;
    for (let index = 0; index < members.length; index += stride) {
      const member = members[index];
      const at = index * size;
      floats[at + X] = member.x;
      floats[at + Y] = member.y;
      floats[at + ROTATION] = member.rotation;
      if (!hasLooks) continue;
      floats[at + SCALE_X] = floats[at + SCALE_Y] = member.scale;
      floats[at + ALPHA] = member.alpha;
    }
    moved.setAllSegmentsNeedUpdate();
  };

  return {
    ...content,
    addGroup: cannotDraw,
    addSprite: (_, texture) => members[members.push(new Member(texture)) - 1],
    remove: (member) => {
      const index = members.indexOf(member as Member);
      members.splice(index, 1);
      if (layer !== undefined && index < layer.memberCount) layer.removeMembers(index, 1);
    },
    setLook: (sprite, scale, opacity) => {
      const member = sprite as Member;
      member.scale = scale;
      member.alpha = opacity;
      hasLooks = true;
    },
    shuttle: (member, { x, y }, seconds) => {
      (member as Member).shuttle = { x, y, seconds };
    },
    addEmitter: (count, x, y) => addFountain(scene.add.spriteGPULayer(atlas, count), x, y),
    frame: () => {
      if (members.length > 0) {
        const sprites = addNewMembers();
        if (stride > 0) writeMoves(sprites);
      }
      content.frame();
    },
  };
}

/** The GPU plays each particle's flight over and over, always in the same direction. */
function addFountain(layer: Layer, x: number, y: number): void {
  const { lifespan, leastSpeed, mostSpeed, gravity } = PARTICLE;
  // The layer reads a factor of 1 as 0, so the gravity is doubled and then halved.
  layer.gravity = 2 * gravity;
  for (let index = 0; index < layer.size; index++) {
    const angle = 2 * Math.PI * Math.random();
    const speed = leastSpeed + (mostSpeed - leastSpeed) * Math.random();
    const life = {
      duration: 1000 * lifespan,
      delay: (1000 * lifespan * index) / layer.size,
      yoyo: false,
      ease: 'Linear',
    };
    const scale = { ...life, base: 1, amplitude: -0.5 };
    layer.addMember({
      frame: '0',
      x: { ...life, base: x, amplitude: speed * Math.cos(angle) * lifespan },
      y: { ...life, base: y, ease: 'Gravity', velocity: Math.round(speed * Math.sin(angle)), gravityFactor: 0.5 },
      scaleX: scale,
      scaleY: scale,
      alpha: { ...life, base: 1, amplitude: -1 },
    });
  }
}
