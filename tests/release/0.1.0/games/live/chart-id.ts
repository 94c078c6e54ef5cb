import type { Chart } from 'cacao2d/rhythm';

/** It goes by the notes, so a chart keeps its best score under any file name. */
export function chartId({ notes, lanes }: Chart): string {
  let hash = lanes;
  for (const { time, lane, endTime = time } of notes) {
    hash = Math.imul(
      hash ^ (Math.round((time + endTime) * 1000) * 32 + lane),
      16_777_619,
    );
    hash ^= hash >>> 15;
  }
  return `${notes.length}-${(hash >>> 0).toString(36)}`;
}
