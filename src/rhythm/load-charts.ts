import { type AssetLoader, customLoader } from '../assets/custom-loader.js';
import type { Chart } from '../formats/charts/chart.js';
import { parseCharts } from '../formats/charts/parse-charts.js';

/** Loads a file and reads its charts. The same URL gives the same list, until `releaseAsset`. */
export const loadCharts: AssetLoader<readonly Chart[]> = /* @__PURE__ */ customLoader({
  decode: (bytes, { file }) => Object.freeze(parseCharts(bytes, file)),
});
