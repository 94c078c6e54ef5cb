export type { Suspect } from './divergence-check.js';
export { openReplay, type ReplayOptions, type ReplayPlayer, type ReplayResult, replay } from './player.js';
export { type Recorder, type RecordOptions, record } from './recorder.js';
export { parseRecording, type RecordingInfo } from './recording.js';
export { stateHash } from './state-hash.js';
