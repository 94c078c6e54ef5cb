import { type AssetLoader, customLoader } from '../assets/custom-loader.js';
import { textSettings } from '../assets/load-data.js';
import type { LoadTextOptions } from '../assets/load-options.js';
import type { Chart } from '../formats/charts/chart.js';
import { parseCharts } from '../formats/charts/parse-charts.js';

/** Loads a file and reads its charts. The same URL gives the same list, until `releaseAsset`. */
export const loadCharts: AssetLoader<readonly Chart[], LoadTextOptions> = /* @__PURE__ */ customLoader({
  settings: textSettings,
  decode: (bytes, { file }, settings) => Object.freeze(parseCharts(bytes, file, settings)),
});
