import type { Director } from '../core/director/director.js';
import type { Host } from '../core/director/host.js';
import type { LiveViewport } from '../core/director/viewport.js';
import type { RecordingStart } from '../formats/recording/entries.js';
import type { BrowserPage } from '../hosts/browser/browser-page.js';
import { createRandom } from '../math/random.js';
import { standAtDoor } from './intercepting-host.js';
import type { ReplayingInterceptor } from './replaying-interceptor.js';

/** Labels keep this function, so it must not hold the director. */
const measureFrom =
  (widths: ReadonlyMap<string, number>): Host['measureText'] =>
  (text, font) =>
    widths.get(`${font}\n${text}`);

/** Gives a fresh director the recorded start, and a host that still draws and reads files but hears and plays nothing. */
export function takeOver(
  director: Director,
  start: RecordingStart,
  interceptor: ReplayingInterceptor,
  widths: ReadonlyMap<string, number>,
): Host {
  Object.assign(director, { seed: start.seed, random: createRandom(start.seed) });
  const viewport = director.viewport as LiveViewport;
  Object.assign(viewport, { wantedSize: start.designSize, policy: start.policy }).resize(start.frameSize);
  director.input.$router.endOnBack = start.endOnBack;

  const real = director.$host;
  const page = real.page as BrowserPage | null;
  page?.loop?.setRunning(false);
  // Or it would catch the back button, and switch the sensor on, whenever the replayed game listens to them.
  if (page !== null) page.hidden = true;
  const deaf = { page: null, poll: () => {}, end: () => real.end(), measureText: measureFrom(widths) };
  director.$host = Object.assign(Object.create(real), deaf);
  const host = standAtDoor(director, interceptor, () => interceptor.store);
  const { read } = host;
  // The recording may say that a file arrived just before the game gave it up.
  host.read = (url, onProgress) => ({ ...read(url, onProgress), cancel: () => {} });
  return host;
}
