// Scenes with the shape of a game's: characters of several sprites, sorted by height, that come and go.
import { CANVAS_SIZE, type Placed, TEXTURE_COUNT } from '../engine.js';
import { bounce, seeded } from '../scenes.js';
import { type Content, MESH_CELLS, MESH_SIDE } from './content.js';

const SORTED_ENTITIES = 4000;
const MANY_ENTITIES = 8000;
const CHANGES_PER_FRAME = 10;
const FLASHERS = 1500;
/** A fifth of the sprites flash at any time, each for this many frames. */
const FLASH_FRAMES = 6;
const MESHES = 20;
const MESHES_ACROSS = 5;

/** A shadow, a body and a hat. */
function addEntity(content: Content, parent: Placed, index: number): Placed {
  const entity = content.addEntity(parent);
  for (let part = 0; part < 3; part++) {
    content.addSprite(entity, (index + part) % TEXTURE_COUNT).y = (content.yUp ? 2 : -2) * part;
  }
  return entity;
}

/** Returns the function that moves them all, and then orders them by height unless the engine does that itself. */
function walking(content: Content, nodes: readonly Placed[], random: () => number, isSorted: boolean): () => void {
  const move = bounce(content, nodes, random, 1, false);
  if (!isSorted || content.sortsByY) return move;
  const sign = content.yUp ? -1 : 1;
  return () => {
    move();
    for (let index = 0; index < nodes.length; index++) content.setDepth(nodes[index], sign * nodes[index].y);
  };
}

export function sorted(content: Content): () => void {
  const group = content.addSortedGroup();
  const entities = Array.from({ length: SORTED_ENTITIES }, (_, index) => addEntity(content, group, index));
  return walking(content, entities, seeded(), true);
}

export function comingAndGoing(content: Content, walks: boolean): () => void {
  const random = seeded();
  const group = content.addGroup(content.root, 1);
  const entities = Array.from({ length: MANY_ENTITIES }, (_, index) => addEntity(content, group, index));
  const move = walking(content, entities, random, false);
  return () => {
    if (walks) move();
    for (let count = 0; count < CHANGES_PER_FRAME; count++) {
      const index = Math.floor(random() * MANY_ENTITIES);
      const { x, y } = entities[index];
      content.remove(entities[index]);
      entities[index] = Object.assign(addEntity(content, group, index), { x, y });
      const blinking = entities[Math.floor(random() * MANY_ENTITIES)] as Placed & { visible: boolean };
      blinking.visible = !blinking.visible;
    }
  };
}

export function flashing(content: Content): () => void {
  const group = content.addSortedGroup();
  const sprites = Array.from({ length: FLASHERS }, (_, index) => content.addSprite(group, index % TEXTURE_COUNT));
  const move = walking(content, sprites, seeded(), true);
  const period = 5 * FLASH_FRAMES;
  let frame = 0;
  return () => {
    move();
    frame++;
    for (let index = 0; index < FLASHERS; index++) {
      const phase = (index + frame) % period;
      if (phase === 0 || phase === FLASH_FRAMES) content.setFlash(sprites[index], phase === 0, index % TEXTURE_COUNT);
    }
  };
}

/** Flags, through each of which a wave runs. */
export function waving(content: Content): () => void {
  const pitch = CANVAS_SIZE / MESHES_ACROSS;
  const meshes = Array.from({ length: MESHES }, (_, index) =>
    content.addMesh(
      8 + (index % MESHES_ACROSS) * pitch,
      16 + Math.floor(index / MESHES_ACROSS) * 1.2 * pitch,
      index % TEXTURE_COUNT,
    ),
  );
  const wave = Float64Array.from({ length: 256 }, (_, step) => 4 * Math.sin((2 * Math.PI * step) / 256));
  const step = MESH_SIDE / MESH_CELLS;
  const down = content.yUp ? -1 : 1;
  let frame = 0;
  return () => {
    frame++;
    for (let index = 0; index < MESHES; index++) {
      const { numbers, stride, changed } = meshes[index];
      for (let row = 0, at = 0; row <= MESH_CELLS; row++) {
        for (let column = 0; column <= MESH_CELLS; column++, at += stride) {
          numbers[at] = column * step + wave[(3 * frame + 20 * row + index) & 255];
          numbers[at + 1] = down * (row * step + wave[(4 * frame + 24 * column + index) & 255]);
        }
      }
      changed();
    }
  };
}
