// The picture in docs/performance.md.
import type { SceneResult } from './measure.js';

const COLORS: Record<string, string> = { Cacao2D: '#c8641e', PixiJS: '#5b7fa6', Phaser: '#9aa5b1' };
// Pixels.
const WIDTH = 720;
const TOP = 64;
const BARS_LEFT = 104;
const LONGEST_BAR = 460;
const BAR_PITCH = 14;
const SCENE_PITCH = 54;
const LEGEND_PITCH = 96;

const text = (x: number, y: number, words: string, attributes = ''): string =>
  `<text x="${x}" y="${y}"${attributes}>${words}</text>`;

const bar = (x: number, y: number, length: number, engine: string): string =>
  `<rect x="${x}" y="${y}" width="${length}" height="${BAR_PITCH - 2}" rx="2" fill="${COLORS[engine]}"/>`;

function drawScene({ plan, engines: all, mainRatio }: SceneResult, index: number): string[] {
  const engines = all.filter(({ isFastPath }) => !isFastPath);
  const top = TOP + index * SCENE_PITCH;
  const middle = top + (engines.length * BAR_PITCH) / 2 + 4;
  const slowest = Math.max(...engines.map(({ mainMs }) => mainMs));
  const bars = engines.flatMap(({ engine, mainMs }, row) => {
    const [y, length] = [top + row * BAR_PITCH, Math.round((LONGEST_BAR * mainMs) / slowest)];
    const figure = mainMs.toFixed(mainMs < 10 ? 2 : 1);
    return [bar(BARS_LEFT, y, length, engine), text(BARS_LEFT + length + 6, y + 10, figure, ' font-size="11"')];
  });
  const ratio = text(WIDTH - 16, middle, `${mainRatio.toFixed(1)}×`, ' text-anchor="end" font-weight="bold"');
  return [text(16, middle, plan.scene), ...bars, ratio];
}

export function drawChart(results: readonly SceneResult[]): string {
  const height = TOP + results.length * SCENE_PITCH;
  const title = 'Main-thread milliseconds a frame. Shorter is better, and each scene has its own scale.';
  const legend = Object.keys(COLORS).flatMap((engine, index) => {
    const x = BARS_LEFT + index * LEGEND_PITCH;
    return [bar(x, 38, BAR_PITCH, engine), text(x + BAR_PITCH + 6, 49, engine)];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="13">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${height}" rx="8" fill="#fff"/>`,
    text(16, 24, title),
    ...legend,
    text(WIDTH - 16, 49, 'Against the faster peer', ' text-anchor="end"'),
    ...results.flatMap(drawScene),
    '</svg>\n',
  ].join('\n');
}
