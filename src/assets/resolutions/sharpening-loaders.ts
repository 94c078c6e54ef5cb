import { checkPositive } from '../../base/checks.js';
import type { Director } from '../../core/director/director.js';
import { hostPart, type ProgressListener, ScreenPixels } from '../../core/director/host.js';
import { serviceOf } from '../../core/director/service.js';
import type { AnimationSet } from '../animation-set.js';
import { loadSpriteSheet } from '../load-sprite-sheet.js';
import type { AssetFunction, ManifestFile } from '../manifest.js';
import { ART_KINDS } from './art-kinds.js';
import { checkFolders, foldersToTry, pathInFolder, type ResolutionOptions } from './resolution-folders.js';
import { Sharpener, type SharpeningJob } from './sharpener.js';

/** The part of an entry's download that folder 1 counts for. */
const BASE_SHARE = 0.3;

/** The canvas's pixels for each pixel of folder 1, or null in a host that draws nothing. */
function screenResolution(director: Director, { options }: ManifestFile): number | null {
  const ratio = hostPart(director, ScreenPixels)?.ratio();
  const { scaleX, scaleY } = director.viewport;
  return ratio === undefined ? null : (ratio * Math.max(scaleX, scaleY)) / (options.density ?? 1);
}

/** The files that hold an entry's pixels. Those of animations are their sheets, which may be entries as well. */
function artOf(file: ManifestFile, asset: object): Pick<SharpeningJob, 'file' | 'asset'>[] {
  if (file.type !== 'animations') return [{ file, asset }];
  return (asset as AnimationSet).$sheets.map((sheet) => {
    const url = sheet.$file;
    const load: AssetFunction = (director, options) => loadSpriteSheet(director, url, { ...file.options, ...options });
    return { file: { ...file, type: 'spriteSheet', url, load }, asset: sheet };
  });
}

/** Checks the options, and returns the function that gives an entry a loader which also brings the sharper art. */
export function sharpeningLoaders(options: ResolutionOptions): (file: ManifestFile) => AssetFunction {
  const { resolutionFolders, resolution } = options;
  if (resolution !== undefined) checkPositive('resolution', resolution);
  if (resolutionFolders === undefined) return ({ load }) => load;
  const allFolders = checkFolders(resolutionFolders);
  const [base] = allFolders;
  const isInBase = ({ url }: ManifestFile): boolean => pathInFolder(url, base) !== null;
  return (file) => {
    if (file.type !== 'animations' && !(file.type in ART_KINDS && isInBase(file))) return file.load;
    return async (director, { signal, onProgress }) => {
      const reportPart =
        (from: number, to: number): ProgressListener =>
        (loaded, total) =>
          total && onProgress?.({ url: file.url, loaded: from + (to - from) * Math.min(1, loaded / total), total: 1 });
      const [reportBase, reportSharper] = [reportPart(0, BASE_SHARE), reportPart(BASE_SHARE, 1)];
      const asset = await file.load(director, { signal, onProgress: ({ loaded, total }) => reportBase(loaded, total) });
      const start = async (report: ProgressListener): Promise<void> => {
        const screen = screenResolution(director, file);
        const folders = screen === null ? [] : foldersToTry(allFolders, resolution ?? screen);
        const art = folders.length === 0 ? [] : artOf(file, asset as object).filter((each) => isInBase(each.file));
        const sharpener = serviceOf(director, Sharpener);
        await Promise.all(art.map((each) => sharpener.sharpen({ ...each, base, folders, signal, report })));
      };
      // The wait is the same request on every screen, so a recording keeps only when it progressed and ended.
      await (director.$host.interceptor?.wait('art', start, reportSharper) ?? start(reportSharper));
      return asset;
    };
  };
}
