import { Mixer } from '../audio/mixer.js';
import { Sound, type SoundData } from '../audio/sound.js';
import type { Speaker } from '../audio/web-audio/speaker.js';
import { checkArray, checkFinite, checkObject, wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { askOutside } from '../core/director/outside.js';
import { serviceOf } from '../core/director/service.js';
import { FormatError } from '../formats/format-error.js';
import { checkIsRealFile } from '../formats/sniff.js';
import { checkFileData } from '../formats/text.js';
import { type AssetLoader, customLoader } from './custom-loader.js';

export interface SamplesOptions {
  /** One list for mono, or left and right, of numbers from −1 to 1. They are copied. */
  readonly channels: readonly Float32Array[];
  /** Samples a second, from 8,000 to 96,000. */
  readonly sampleRate: number;
}

const UNDECODABLE =
  'this cannot be decoded as audio: it is damaged, or of a kind that is not played here. WAV and MP3 play everywhere';

/** Loads a file of any kind that the browser can decode. The same URL gives the same sound, until `releaseAsset`. */
export const loadSound: AssetLoader<Sound> = /* @__PURE__ */ customLoader({
  decode: (bytes, { director, file }) => decodeSound(director, bytes, file),
});

/** Makes a sound from the bytes of a file, such as one that the player dropped. `file` is its name, for errors. */
export async function decodeSound(director: Director, bytes: Uint8Array, file = 'sound'): Promise<Sound> {
  const mixer = serviceOf(director, Mixer);
  if (typeof checkFileData(bytes, file) === 'string') throw wrongValue('bytes', 'a Uint8Array', bytes);
  const { duration, data } = await openSoundFile(director, bytes, file, (speaker) => speaker.decode(bytes));
  return new Sound(mixer, duration, data);
}

/** @internal Has the speaker `open` the file. With no speaker, only the file's length is found, and `data` is null. */
export async function openSoundFile(
  director: Director,
  bytes: Uint8Array,
  file: string,
  open: (speaker: Speaker) => Promise<SoundData>,
): Promise<{ duration: number; data: SoundData | null }> {
  const { speaker } = serviceOf(director, Mixer);
  checkIsRealFile(bytes, file, 'audio');
  let data: SoundData | null = null;
  // Decoders disagree about a file's length, so a replay takes the recorded length.
  const duration = await askOutside(director, 'duration', async () => {
    const { measureSound } = director.$host;
    if (speaker === null && measureSound === null) {
      throw new Error(`Cannot decode ${file}: that needs a browser with Web Audio, or startHeadless`);
    }
    try {
      data = speaker === null ? null : await open(speaker);
      const seconds = data?.duration ?? (await measureSound?.(bytes)) ?? 0;
      if (!(Number.isFinite(seconds) && seconds > 0)) throw new Error('It has no length');
      return seconds;
    } catch (cause) {
      throw new FormatError(UNDECODABLE, { file }, { cause });
    }
  });
  return { duration, data };
}

/** Makes a sound from samples that the game has computed. */
export function soundFromSamples(director: Director, options: SamplesOptions): Sound {
  const mixer = serviceOf(director, Mixer);
  const { channels, sampleRate } = checkObject('options', options);
  if (checkFinite('sampleRate', sampleRate) < 8000 || sampleRate > 96_000)
    throw wrongValue('sampleRate', 'from 8,000 to 96,000', sampleRate);
  if (checkArray('channels', channels, 1).length > 2) throw wrongValue('channels.length', '1 or 2', channels.length);
  const { length } = checkObject('channels[0]', channels[0]);
  for (const [index, channel] of channels.entries()) {
    if (!(channel instanceof Float32Array)) throw wrongValue(`channels[${index}]`, 'a Float32Array', channel);
    if (channel.length !== length || length === 0)
      throw new RangeError('The channels must be equally long, and not empty');
    // One NaN would silence all that is mixed with it.
    const bad = channel.findIndex((sample) => !Number.isFinite(sample));
    if (bad !== -1) checkFinite(`channels[${index}][${bad}]`, channel[bad]);
  }
  return new Sound(mixer, length / sampleRate, mixer.speaker?.dataFrom(channels, sampleRate) ?? null);
}
