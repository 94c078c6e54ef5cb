import {
  type Director,
  decodeSound,
  type NamedBytes,
  type Sound,
} from 'cacao2d';
import { type Chart, findChartAudio, parseCharts } from 'cacao2d/rhythm';
import { chartId } from './chart-id.js';

export interface Song {
  readonly title: string;
  charts: Chart[];
  readonly isOwn: boolean;
  /** Gives its audio file, if it has one. That may mean unpacking it, so it waits until it is needed. */
  music: () => NamedBytes | null;
  /** Its audio file could not be decoded, so another may take its place. */
  unplayable: boolean;
  sound: Sound | null;
}

const AUDIO = /\.(ogg|oga|opus|mp3|wav|flac|m4a|aac|webm)$/i;
const SCENERY = /\.(png|jpe?g|gif|bmp|avi|mp4|mpg|flv|osb|lrc|ini|db)$/i;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Charts with the same key are difficulties of one song. */
const keyOf = ({ file, title, audioFile }: Chart): string =>
  [file.replace(/[^/]*$/, ''), title, audioFile].join('\n');

/** For audio that did not come in the chart's own folder or archive. */
const findLoose = (
  chart: Chart,
  audio: readonly NamedBytes[],
): NamedBytes | null =>
  findChartAudio({ ...chart, file: chart.file.replace(/.*\//, '') }, audio);

function hasMusic(song: Song): boolean {
  try {
    return song.isOwn || (!song.unplayable && song.music() !== null);
  } catch {
    // It is damaged in its archive.
    return false;
  }
}

function setMusic(song: Song, music: Song['music']): void {
  Object.assign(song, { music, unplayable: false, sound: null });
}

/** The playable charts of each song. What is wrong goes into `messages`. */
function readSongs(
  files: readonly NamedBytes[],
  messages: string[],
): Chart[][] {
  const songs = new Map<string, Chart[]>();
  const read = new Set<string>();
  // A song's .sm is only an older copy of its .ssc, and is needed only if that is broken.
  const isOld = ({ name }: NamedBytes): number => Number(/\.sm$/i.test(name));
  for (const { name, bytes } of files.toSorted((a, b) => isOld(a) - isOld(b))) {
    if (
      /\.sm$/i.test(name) &&
      read.has(`${name.toLowerCase().slice(0, -2)}ssc`)
    )
      continue;
    try {
      for (const chart of parseCharts(bytes, name)) {
        const key = keyOf(chart);
        if (chart.notes.length === 0)
          messages.push(
            `${name}: ${chart.difficulty || 'the chart'} has no notes`,
          );
        else
          songs
            .set(key, songs.get(key) ?? [])
            .get(key)
            ?.push(chart);
      }
      read.add(name.toLowerCase());
    } catch (error) {
      messages.push(messageOf(error));
    }
  }
  return [...songs.values()];
}

/** The songs that can be played. Those that the player adds last until the page is closed. */
export class Library {
  readonly songs: Song[];
  /** What is chosen in the list. */
  song: Song;
  chart: Chart;
  /** Audio that came with no chart, and waits for one. */
  #looseAudio: NamedBytes[] = [];
  readonly #director: Director;

  constructor(director: Director, charts: Chart[], sound: Sound) {
    this.#director = director;
    this.song = {
      title: charts[0].title,
      charts,
      isOwn: true,
      music: () => null,
      unplayable: false,
      sound,
    };
    this.chart = charts[0];
    this.songs = [this.song];
  }

  choose(song: Song): void {
    this.song = song;
    this.chart = song.charts[0];
  }

  /** Returns what the player should be told. */
  add(files: readonly NamedBytes[]): string[] {
    const messages: string[] = [];
    const audio = files.filter(({ name }) => AUDIO.test(name));
    const others = files.filter(
      ({ name }) => !AUDIO.test(name) && !SCENERY.test(name),
    );
    const songs = readSongs(others, messages).map((charts) =>
      this.#addSong(charts, files),
    );
    // An archive that lacks its music may have come with it.
    if (songs.length === 1) this.#offer(songs[0], audio);
    if (songs.length > 0) {
      for (const song of songs) this.#offer(song, this.#looseAudio);
      this.choose(songs[0]);
    } else if (audio.length > 0) {
      messages.push(this.#addAudio(audio, others.length === 0));
    } else if (messages.length === 0) {
      messages.push('There is no chart and no audio among those files');
    }
    return messages;
  }

  /** Null for a song that has no music. It rejects if the music cannot be decoded. */
  async soundOf(song: Song): Promise<Sound | null> {
    if (song.sound !== null) return song.sound;
    const { music } = song;
    const file = music();
    if (file === null) return null;
    const sound = await decodeSound(
      this.#director,
      file.bytes,
      file.name,
    ).catch((error: unknown) => {
      if (song.music === music) song.unplayable = true;
      throw error;
    });
    if (song.music !== music) return this.soundOf(song);
    // Decoded music is large, so only the latest is kept.
    for (const other of this.songs) if (!other.isOwn) other.sound = null;
    song.sound = sound;
    return sound;
  }

  /** A song that is listed already gets the new charts in place of their older selves. */
  #addSong(charts: Chart[], files: readonly NamedBytes[]): Song {
    const [first] = charts;
    const ids = new Set(charts.map(chartId));
    const music = (): NamedBytes | null => findChartAudio(first, files);
    const song: Song = {
      title: first.title,
      charts: [],
      isOwn: false,
      music,
      unplayable: false,
      sound: null,
    };
    const isSame = (old: Song): boolean =>
      !old.isOwn &&
      old.title === first.title &&
      old.charts.some(
        (chart) => keyOf(chart) === keyOf(first) || ids.has(chartId(chart)),
      );
    const listed = this.songs.find(isSame) ?? song;
    if (listed === song) this.songs.push(song);
    else if (hasMusic(song)) setMusic(listed, music);
    const isReplaced = (old: Chart): boolean =>
      ids.has(chartId(old)) || charts.some(({ file }) => file === old.file);
    listed.charts = [
      ...listed.charts.filter((old) => !isReplaced(old)),
      ...charts,
    ].sort((a, b) => a.notes.length - b.notes.length);
    return listed;
  }

  /** A song with no music takes the file that its chart asks for. Returns that file. */
  #offer(song: Song, audio: readonly NamedBytes[]): NamedBytes | null {
    const file = findLoose(song.charts[0], audio);
    if (file === null || hasMusic(song)) return null;
    setMusic(song, () => file);
    this.#looseAudio = this.#looseAudio.filter(
      ({ name }) => name !== file.name,
    );
    return file;
  }

  /** `alone` says that it did not come with a chart that failed. It never replaces music that plays. */
  #addAudio(audio: NamedBytes[], alone: boolean): string {
    const isOlder = ({ name }: NamedBytes): boolean =>
      audio.every((file) => file.name !== name);
    this.#looseAudio = [...audio, ...this.#looseAudio.filter(isOlder)];
    const waiting = `Now add the chart for ${audio[0].name}`;
    if (!alone) return waiting;
    const askers = [this.song, ...this.songs].filter(
      ({ charts }) => charts[0].audioFile !== null,
    );
    const [given] = askers.flatMap((song) => {
      const file = this.#offer(song, audio);
      return file === null
        ? []
        : `${file.name} is now the music of ${song.title}`;
    });
    if (given !== undefined) return given;
    if (hasMusic(this.song)) return waiting;
    // Whatever it is called, it will do for the chosen song. A chart that names it may still follow.
    setMusic(this.song, () => audio[0]);
    if (this.song.charts[0].audioFile === null) this.#looseAudio.shift();
    return `${audio[0].name} is now the music of ${this.song.title}`;
  }
}
