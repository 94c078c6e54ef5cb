// Turns Aseprite's tags into animations.
import { describe } from '../../base/checks.js';
import type { DataValue } from '../data-value.js';
import type { WarningList } from '../warning-list.js';
import { findTaggedFrames, type TagRange } from './aseprite-tags.js';
import type { AnimationData, AnimationFrameData } from './parse-animations.js';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;
const MOST_REPEATS = 65_535;
/** Tags may overlap, so the number of tagged frames can grow with the square of the file's length. */
const MOST_TAGGED_FRAMES = 1_000_000;
/** Each tag is compared with each frame's name. */
const MOST_TAGS_TIMES_FRAMES = 100_000_000;

interface Tag extends TagRange {
  readonly place: DataValue;
  readonly direction: (typeof DIRECTIONS)[number];
  /** 0 if the tag has no repeat count. */
  readonly repeats: number;
}

function readTag(place: DataValue, warnings: WarningList): Tag {
  const from = place.at('from').integer(0, Number.MAX_SAFE_INTEGER);
  return {
    place,
    name: place.at('name').text(),
    from,
    to: place.at('to').integer(from, Number.MAX_SAFE_INTEGER),
    direction: warnings.attempt(() => place.at('direction').choice(DIRECTIONS), 'forward', 'The tag plays forward'),
    repeats: warnings.attempt(() => place.at('repeat').integer(0, MOST_REPEATS, 0), 0, 'The tag plays once'),
  };
}

/** With no repeat count, a ping-pong is one trip there and back, ready for `repeatForever`. A count counts each way. */
function animationOf(
  { place, direction, repeats }: Tag,
  steps: readonly AnimationFrameData[],
  most: number,
): AnimationData {
  const span = steps.length - 1;
  const bounces = direction.startsWith('pingpong') && span > 0;
  const length = !bounces ? span + 1 : repeats === 0 ? 2 * span : repeats * span + 1;
  if (length > most) throw place.fault('the tags play more than the limit of 1,000,000 frames');
  const frames = Array.from({ length }, (_, step) => {
    const along = bounces ? span - Math.abs(span - (step % (2 * span))) : step;
    return steps[direction.endsWith('reverse') ? span - along : along];
  });
  return { frames, loops: bounces ? 1 : repeats || 1, restoreFrame: false };
}

/** `steps` has an entry for each frame of the sheet, and `itemNames` has the names that Aseprite gave those frames. */
export function readTagAnimations(
  meta: DataValue,
  steps: readonly AnimationFrameData[],
  itemNames: readonly string[],
  warnings: WarningList,
): Map<string, AnimationData> {
  const places = warnings.attempt(() => meta.at('frameTags').optionalList(), [], 'The tags are left out');
  if (places.length * steps.length > MOST_TAGS_TIMES_FRAMES)
    throw meta.at('frameTags').fault('the number of tags times the number of frames is over the limit of 100,000,000');
  const tags = places.flatMap((place) => warnings.attempt(() => readTag(place, warnings), [], 'The tag is left out'));
  const animations = new Map<string, AnimationData>();
  if (tags.length === 0) return animations;

  /** The source file of the animation that has each name. */
  const titles = new Map<string, string | null>();
  let framesLeft = MOST_TAGGED_FRAMES;
  for (const { name, title, tag, start, end } of findTaggedFrames(
    tags,
    itemNames,
    `${meta.at('version').value}`,
    warnings,
  )) {
    const animation = animationOf(tag, steps.slice(start, end), framesLeft);
    framesLeft -= animation.frames.length;
    const namesake = animations.get(name);
    if (namesake !== undefined && titles.get(name) !== title) {
      const [first, second] = [`${titles.get(name)}/${name}`, `${title}/${name}`];
      animations.set(first, namesake).set(second, animation);
      warnings.add(
        `Several source files have a tag ${describe(name)}. Ask for ${describe(first)} or ${describe(second)}`,
      );
      continue;
    }
    if (namesake !== undefined) warnings.add(`Two tags are named ${describe(name)}, and the later one is used`);
    animations.set(name, animation);
    titles.set(name, title);
  }
  return animations;
}
