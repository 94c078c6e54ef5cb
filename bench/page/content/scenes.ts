import { CANVAS_SIZE, type Placed, TEXTURE_COUNT } from '../engine.js';
import { bounce, seeded } from '../scenes.js';
import { type Blend, type Content, GLYPH, TILE_SIZE } from './content.js';
import { comingAndGoing, flashing, sorted, waving } from './crowds.js';

export interface ContentScene {
  /** Tiles along each side of its map. */
  readonly mapSide: number;
  /** Returns the game's work for one frame. */
  readonly build: (content: Content) => () => void;
}

const LABEL_DIGITS = 7;
const LABELS_ACROSS = 16;

/** Scores of five to seven digits, each of which changes in every frame. */
function counting(content: Content, count: number): () => void {
  const setters = Array.from({ length: count }, (_, index) =>
    content.addLabel(
      (index % LABELS_ACROSS) * (LABEL_DIGITS + 1) * GLYPH.width,
      Math.floor(index / LABELS_ACROSS) * (GLYPH.height + 2),
    ),
  );
  let frame = 0;
  return () => {
    frame++;
    for (let index = 0; index < count; index++)
      setters[index](`${10_000 + ((index * 7919 + frame * 1237) % 2_000_000)}`);
  };
}

/** 200 scores in a system font, each of which changes in every frame. */
function scoring(content: Content): () => void {
  const setters = Array.from({ length: 200 }, (_, index) =>
    content.addText((index % 8) * 64, Math.floor(index / 8) * 20),
  );
  let frame = 0;
  return () => {
    frame++;
    for (let index = 0; index < setters.length; index++) setters[index](`${(index * 7919 + frame * 1237) % 1_000_000}`);
  };
}

/** Three pixels across and two down in each frame, turning round at the edges. */
function scrolling(content: Content, side: number): () => void {
  const scroll = content.addMap(side);
  const room = side * TILE_SIZE - CANVAS_SIZE;
  const toAndFro = (distance: number): number => room - Math.abs(room - (distance % (2 * room)));
  let frame = 0;
  return () => scroll(toAndFro(3 * ++frame), toAndFro(2 * frame));
}

function mixed(content: Content): () => void {
  const random = seeded();
  const crowd = (count: number, add: (texture: number) => Placed): Placed[] =>
    Array.from({ length: count }, (_, index) => add(index % TEXTURE_COUNT));
  const layerOf = (count: number, blend: Blend, group = content.addGroup(content.root, 1)): Placed[] => {
    const sprites = crowd(count, (texture) => content.addSprite(group, texture));
    for (const sprite of sprites) content.setBlend(sprite, blend);
    return sprites;
  };
  const scroll = scrolling(content, 100);
  const shadows = layerOf(1000, 'multiply');
  const actors = layerOf(2000, 'normal', content.addSortedGroup());
  const glows = [...layerOf(1500, 'add'), ...layerOf(200, 'screen')];
  for (let index = 0; index < 5; index++) content.addEmitter(960, 56 + 100 * index, 300, 'add');
  const count = counting(content, 96);
  const clipped = crowd(300, content.addClip(352, 352, 128));
  const move = bounce(content, [...shadows, ...actors, ...glows, ...clipped], random, 1);
  return () => {
    scroll();
    move();
    count();
    for (const actor of actors) content.setDepth(actor, Math.round(content.yUp ? CANVAS_SIZE - actor.y : actor.y));
  };
}

export const CONTENT_SCENES: Record<string, ContentScene> = {
  particles: {
    mapSide: 1,
    build: (content) => {
      content.addEmitter(50_000, CANVAS_SIZE / 2, CANVAS_SIZE / 2, 'normal');
      return () => {};
    },
  },
  labels: { mapSide: 1, build: (content) => counting(content, 1000) },
  text: { mapSide: 1, build: scoring },
  map: { mapSide: 1000, build: (content) => scrolling(content, 1000) },
  'small map': { mapSide: 100, build: (content) => scrolling(content, 100) },
  mixed: { mapSide: 100, build: mixed },
  sorted: { mapSide: 1, build: sorted },
  sortByY: { mapSide: 1, build: sorted },
  entities: { mapSide: 1, build: (content) => comingAndGoing(content, false) },
  walkers: { mapSide: 1, build: (content) => comingAndGoing(content, true) },
  flash: { mapSide: 1, build: flashing },
  mesh: { mapSide: 1, build: waving },
};
