import { startHeadless } from 'cacao2d/node';
import { record, replay } from 'cacao2d/replay';
import { unpackContainer } from '../../src/formats/recording/container.js';
import { EntryReader } from '../../src/formats/recording/read-entries.js';
import { RecordingWriter } from '../../src/formats/recording/write-recording.js';

const OPTIONS = { assetRoot: 'examples/public' };

/** Records a headless game while `play` drives it. */
export async function recordRun(game, play, options = {}) {
  const director = await startHeadless({ ...OPTIONS, seed: 7, ...options });
  const recorder = record(director, options);
  const started = game(director);
  await play(director, started);
  return { director, recorder, bytes: recorder.save() };
}

export async function replayRun(bytes, game, options = {}) {
  const director = await startHeadless({ ...OPTIONS, ...options });
  return { director, ...(await replay(bytes, director, game, options)) };
}

export function entriesOf(bytes) {
  const reader = new EntryReader(unpackContainer(bytes, 'recording').columns);
  const entries = [];
  for (let entry = reader.next(); entry !== null; entry = reader.next()) entries.push(entry);
  return entries;
}

/** A sound file with other entries. */
export function rewritten(bytes, change) {
  const { engineVersion, header } = unpackContainer(bytes, 'recording');
  const writer = new RecordingWriter();
  for (const entry of change(entriesOf(bytes))) writer.write(entry);
  return writer.save(engineVersion, header);
}
