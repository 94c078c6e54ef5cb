// Loads the files that a Tiled map names: tilesets, templates and images.
import { checkString, wrongValue } from '../base/checks.js';
import type { Texture, TextureOptions } from '../core/draw/texture.js';
import { withColorCleared } from '../devices/redraw-image.js';
import type { DataValue } from '../formats/data-value.js';
import { baseNameOf, isDataUrl } from '../formats/paths.js';
import type { ParseOptions } from '../formats/text.js';
import { MapFiles, pathAt, type Reference } from '../formats/tiled/documents.js';
import { allLayers, type MapImage, type TileMapData } from '../formats/tiled/map-data.js';
import { readMap } from '../formats/tiled/read-map.js';
import { usedParts } from '../formats/tiled/usage.js';
import type { LoadContext } from './load-context.js';
import { loadBytes } from './load-data.js';
import { loadNamedImage, loadTexture } from './load-texture.js';
import type { TextureUrl } from './texture-url.js';

/** How the hosts, mounted folders and development servers say that a file is not there. A replay keeps only the message. */
const NO_SUCH_FILE = /no such file|answered 404|not among the files|is an HTML page|outside assetRoot/;

/** Any other failure may pass, so it fails the load, which can then be tried again. */
const meansMissing = (error: unknown): error is Error => error instanceof Error && NO_SUCH_FILE.test(error.message);

/** No editor writes a URL into the middle of a path, so such a map is damaged or hostile, whether it shows the image or not. */
const hidesUrl = (path: string): boolean => path.includes('://');

const unusedWarning = ({ message }: Error): string => `${message}. The map shows nothing of it, so it is left out`;

/** Reads the map with its tilesets and templates. As in Tiled, a missing tileset that no layer uses does no harm. */
export async function loadMapData(
  bytes: Uint8Array,
  context: LoadContext,
  options: ParseOptions,
): Promise<TileMapData> {
  const files = new MapFiles(bytes, context.file, options);
  const entries = files.map.at('tilesets').optionalList();
  const entriesOf = (path: string): DataValue[] => entries.filter((entry) => pathAt(entry.at('source')) === path);
  const missing = new Map<string, Error>();
  const noteIfMissing = ({ path }: Reference, error: unknown): null => {
    if (!meansMissing(error) || entriesOf(path).length === 0) throw error;
    missing.set(path, error);
    return null;
  };
  for (let wanted = files.takeWanted(); wanted.length > 0; wanted = files.takeWanted()) {
    const contents = await Promise.all(
      wanted.map((reference) =>
        context.load(loadBytes, reference.path).catch((error) => noteIfMissing(reference, error)),
      ),
    );
    // The files are added in the order in which they were named, so that the result does not depend on the network.
    for (const [index, reference] of wanted.entries()) {
      const content = contents[index];
      try {
        if (content !== null) files.add(reference, content, context.urlOf(reference.path));
      } catch (error) {
        noteIfMissing(reference, error);
      }
    }
  }
  const data = readMap(files);
  if (missing.size === 0) return data;
  const used = usedParts(data);
  for (const [path, error] of missing) {
    const firstGids = entriesOf(path).map((entry) => entry.at('firstgid').number());
    if (data.tilesets.some((tileset) => used.has(tileset) && firstGids.includes(tileset.firstGid))) throw error;
  }
  return { ...data, warnings: [...data.warnings, ...[...missing.values()].map(unusedWarning).sort()] };
}

function imagesOf({ tilesets, layers }: TileMapData): MapImage[] {
  const tiles = [...new Set(tilesets.map((tileset) => tileset.tiles))].flatMap((each) => [...each.values()]);
  const holders = [...tilesets, ...tiles, ...allLayers(layers).filter((layer) => layer.type === 'image')];
  return holders.flatMap(({ image }) => image ?? []);
}

/** Returns the function that gives the game's URL for an image, or '' if the image is in its usual place. */
function replacerFor(images: readonly MapImage[], textureUrl: TextureUrl): (image: MapImage) => string {
  const named = images.filter(({ path }) => !isDataUrl(path));
  if (typeof textureUrl === 'function') {
    const spellings = [...new Set(named.map((image) => image.$pathInFile))];
    const urls = new Map(
      spellings.map((path) => [path, checkString('The result of textureUrl', textureUrl(path) ?? '')]),
    );
    return (image) => urls.get(image.$pathInFile) ?? '';
  }
  const paths = [...new Set(named.map(({ path }) => path))];
  if (textureUrl === '' || paths.length === 0) return () => '';
  const fileName = baseNameOf(textureUrl.replace(/[?#].*/s, ''));
  const isNamesake = (name: string): boolean => name === fileName || encodeURIComponent(name) === fileName;
  const matches = paths.length === 1 ? paths : paths.filter((path) => isNamesake(baseNameOf(path)));
  if (matches.length === 1) return ({ path }) => (path === matches[0] ? textureUrl : '');
  const wanted = `a function, since the map has ${paths.length} images and the file name does not tell which is meant`;
  throw wrongValue('textureUrl', wanted, textureUrl);
}

/** A missing image that the map does not show gets a warning in place of a texture. */
export async function loadMapImages(
  data: TileMapData,
  context: LoadContext,
  options: TextureOptions,
  textureUrl: TextureUrl,
): Promise<{ textures: Map<MapImage, Texture>; warnings: string[] }> {
  const images = imagesOf(data);
  const replacementOf = replacerFor(images, textureUrl);
  const loads = new Map<string, Promise<Texture>>();
  const load = async ({ path, transparentColor }: MapImage, url: string): Promise<Texture> => {
    const texture = await (url ? context.loadUrl(loadTexture, url, options) : loadNamedImage(context, path, options));
    return transparentColor === null ? texture : withColorCleared(texture, transparentColor);
  };
  let used: ReturnType<typeof usedParts> | undefined;
  const outcomes = images.map((image): Promise<Texture | Error> => {
    const url = replacementOf(image);
    const key = `${image.transparentColor} ${url} ${image.path}`;
    const loading = loads.get(key) ?? load(image, url);
    loads.set(key, loading);
    return loading.catch((error: unknown) => {
      used ??= usedParts(data);
      if (meansMissing(error) && !used.has(image) && !hidesUrl(image.path)) return error;
      throw error;
    });
  });
  const textures = new Map<MapImage, Texture>();
  const warnings = new Set<string>();
  for (const [index, outcome] of (await Promise.all(outcomes)).entries()) {
    if (outcome instanceof Error) warnings.add(unusedWarning(outcome));
    else textures.set(images[index], outcome);
  }
  return { textures, warnings: [...warnings] };
}
