import type { DataValue } from '../data-value.js';
import { type Chart, checkChart, MAX_LANES, MAX_NOTES } from './chart.js';
import { ChartBuilder } from './chart-builder.js';

/** @internal */
export const OWN_FORMAT = 'cacao2d-chart';
const VERSION = 1;

/** @internal */
export function approachTimeAt(place: DataValue): number | null {
  if (place.exists && place.number() <= 0) throw place.wrong('above 0');
  return place.exists ? place.number() : null;
}

/** @internal */
export function readOwnChart(root: DataValue, file: string): Chart {
  const version = root.at('version');
  if (version.integer(1, Number.MAX_SAFE_INTEGER) > VERSION) {
    throw version.fault(`the chart is of version ${version.value}, and this engine reads up to ${VERSION}: update it`);
  }
  const builder = new ChartBuilder(file);
  const lanes = root.at('lanes').integer(1, MAX_LANES);
  for (const note of root.at('notes').list(MAX_NOTES)) {
    const time = note.at('time').number();
    const swing = note.at('swing').value ?? undefined;
    if (swing !== undefined && swing !== 'left' && swing !== 'right') throw note.at('swing').wrong('"left" or "right"');
    const lane = note.at('lane').integer(0, lanes - 1);
    const [star, token] = [note.at('star').flag(), note.at('token').flag()];
    builder.add({ time, lane, endTime: note.at('endTime').number(time), star, swing, token }, (reason) =>
      note.fault(reason),
    );
  }
  const [title, artist, difficulty, audioFile] = ['title', 'artist', 'difficulty', 'audioFile'].map((key) =>
    root.at(key).text(),
  );
  const approachTime = approachTimeAt(root.at('approachTime'));
  return builder.build({ format: 'cacao2d', title, artist, difficulty, audioFile, lanes, approachTime });
}

/** The chart as JSON in the engine's own format, with one note on each line. `parseCharts` reads it back exactly. */
export function writeChart(chart: Chart): string {
  const { title, artist, difficulty, audioFile, lanes, approachTime, notes } = checkChart(chart);
  const head = { format: OWN_FORMAT, version: VERSION, title, artist, difficulty, audioFile, lanes, approachTime };
  const lines = notes.map((note) => `\n    ${JSON.stringify({ ...note, sameTime: undefined })}`);
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "notes": [${lines}\n  ]\n}\n`;
}
