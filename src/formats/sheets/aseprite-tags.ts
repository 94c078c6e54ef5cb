// Finds the frames of Aseprite's tags. A tag's `from` and `to` count the frames of its source file, and the sheet lists
// all the tags of every file, whichever frames were exported.
import { describe } from '../../base/checks.js';
import type { WarningList } from '../warning-list.js';
import { filesOf, type Series, seriesOf } from './aseprite-series.js';

export interface TagRange {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

/** The frames of the sheet from `start` up to, but not including, `end`. */
export interface TaggedFrames<Tag> {
  readonly name: string;
  /** The title of the frames' source file, where the names tell it. */
  readonly title: string | null;
  readonly tag: Tag;
  readonly start: number;
  readonly end: number;
}

/** The series of one source file. */
type SourceFile = readonly Series[];

/** Later releases of Aseprite 1.2 move a tag's range themselves when they leave out empty frames. */
const ADJUSTS_RANGES = /^1\.2\.\d\d/;

const lengthOf = ({ from, to }: TagRange): number => to - from + 1;
const lastFrameOf = (tags: readonly TagRange[]): number => tags.reduce((most, { to }) => Math.max(most, to), 0);
const lastOf = ({ numbers }: Series): number => numbers[numbers.length - 1];
const frameCountOf = (file: SourceFile): number => file.reduce((most, series) => Math.max(most, lastOf(series) + 1), 0);
/** With a space at each end, so that `includes` matches whole words. */
const wordsOf = (text: string): string => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;

/** Aseprite sorts a file's tags by their first frame, longest first, so a tag out of that order is another file's. */
const breaksOrder = (before: TagRange, tag: TagRange): boolean =>
  tag.from < before.from || (tag.from === before.from && tag.to > before.to) || tag.name === before.name;

/** Splits the tags into at most `most` groups, each from one file. An overlap may be a nested tag, so it counts last. */
function groupsOf<Tag extends TagRange>(tags: readonly Tag[], most: number): Tag[][] {
  const breaks = tags.map((tag, index) => index === 0 || breaksOrder(tags[index - 1], tag));
  let spare = most - breaks.filter(Boolean).length;
  const groups: Tag[][] = [];
  for (const [index, tag] of tags.entries()) {
    if (groups.length < most && (breaks[index] || (tag.from <= tags[index - 1].to && spare-- > 0))) groups.push([]);
    groups[groups.length - 1].push(tag);
  }
  return groups;
}

/** The source file of each tag. */
function matchFiles(tags: readonly TagRange[], files: readonly SourceFile[], warnings: WarningList): SourceFile[] {
  if (files.length === 1) return tags.map(() => files[0]);
  const titles = files.map((file) => ({ file, words: wordsOf(file[0].title) }));
  titles.sort((a, b) => b.words.length - a.words.length);
  const named = tags.flatMap(({ name }) => {
    const tagWords = wordsOf(name);
    const file = titles.find(({ words }) => tagWords.includes(words))?.file;
    return file === undefined ? [] : [file];
  });
  if (named.length === tags.length) return named;

  const exporters = tags.map(({ name }) => files.filter((file) => file.some(({ tag }) => tag === name)));
  if (exporters.every(({ length }) => length === 1)) return exporters.map(([file]) => file);

  const groups = groupsOf(tags, files.length);
  if (groups.length < files.length) {
    const advice = 'Export with the item tagname "{title}_{tag}" to make it certain';
    warnings.add(`The sheet does not say which of its source files each tag is from, so that is guessed. ${advice}`);
  }
  // If tags were split, the names give the length of each tag but not of the file, so any range may fit.
  const counts = files.map((file) => (file[0].tag === null ? frameCountOf(file) : Number.POSITIVE_INFINITY));
  let next = 0;
  return groups.flatMap((group, index) => {
    // Each later group needs a file too. Of the rest, the likeliest is one that the group's tags fill to its end.
    const candidates = counts.slice(next, files.length - (groups.length - 1 - index));
    const needed = lastFrameOf(group) + 1;
    const fitting = candidates.includes(needed)
      ? candidates.indexOf(needed)
      : candidates.findIndex((count) => count > needed);
    const file = files[next + Math.max(0, fitting)];
    next += Math.max(0, fitting) + 1;
    return group.map(() => file);
  });
}

/** The number in the name of a source file's first frame: "{frame}" counts from 0, and "{frame1}" from 1. */
function firstNumberOf(file: SourceFile, tags: readonly TagRange[]): number {
  const lastTagged = lastFrameOf(tags);
  const lowest = file.reduce((least, { numbers }) => Math.min(least, numbers[0]), Number.POSITIVE_INFINITY);
  const highest = frameCountOf(file) - 1;
  if (lowest === 0 || lastTagged >= highest) return 0;
  if (!file[0].hasDefaultNames) return lowest;
  // Either the first frames were empty, or the names count from 1 and the tags then end with the frames.
  return lowest === 1 && lastTagged === highest - 1 ? 1 : 0;
}

/** The index in the sheet of a series' first frame whose number is at least `number`. */
function indexFrom({ start, numbers }: Series, number: number): number {
  const found = numbers.findIndex((each) => each >= number);
  return start + (found === -1 ? numbers.length : found);
}

const whole = <Tag extends TagRange>(tag: Tag, { title, start, numbers }: Series): TaggedFrames<Tag> => ({
  name: tag.name,
  title,
  tag,
  start,
  end: start + numbers.length,
});

/** A tag's frames in each layer of its file. The first layer's go by the tag's plain name as well. */
function framesInFile<Tag extends TagRange>(tag: Tag, file: SourceFile, firstNumber: number): TaggedFrames<Tag>[] {
  const layers = file.flatMap((series) => {
    if (series.tag !== null && series.tag !== tag.name) return [];
    const [start, end] = [tag.from, tag.to + 1].map((frame) => indexFrom(series, frame + firstNumber));
    const frames = series.tag === null ? { ...whole(tag, series), start, end } : whole(tag, series);
    return frames.end > frames.start ? { ...frames, name: `${tag.name} (${series.layer})` } : [];
  });
  if (layers.length === 0) return [];
  const isSplit = file.some(({ layer }) => layer !== file[0].layer);
  return [{ ...layers[0], name: tag.name }, ...(isSplit ? layers : [])];
}

/** Whether the names show that the sheet is anything but all the frames of one source file, in order. */
function isRearranged(tags: readonly TagRange[], all: readonly Series[], frameCount: number, version: string): boolean {
  if (all.some(({ tag }) => tag !== null)) return true;
  const lastTagged = lastFrameOf(tags);
  const hasDefaultNames = all.some((series) => series.hasDefaultNames);
  if (all.length <= 1) return lastTagged >= frameCount || (hasDefaultNames && !ADJUSTS_RANGES.test(version));
  if (hasDefaultNames && (lastTagged >= frameCount || all.every(({ layer }) => layer !== null))) return true;
  // Names such as "{tag} {frame}" make many series of one file. Their numbers then run on, or the tags outrun them.
  const runsOn = all.every((series, index) => index === 0 || series.numbers[0] > lastOf(all[index - 1]));
  const fits = all.some((series) => lastTagged < (series.hasDefaultNames ? lastOf(series) + 1 : series.numbers.length));
  return !runsOn && fits;
}

/** For names such as "{title}_{tag}_{tagframe}": the series that has a tag's name and the tag's number of frames. */
function seriesNamedFor<Tag extends TagRange>(tags: readonly Tag[], all: readonly Series[]): Map<Tag, Series> {
  const found = new Map<Tag, Series>();
  if (all.some(({ tag, layer }) => tag !== null || layer !== null)) return found;
  const unclaimed = all.map((series) => ({ series, words: wordsOf(series.stem) }));
  for (const tag of tags) {
    const name = wordsOf(tag.name);
    const at = unclaimed.findIndex(
      ({ series, words }) => series.numbers.length === lengthOf(tag) && words.includes(name),
    );
    if (at !== -1) found.set(tag, unclaimed.splice(at, 1)[0].series);
  }
  return found;
}

/** The frames of the tags. A tag has several results if layers were split, and none if its frames were not exported. */
export function findTaggedFrames<Tag extends TagRange>(
  tags: readonly Tag[],
  frameNames: readonly string[],
  asepriteVersion: string,
  warnings: WarningList,
): TaggedFrames<Tag>[] {
  const all = seriesOf(frameNames, new Set(tags.map(({ name }) => name)));
  const ownSeries = seriesNamedFor(tags, all);
  const usesNames = isRearranged(tags, all, frameNames.length, asepriteVersion);
  // A series that holds a tag from the middle of a file is not a file of its own.
  const partial = new Set([...ownSeries].flatMap(([tag, series]) => (tag.from > 0 ? series : [])));
  const files = filesOf(all.filter((series) => !partial.has(series)));
  const needsFiles = usesNames && files.length > 0 && ownSeries.size < tags.length;
  const fileOf = needsFiles ? matchFiles(tags, files, warnings) : [];
  const tagsOf = (file: SourceFile): Tag[] => tags.filter((_, index) => fileOf[index] === file);
  const firstNumbers = new Map([...new Set(fileOf)].map((file) => [file, firstNumberOf(file, tagsOf(file))]));

  return tags.flatMap((tag, index): TaggedFrames<Tag>[] => {
    const [own, file] = [ownSeries.get(tag), fileOf[index]];
    const byName = file === undefined ? [] : framesInFile(tag, file, firstNumbers.get(file) ?? 0);
    const end = Math.min(tag.to + 1, frameNames.length);
    const byIndex = end > tag.from ? [{ name: tag.name, title: null, tag, start: tag.from, end }] : [];
    const found = own !== undefined ? [whole(tag, own)] : usesNames ? byName : byIndex;
    const count = found.length === 0 ? 0 : found[0].end - found[0].start;
    if (count === 0) warnings.add(`The tag ${describe(tag.name)} has no frames in the sheet, so it is left out`);
    else if (count < lengthOf(tag))
      warnings.add(`The sheet has only ${count} of the ${lengthOf(tag)} frames of the tag ${describe(tag.name)}`);
    return found;
  });
}
