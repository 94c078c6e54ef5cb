import type { DataValue } from '../data-value.js';
import { wrongKindOfPlist } from '../plist/kinds.js';
import { readPlist } from '../plist/parse-plist.js';
import type { PlistDictionary } from '../plist/plist-value.js';
import type { FileData, ParseOptions } from '../text.js';
import { WarningList } from '../warning-list.js';

export interface AnimationFrameData {
  /** The name of a frame in a sprite sheet. */
  readonly name: string;
  /** Seconds. */
  readonly duration: number;
  readonly notification: PlistDictionary | null;
}

export interface AnimationData {
  readonly frames: readonly AnimationFrameData[];
  readonly loops: number;
  readonly restoreFrame: boolean;
}

export interface AnimationsData {
  /** The paths of the sheets that hold the animations' frames. Format 1 names none. */
  readonly sheetFiles: readonly string[];
  readonly animations: ReadonlyMap<string, AnimationData>;
  /** A message for each part of the file that was left out or replaced. */
  readonly warnings: readonly string[];
}

/** @internal Seconds. */
export const DEFAULT_FRAME_DURATION = 0.1;
/** Cocos reads the count as unsigned, which is how −1 comes to mean "for ever". */
const ENDLESS_LOOPS = 0xffffffff;
const LONGEST = 1e9;

/** Cocos reads a delay that is missing, or is no number, as 0. */
const delayAt = (place: DataValue, warnings: WarningList, fallback?: number): number =>
  warnings.attempt(() => place.between(0, LONGEST, fallback), 0, 'It is taken as 0');

function readFrame(frame: DataValue, unit: number, warnings: WarningList): AnimationFrameData {
  if (!frame.isDictionary) return { name: frame.text(), duration: unit, notification: null };
  const [name, notification] = [frame.at('spriteframe'), frame.at('notification')];
  if (!name.exists) throw name.wrong('the name of a frame');
  return {
    name: name.text(),
    duration: unit * delayAt(frame.at('delayUnits'), warnings, 1),
    notification: notification.isDictionary ? (notification.value as PlistDictionary) : null,
  };
}

function readAnimation(animation: DataValue, warnings: WarningList): AnimationData {
  const listed = animation.at('frames').list();
  const unit = delayAt(animation.either('delayPerUnit', 'delay'), warnings);
  const loops = Math.trunc(warnings.attempt(() => animation.at('loops').number(1), 1, 'The animation plays once'));
  return {
    frames: listed.flatMap((frame) =>
      warnings.attempt(() => readFrame(frame, unit, warnings), [], 'The frame is left out'),
    ),
    loops: loops < 0 ? ENDLESS_LOOPS : Math.min(loops, ENDLESS_LOOPS) || 1,
    restoreFrame: warnings.attempt(() => animation.at('restoreOriginalFrame').flag(), true, 'It is taken as true'),
  };
}

/** Reads a Cocos2d animation property list of format 1 or 2. `file` is its name, for errors. */
export function parseAnimations(data: FileData, file = 'animations', options: ParseOptions = {}): AnimationsData {
  const warnings = new WarningList();
  const root = warnings.watch(readPlist(data, file, options, 'a list of animations', { warnings }));
  if (!root.at('animations').exists) throw wrongKindOfPlist(root, 'a list of animations', 'animations');
  root.at('properties', 'format').integer(1, 2, 1);
  const sheets = root.at('properties', 'spritesheets').optionalList();
  const animations = warnings.readEach(
    root.at('animations').entries(),
    ([name, animation]) => [name, readAnimation(animation, warnings)] as const,
    'The animation is left out',
  );
  return {
    sheetFiles: sheets.map((path) => path.text()),
    animations: new Map(animations),
    warnings: warnings.messages,
  };
}
