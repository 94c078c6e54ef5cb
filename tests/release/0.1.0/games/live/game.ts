import {
  audioOf,
  type Director,
  loadTexture,
  openSettings,
  type Settings,
  type Sound,
  soundFromSamples,
  type Texture,
} from 'cacao2d';
import {
  type BeatSkin,
  type Chart,
  createSkin,
  defaultKeys,
} from 'cacao2d/rhythm';
import { renderSong } from './arrangement.js';
import { ownCharts } from './charts.js';
import { SAMPLE_RATE, tick } from './instruments.js';
import { Library } from './library.js';

export interface Best {
  readonly score: number;
  readonly rank: string;
  readonly fullCombo: boolean;
}

const DEFAULTS = {
  /** Milliseconds. */
  audioOffset: 0,
  visualOffset: 0,
  /** From 1 to 11, or 0 for the chart's own. */
  noteSpeed: 0,
  musicVolume: 80,
  hitVolume: 60,
  canFail: false,
  /** By the number of lanes. */
  keys: {} as Record<string, string[]>,
  /** These two go by `chartId`. An imported chart may be out of step with its audio, by milliseconds of the song. */
  chartOffsets: {} as Record<string, number>,
  best: {} as Record<string, Best>,
};

/** What all of Live's scenes share. */
export interface Game {
  readonly director: Director;
  readonly settings: Settings<typeof DEFAULTS>;
  readonly library: Library;
  readonly skin: BeatSkin;
  readonly art: { readonly concert: Texture; readonly glow: Texture };
  readonly hits: { readonly crisp: Sound; readonly dull: Sound };
}

export async function createGame(director: Director): Promise<Game> {
  const [concert, glow] = await Promise.all([
    loadTexture(director, 'concert.png', { density: 1.5 }),
    loadTexture(director, 'glow.png'),
  ]);
  const soundOf = (...channels: Float32Array[]): Sound =>
    soundFromSamples(director, { channels, sampleRate: SAMPLE_RATE });
  const game = {
    director,
    settings: openSettings(director, {
      name: 'cacao2d-live',
      defaults: DEFAULTS,
    }),
    library: new Library(director, ownCharts(), soundOf(...renderSong())),
    skin: createSkin(),
    art: { concert, glow },
    hits: { crisp: soundOf(tick(1)), dull: soundOf(tick(0.2)) },
  };
  applyVolumes(game);
  return game;
}

export function applyVolumes({ director, settings }: Game): void {
  const share = (percent: number): number =>
    Math.max(0, Math.min(percent / 100, 1));
  audioOf(director).group('music').volume = share(settings.get('musicVolume'));
  audioOf(director).group('effects').volume = share(settings.get('hitVolume'));
}

export function keysFor({ settings }: Game, lanes: number): readonly string[] {
  const saved = settings.get('keys')[lanes];
  const isWhole =
    Array.isArray(saved) &&
    saved.length === lanes &&
    new Set(saved).size === lanes &&
    saved.every((code) => /^[A-Z]\w+$/.test(code));
  return isWhole ? saved.map(String) : defaultKeys(lanes);
}

export function approachTimeFor({ settings }: Game, chart: Chart): number {
  const speed = Math.min(settings.get('noteSpeed'), 11);
  if (speed < 1) return chart.approachTime ?? 1;
  return speed < 6 ? 1.9 - 0.15 * speed : 1.6 - 0.1 * speed;
}
