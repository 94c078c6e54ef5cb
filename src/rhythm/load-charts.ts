import { cacheOf } from '../assets/asset-cache.js';
import type { LoadOptions } from '../assets/load-options.js';
import type { Director } from '../core/director/director.js';
import type { Chart } from '../formats/charts/chart.js';
import { parseCharts } from '../formats/charts/parse-charts.js';

/** Loads a file and reads its charts. The same URL gives the same list, until `releaseAsset`. */
export async function loadCharts(
  director: Director,
  url: string,
  options: LoadOptions = {},
): Promise<readonly Chart[]> {
  return cacheOf(director).load(url, 'charts', options, (bytes, file) => ({
    value: Object.freeze(parseCharts(bytes, file)),
  }));
}
