export { SongClock, type SongClockOptions } from '../audio/song-clock.js';
export {
  type Chart,
  type ChartFormat,
  type ChartNote,
  type ChartOptions,
  createChart,
  type NoteOptions,
  type Omission,
  type OmissionCode,
} from '../formats/charts/chart.js';
export { findChartAudio } from '../formats/charts/chart-audio.js';
export { writeChart } from '../formats/charts/own-format.js';
export { parseCharts } from '../formats/charts/parse-charts.js';
export { BeatColumn, type BeatColumnOptions } from './beat-column.js';
export { BeatObject, type BeatObjectOptions } from './beat-object.js';
export { Judge, type Judgement, type JudgeOptions, type JudgeWindows, type NoteState } from './judge.js';
export { defaultKeys } from './keys.js';
export { loadCharts } from './load-charts.js';
export { Playfield, type PlayfieldOptions } from './playfield.js';
export { RhythmStage, type RhythmStageOptions } from './rhythm-stage.js';
export type { Grade, Rank, Scorecard } from './scorecard.js';
export { type BeatSkin, createSkin } from './skin.js';
export { suggestOffset } from './suggest-offset.js';
export type { Take } from './take.js';
