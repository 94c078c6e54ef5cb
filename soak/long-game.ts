import { setTimeout as sleep } from 'node:timers/promises';
import { loadSubject } from './examples.js';
import { judgeRun } from './run-report.js';
import type { Tab } from './tab.js';

/** Ten minutes, and the start of the fight with the Queen. */
const SECONDS = 615;
const POLL_MILLISECONDS = 5000;
/** So many looks in a row with no progress mean that the autopilot is stuck. */
const MOST_IDLE_POLLS = 12;

/** Plays Last Lantern for ten minutes in real time, and replays that in Node. */
export async function playLongGame(tab: Tab, seed: number, language: string): Promise<string> {
  await tab.call('startLongGame', seed, language);
  let progress = await tab.call('longGameProgress');
  for (let idlePolls = 0; progress.seconds < SECONDS && tab.errors.length === 0; ) {
    await sleep(POLL_MILLISECONDS);
    const before = progress.seconds;
    progress = await tab.call('longGameProgress');
    idlePolls = progress.seconds > before ? 0 : idlePolls + 1;
    if (idlePolls === MOST_IDLE_POLLS) tab.errors.push(`The game stands still after ${before.toFixed(0)} s`);
  }
  const { recording, frames } = await tab.call('finish');
  const bytes = Buffer.from(recording, 'base64');
  const [subject, host, errors] = [await loadSubject('last-lantern'), tab.browserName, tab.errors.splice(0)];
  const verdict = await judgeRun({ subject, host, seed, ...progress, errors, frames, recording: bytes });
  const size = `${Math.round(bytes.length / 1000)} kB`;
  return `${progress.seconds.toFixed(0)} s in "${language}" with up to ${progress.mostEnemies} enemies, ${size}, ${verdict}`;
}
