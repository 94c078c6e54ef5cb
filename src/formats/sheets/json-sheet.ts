// TexturePacker's JSON, as a hash or an array, and Aseprite's, which adds durations and tags to it.
import type { DataValue } from '../data-value.js';
import { type AnimationData, DEFAULT_FRAME_DURATION } from './parse-animations.js';
import { checkedFrame, type FrameData, polygonOf, type SpriteSheetData } from './sheet-data.js';

type NamedFrame = readonly [name: string, frame: DataValue];

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;
const MOST_REPEATS = 65_535;
/** Tags may overlap, so the number of tagged frames can grow with the square of the file's length. */
const MOST_TAGGED_FRAMES = 1_000_000;

const nestedNumbers = (list: DataValue): number[] =>
  list.list().flatMap((item) => item.list().map((each) => each.number()));

function readFrame(frame: DataValue): FrameData {
  const [x, y, width, height] = ['x', 'y', 'w', 'h'].map((key) => frame.at('frame', key).number());
  const sourceSize = {
    width: frame.at('sourceSize', 'w').number(width),
    height: frame.at('sourceSize', 'h').number(height),
  };
  const pivot = frame.either('anchor', 'pivot');
  return checkedFrame(frame, {
    rect: { x, y, width, height },
    rotated: frame.at('rotated').flag(),
    offset: {
      x: frame.at('spriteSourceSize', 'x').number(0) + (width - sourceSize.width) / 2,
      y: (sourceSize.height - height) / 2 - frame.at('spriteSourceSize', 'y').number(0),
    },
    sourceSize,
    anchor: pivot.exists ? { x: pivot.at('x').number(), y: 1 - pivot.at('y').number() } : null,
    polygon: polygonOf(frame, nestedNumbers),
  });
}

/** With no repeat count, a ping-pong is one trip there and back, ready for `repeatForever`. A count counts each way. */
function indicesOf(tag: DataValue, frameCount: number): { indices: number[]; loops: number } {
  const from = tag.at('from').integer(0, frameCount - 1);
  const to = tag.at('to').integer(from, frameCount - 1);
  const direction = tag.at('direction').choice(DIRECTIONS);
  const repeats = tag.at('repeat').integer(0, MOST_REPEATS, 0);
  const span = to - from;
  const bounces = direction.startsWith('pingpong') && span > 0;
  const length = !bounces ? span + 1 : repeats === 0 ? 2 * span : repeats * span + 1;
  if (length > MOST_TAGGED_FRAMES) throw tag.fault('the tag plays more than the limit of 1,000,000 frames');
  const indices = Array.from({ length }, (_, step) => {
    const along = bounces ? span - Math.abs(span - (step % (2 * span))) : step;
    return direction.endsWith('reverse') ? to - along : from + along;
  });
  return { indices, loops: bounces ? 1 : repeats || 1 };
}

function readAnimations(root: DataValue, named: readonly NamedFrame[]): Map<string, AnimationData> {
  const step = (name: string, frame?: DataValue): AnimationData['frames'][number] => ({
    name,
    duration:
      (frame?.at('duration').between(0, 1e9, 1000 * DEFAULT_FRAME_DURATION) ?? 1000 * DEFAULT_FRAME_DURATION) / 1000,
    notification: null,
  });
  const steps = named.map(([name, frame]) => step(name, frame));
  const animations = new Map<string, AnimationData>();
  let total = 0;
  for (const tag of root.at('meta', 'frameTags').optionalList()) {
    const { indices, loops } = indicesOf(tag, named.length);
    total += indices.length;
    if (total > MOST_TAGGED_FRAMES) throw tag.fault('the tags play more than the limit of 1,000,000 frames');
    animations.set(tag.at('name').text(), { frames: indices.map((index) => steps[index]), loops, restoreFrame: false });
  }
  // An Aseprite file with no tags is one animation.
  if (animations.size === 0 && named[0]?.[1].at('duration').exists)
    animations.set('default', { frames: steps, loops: 1, restoreFrame: false });
  for (const [name, list] of root.at('animations').isDictionary ? root.at('animations').entries() : []) {
    animations.set(name, { frames: list.list().map((each) => step(each.text())), loops: 1, restoreFrame: false });
  }
  return animations;
}

export function readJsonSheet(root: DataValue): SpriteSheetData {
  const pages = root.at('textures').optionalList();
  if (pages.length > 1)
    throw pages[1].fault(
      `this sheet has ${pages.length} textures: export it as "JSON (Hash)", which gives a file for each`,
    );
  const listed = (pages[0] ?? root).at('frames');
  const named = listed.isList
    ? listed.list().map((frame, index): NamedFrame => [frame.at('filename').text() || `${index}`, frame])
    : listed.entries();
  const frames = new Map<string, FrameData>();
  for (const [name, frame] of named) {
    if (frames.has(name))
      throw frame.fault(`two frames are named ${JSON.stringify(name)}: put {frame} in the exporter's item name`);
    frames.set(name, readFrame(frame));
  }
  const textureFile = (pages[0] ?? root.at('meta')).at('image').text() || null;
  return { textureFile, frames, aliases: new Map(), animations: readAnimations(root, named) };
}
