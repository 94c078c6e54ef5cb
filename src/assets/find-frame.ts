import { checkObject, checkString, describe } from '../base/checks.js';
import { noSuch } from '../base/no-such.js';
import type { SpriteFrame } from '../core/draw/sprite-frame.js';
import { SpriteSheet } from './sprite-sheet.js';

/**
 * Finds a frame by its name or alias in all the sprite sheets among `assets`, which is what `loadAssets` gave, or a list
 * of sheets. Throws if no sheet has such a frame, or if several have.
 */
export function findFrame(assets: object, name: string): SpriteFrame {
  checkString('name', name);
  const sheets = Object.entries(checkObject('assets', assets)).filter(
    (entry): entry is [string, SpriteSheet] => entry[1] instanceof SpriteSheet,
  );
  if (sheets.length === 0) throw new TypeError(`assets has no sprite sheet in which to find ${describe(name)}`);
  const holders = sheets.filter(([, sheet]) => sheet.hasFrame(name));
  const frames = new Set(holders.map(([, sheet]) => sheet.frame(name)));
  if (frames.size === 1) return [...frames][0];
  if (frames.size === 0) {
    const names = new Set(sheets.flatMap(([, sheet]) => [...sheet.frames.keys()]));
    throw noSuch('This set of sheets', 'frame', name, names);
  }
  const keys = holders.map(([key]) => describe(key)).join(', ');
  throw new RangeError(
    `Several sheets have a frame named ${describe(name)}: ${keys}. Ask one of them with its frame()`,
  );
}
