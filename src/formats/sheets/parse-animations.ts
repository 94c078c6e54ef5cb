import type { DataValue } from '../data-value.js';
import { wrongKindOfPlist } from '../plist/kinds.js';
import { readPlist } from '../plist/parse-plist.js';
import type { PlistDictionary } from '../plist/plist-value.js';
import type { FileData, ParseOptions } from '../text.js';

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
}

/** @internal Seconds. */
export const DEFAULT_FRAME_DURATION = 0.1;
/** Cocos reads the count as unsigned, which is how −1 comes to mean "for ever". */
const ENDLESS_LOOPS = 0xffffffff;
const LONGEST = 1e9;

function readAnimation(animation: DataValue): AnimationData {
  const unit = animation.either('delayPerUnit', 'delay').between(0, LONGEST);
  const frames = animation
    .at('frames')
    .list()
    .map((frame): AnimationFrameData => {
      if (!frame.isDictionary) return { name: frame.text(), duration: unit, notification: null };
      const [name, notification] = [frame.at('spriteframe'), frame.at('notification')];
      if (!name.exists) throw name.wrong('the name of a frame');
      return {
        name: name.text(),
        duration: unit * frame.at('delayUnits').between(0, LONGEST, 1),
        notification: notification.isDictionary ? (notification.value as PlistDictionary) : null,
      };
    });
  const loops = animation.at('loops').integer(-1, ENDLESS_LOOPS, 1);
  return {
    frames,
    loops: loops < 0 ? ENDLESS_LOOPS : loops || 1,
    restoreFrame: animation.at('restoreOriginalFrame').flag(),
  };
}

/** Reads a Cocos2d animation property list of format 1 or 2. `file` is its name, for errors. */
export function parseAnimations(data: FileData, file = 'animations', options: ParseOptions = {}): AnimationsData {
  const root = readPlist(data, file, options, 'a list of animations');
  if (!root.at('animations').exists) throw wrongKindOfPlist(root, 'a list of animations', 'animations');
  root.at('properties', 'format').integer(1, 2, 1);
  const sheets = root.at('properties', 'spritesheets').optionalList();
  const entries = root.at('animations').entries();
  return {
    sheetFiles: sheets.map((path) => path.text()),
    animations: new Map(entries.map(([name, animation]) => [name, readAnimation(animation)])),
  };
}
