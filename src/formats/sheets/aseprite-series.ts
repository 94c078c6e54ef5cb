// Aseprite's JSON does not say which source file a frame came from, or which frame of that file it is. Only the frame's
// name does, which by default is "{title} ({layer}) #{tag} {frame}.{extension}".

/** Neighbouring frames of a sheet whose names differ only by a rising number: one file, layer or tag. */
export interface Series {
  /** The frames' name without its number and extension. */
  readonly stem: string;
  /** The stem without its layer and tag. */
  readonly title: string;
  readonly layer: string | null;
  /** The tag, if only that tag's frames were exported. */
  readonly tag: string | null;
  readonly hasDefaultNames: boolean;
  /** The index of its first frame in the sheet. */
  readonly start: number;
  /** The number in each frame's name. "Ignore Empty" leaves gaps. */
  readonly numbers: number[];
}

const EXTENSION = /\.[a-z][a-z\d]*$/i;
const LAST_NUMBER = /(?<!\d)\d{1,9}(?=\D*$)/;
const DEFAULT_NAME = / (0|[1-9]\d*)\.ase(prite)?$/i;

function startSeries(stem: string, name: string, start: number, tagNames: ReadonlySet<string>): Series {
  const tagAt = stem.lastIndexOf(' #');
  const tag = tagAt !== -1 && tagNames.has(stem.slice(tagAt + 2)) ? stem.slice(tagAt + 2) : null;
  const rest = tag === null ? stem : stem.slice(0, tagAt);
  const layerAt = rest.endsWith(')') ? rest.indexOf(' (') : -1;
  const [title, layer] = layerAt === -1 ? [rest, null] : [rest.slice(0, layerAt), rest.slice(layerAt + 2, -1)];
  return { stem, title, layer, tag, hasDefaultNames: DEFAULT_NAME.test(name), start, numbers: [] };
}

/** Splits a name into its stem and its frame number. The name of a file's or a tag's only frame has no number. */
function splitName(name: string, tagNames: ReadonlySet<string>): [stem: string, number: number] {
  const bare = name.replace(EXTENSION, '');
  const found = LAST_NUMBER.exec(bare);
  const endsInTag = bare.includes(' #') && tagNames.has(bare.slice(bare.lastIndexOf(' #') + 2));
  if (found === null || endsInTag || bare.endsWith(')')) return [bare, 0];
  return [(bare.slice(0, found.index) + bare.slice(found.index + found[0].length)).trim(), Number(found[0])];
}

export function seriesOf(names: readonly string[], tagNames: ReadonlySet<string>): Series[] {
  const all: Series[] = [];
  for (const [index, name] of names.entries()) {
    const [stem, number] = splitName(name, tagNames);
    const last = all.at(-1);
    if (last?.stem !== stem || number <= last.numbers[last.numbers.length - 1])
      all.push(startSeries(stem, name, index, tagNames));
    all[all.length - 1].numbers.push(number);
  }
  return all;
}

/** Groups series by source file. A file has several series if its layers or its tags were split. */
export function filesOf(all: readonly Series[]): Series[][] {
  const files: Series[][] = [];
  for (const series of all) {
    const first = files.at(-1)?.[0];
    if (first?.title === series.title && first.stem !== series.stem) files[files.length - 1].push(series);
    else files.push([series]);
  }
  return files;
}

/**
 * Puts the entries of a hash of frames back in the order of their numbers. JavaScript puts a key such as "10" before
 * "09", and a formatter that sorts keys puts "hero 10.ase" before "hero 2.ase".
 */
export function inFrameOrder<T>(entries: [name: string, frame: T][]): [name: string, frame: T][] {
  if (!entries.every(([name]) => /^\d+$/.test(name) || DEFAULT_NAME.test(name))) return entries;
  const firstOfStem = new Map<string, number>();
  const keyed = entries.map((entry, index) => {
    const stem = entry[0].replace(LAST_NUMBER, '');
    if (!firstOfStem.has(stem)) firstOfStem.set(stem, index);
    return { entry, first: firstOfStem.get(stem) ?? index, number: Number(LAST_NUMBER.exec(entry[0])?.[0] ?? 0) };
  });
  return keyed.sort((a, b) => a.first - b.first || a.number - b.number).map(({ entry }) => entry);
}
