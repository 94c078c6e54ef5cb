import {
  type Director,
  decodeSound,
  type NamedBytes,
  type Sound,
} from 'cacao2d';
import { type Chart, findChartAudio, parseCharts } from 'cacao2d/rhythm';

export interface Song {
  readonly title: string;
  readonly charts: Chart[];
  readonly isOwn: boolean;
  /** The files that it came with, among which its music is looked for. */
  files: readonly NamedBytes[];
  sound: Sound | null;
}

const AUDIO = /\.(ogg|oga|opus|mp3|wav|flac|m4a|aac|webm)$/i;
const SCENERY = /\.(png|jpe?g|gif|bmp|avi|mp4|mpg|flv|osb|lrc|ini|db)$/i;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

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
      files: [],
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
    const added = new Map<string, Song>();
    for (const { name, bytes } of files) {
      if (AUDIO.test(name) || SCENERY.test(name)) continue;
      try {
        for (const chart of parseCharts(bytes, name)) {
          const { title, audioFile } = chart;
          const key = `${title}\n${audioFile}`;
          const others = [...files, ...this.#looseAudio];
          const song = added.get(key) ?? {
            title,
            charts: [],
            isOwn: false,
            files: others,
            sound: null,
          };
          if (chart.notes.length > 0)
            added.set(key, song).get(key)?.charts.push(chart);
          else
            messages.push(
              `${name}: ${chart.difficulty || 'the chart'} has no notes`,
            );
        }
      } catch (error) {
        messages.push(messageOf(error));
      }
    }
    for (const song of added.values())
      song.charts.sort((a, b) => a.notes.length - b.notes.length);
    this.songs.push(...added.values());
    const [first] = added.values();
    const audio = files.filter(({ name }) => AUDIO.test(name));
    if (first !== undefined) {
      this.choose(first);
      this.#looseAudio = [];
    } else if (audio.length > 0) {
      messages.push(this.#addAudio(audio));
    } else if (messages.length === 0) {
      messages.push('There is no chart and no audio among those files');
    }
    return messages;
  }

  /** Null for a song that has no music. It rejects if the music cannot be decoded. */
  async soundOf(song: Song): Promise<Sound | null> {
    if (song.sound !== null) return song.sound;
    const file = findChartAudio(song.charts[0], song.files);
    if (file === null) return null;
    const sound = await decodeSound(this.#director, file.bytes, file.name);
    // Decoded music is large, so only the latest is kept.
    for (const other of this.songs) if (!other.isOwn) other.sound = null;
    song.sound = sound;
    return sound;
  }

  #addAudio(audio: NamedBytes[]): string {
    const { song } = this;
    if (song.isOwn) {
      this.#looseAudio = audio;
      return `Now add the chart for ${audio[0].name}`;
    }
    // Whatever it is called, it is meant for the chosen song, and so goes in that chart's folder.
    const folder = song.charts[0].file.replace(/[^/]*$/, '');
    Object.assign(song, {
      files: audio.map(({ name, bytes }) => ({ name: folder + name, bytes })),
      sound: null,
    });
    return `${audio[0].name} is now the music of ${song.title}`;
  }
}
