// TexturePacker's JSON, as a hash, an array or a list of textures, and Aseprite's, which adds durations and tags to it.
import { describe } from '../../base/checks.js';
import type { DataValue } from '../data-value.js';
import type { WarningList } from '../warning-list.js';
import { inFrameOrder } from './aseprite-series.js';
import { type AnimationData, type AnimationFrameData, DEFAULT_FRAME_DURATION } from './parse-animations.js';
import { checkedFrame, type FrameData, polygonOf, type SheetPageData, type SpriteSheetData } from './sheet-data.js';
import { readTagAnimations } from './tag-animations.js';

interface Item {
  /** The frame's name as the file gives it. */
  readonly given: string;
  /** The frame's name in the sheet, which no other frame has. */
  readonly name: string;
  readonly place: DataValue;
  readonly page: number;
}

const DEFAULT_MILLISECONDS = 1000 * DEFAULT_FRAME_DURATION;
const LONGEST_MILLISECONDS = 1e9;

const nestedNumbers = (list: DataValue): number[] =>
  list.list().flatMap((item) => item.list().map((each) => each.number()));

/** Aseprite's inner padding counts in `frame` but not in `spriteSourceSize`. TexturePacker's counts in both. */
function innerPaddingOf(frame: DataValue): number {
  const [across, down] = ['w', 'h'].map((key) => {
    const padded = frame.at('frame', key).number();
    return (padded - frame.at('spriteSourceSize', key).number(padded)) / 2;
  });
  return frame.at('duration').exists && across === down && Number.isInteger(across) && across > 0 ? across : 0;
}

function readFrame({ place: frame, page }: Item, warnings: WarningList): FrameData {
  const padding = innerPaddingOf(frame);
  const [x, y] = ['x', 'y'].map((key) => frame.at('frame', key).number() + padding);
  const [width, height] = ['w', 'h'].map((key) => frame.at('frame', key).number() - 2 * padding);
  // PixiJS and Phaser ignore the trimming of a frame that says it has none, and some packers leave other numbers there.
  const isTrimmed = frame.at('trimmed').value !== false;
  const trimming = (box: string, key: string, untrimmed: number): number =>
    isTrimmed ? frame.at(box, key).number(untrimmed) : untrimmed;
  const sourceSize = { width: trimming('sourceSize', 'w', width), height: trimming('sourceSize', 'h', height) };
  const pivot = frame.either('anchor', 'pivot');
  const readPivot = (): FrameData['anchor'] => ({ x: pivot.at('x').number(), y: 1 - pivot.at('y').number() });
  return checkedFrame(frame, {
    rect: { x, y, width, height },
    rotated: frame.at('rotated').flag(),
    offset: {
      x: trimming('spriteSourceSize', 'x', 0) + (width - sourceSize.width) / 2,
      y: (sourceSize.height - height) / 2 - trimming('spriteSourceSize', 'y', 0),
    },
    sourceSize,
    anchor: pivot.exists ? warnings.attempt(readPivot, null, 'The frame has no anchor') : null,
    polygon: polygonOf(frame, nestedNumbers, warnings),
    page,
  });
}

function namedFramesIn(listed: DataValue): [name: string, frame: DataValue][] {
  if (listed.isList) return listed.list().map((frame, index) => [frame.at('filename').text() || `${index}`, frame]);
  const entries = listed.entries();
  return entries[0]?.[1].at('duration').exists ? inFrameOrder(entries) : entries;
}

function itemsOf(frameLists: readonly DataValue[], warnings: WarningList): Item[] {
  const listed = frameLists.flatMap((list, page) =>
    namedFramesIn(list).map(([given, place]) => ({ given, place, page })),
  );
  const uses = new Map<string, number>();
  return listed.map((item) => {
    const use = (uses.get(item.given) ?? 0) + 1;
    uses.set(item.given, use);
    const name = use === 1 ? item.given : `${item.given} (${use})`;
    if (use === 2)
      warnings.add(`Several frames are named ${describe(item.given)}, so the second is ${describe(name)}, and so on`);
    return { ...item, name };
  });
}

function readAnimations(root: DataValue, items: readonly Item[], warnings: WarningList): Map<string, AnimationData> {
  const stepOf = (name: string, milliseconds: number): AnimationFrameData => ({
    name,
    duration: milliseconds / 1000,
    notification: null,
  });
  const once = (frames: AnimationFrameData[]): AnimationData => ({ frames, loops: 1, restoreFrame: false });
  const steps = items.map(({ name, place }) => {
    const read = (): number => place.at('duration').between(0, LONGEST_MILLISECONDS, DEFAULT_MILLISECONDS);
    return stepOf(name, warnings.attempt(read, DEFAULT_MILLISECONDS, `The frame lasts ${DEFAULT_MILLISECONDS} ms`));
  });
  const animations = readTagAnimations(
    root.at('meta'),
    steps,
    items.map(({ given }) => given),
    warnings,
  );
  // An Aseprite file with no tags is one animation.
  if (animations.size === 0 && items[0]?.place.at('duration').exists) animations.set('default', once(steps));
  for (const [name, list] of root.at('animations').isDictionary ? root.at('animations').entries() : []) {
    const read = (): AnimationFrameData[] => list.list().map((each) => stepOf(each.text(), DEFAULT_MILLISECONDS));
    const frames = warnings.attempt(read, null, 'The animation is left out');
    if (frames !== null) animations.set(name, once(frames));
  }
  return animations;
}

function readPage(page: DataValue, warnings: WarningList): SheetPageData {
  const readScale = (): number => {
    const scale = page.at('scale').number(1);
    if (scale <= 0) throw page.at('scale').wrong('above 0');
    return scale;
  };
  return {
    textureFile: page.at('image').text() || null,
    scale: warnings.attempt(readScale, 1, 'The scale is taken as 1'),
  };
}

export function readJsonSheet(root: DataValue, warnings: WarningList): SpriteSheetData {
  const textures = root.at('textures').isList ? root.at('textures').list() : [];
  const items = itemsOf(
    (textures.length > 0 ? textures : [root]).map((each) => each.at('frames')),
    warnings,
  );
  const pages = (textures.length > 0 ? textures : [root.at('meta')]).map((page) => readPage(page, warnings));
  const unnamed = pages.findIndex(({ textureFile }) => textureFile === null);
  if (pages.length > 1 && unnamed !== -1) throw textures[unnamed].at('image').wrong('the name of an image');
  const frames = warnings.readEach(
    items,
    (item) => [item.name, readFrame(item, warnings)] as const,
    'The frame is left out',
  );
  const related = root.at('meta', 'related_multi_packs');
  const relatedFiles = (related.isList ? related.list() : []).flatMap(
    (path) => warnings.attempt(() => path.text(), '', 'The pack is left out') || [],
  );
  const animations = readAnimations(root, items, warnings);
  return {
    textureFile: pages[0].textureFile,
    pages,
    relatedFiles,
    frames: new Map(frames),
    aliases: new Map(),
    animations,
    warnings: warnings.messages,
  };
}
