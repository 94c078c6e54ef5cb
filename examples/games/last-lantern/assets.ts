import {
  type Action,
  animate,
  audioOf,
  type Director,
  LoadingScene,
  repeatForever,
  type Sound,
  type Sprite,
  SpriteAnimation,
  type SpriteSheet,
} from 'cacao2d';
import type { Words } from './words/en.js';

const EFFECTS = {
  press: 'last-lantern/sounds/press.mp3',
  shot: 'last-lantern/sounds/shot.mp3',
  hit: 'last-lantern/sounds/hit.mp3',
  ember: 'last-lantern/sounds/ember.mp3',
  coin: 'last-lantern/sounds/coin.mp3',
  hurt: 'last-lantern/sounds/hurt.mp3',
  bell: 'last-lantern/sounds/bell.mp3',
  storm: 'last-lantern/sounds/storm.mp3',
  boom: 'last-lantern/sounds/boom.mp3',
  upgrade: 'last-lantern/sounds/upgrade.mp3',
  roar: 'last-lantern/sounds/roar.mp3',
  dawn: 'last-lantern/sounds/dawn.mp3',
  dusk: 'last-lantern/sounds/dusk.mp3',
} as const;

const MUSIC = {
  camp: 'last-lantern/music/camp.mp3',
  night: 'last-lantern/music/night.mp3',
  queen: 'last-lantern/music/queen.mp3',
} as const;

/** Seconds in one round of each piece: its beats, at its tempo. */
const LOOP_LENGTHS = {
  camp: (32 * 60) / 76,
  night: (128 * 60) / 126,
  queen: (64 * 60) / 152,
};
/** An MP3 has silence at its ends, so each file loops from this second on. */
const LOOP_START = 1;

export interface Assets {
  readonly sheet: SpriteSheet;
  readonly sounds: Readonly<Record<keyof typeof EFFECTS, Sound>>;
  playMusic(name: keyof typeof MUSIC): void;
  /** The action that loops the frames whose names start so. */
  cycle(name: string): Action<Sprite>;
}

export async function loadGameAssets(
  director: Director,
  words: Words,
): Promise<Assets> {
  const loading = new LoadingScene(
    director,
    {
      sheet: { type: 'spriteSheet', url: 'last-lantern/1x/sheet.json' },
      ...EFFECTS,
      ...MUSIC,
    },
    {
      ...words.loading,
      resolutionFolders: { 1: 'last-lantern/1x', 2: 'last-lantern/2x' },
    },
  );
  director.runScene(loading);
  const loaded = await loading.assets;
  for (const sound of [loaded.hit, loaded.ember, loaded.shot])
    sound.maxVoices = 3;
  const cycles = new Map<string, Action<Sprite>>();
  return {
    sheet: loaded.sheet,
    sounds: loaded,
    playMusic(name): void {
      const loop = { start: LOOP_START, end: LOOP_START + LOOP_LENGTHS[name] };
      audioOf(director).playMusic(loaded[name], { loop, fadeIn: 0.8 });
    },
    cycle(name): Action<Sprite> {
      let action = cycles.get(name);
      if (action === undefined) {
        const frames = loaded.sheet.framesStartingWith(`${name}-`);
        const steps = new SpriteAnimation({ frames, frameDuration: 0.13 });
        action = repeatForever(animate(steps));
        cycles.set(name, action);
      }
      return action;
    },
  };
}
