import { Mixer } from '../audio/mixer.js';
import { Sound } from '../audio/sound.js';
import { StreamPlayer } from '../audio/web-audio/stream-player.js';
import { openStreamedData } from '../audio/web-audio/streamed-data.js';
import { serviceOf } from '../core/director/service.js';
import { type AssetLoader, customLoader } from './custom-loader.js';
import { openSoundFile } from './load-sound.js';

/**
 * Loads long music. Only the file is kept in memory, and it is decoded while it plays. Its starts, seeks and loops are
 * less exact than those of `loadSound`, so it cannot be a stem or the song of a `SongClock`.
 */
export const loadStreamedSound: AssetLoader<Sound> = /* @__PURE__ */ customLoader({
  decode: async (bytes, { director, file }) => {
    const { duration, data } = await openSoundFile(director, bytes, file, (speaker) => {
      speaker.streams ??= new StreamPlayer(speaker);
      return openStreamedData(bytes);
    });
    return new Sound(serviceOf(director, Mixer), duration, data, true);
  },
});
