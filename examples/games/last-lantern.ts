import {
  audioOf,
  type Director,
  type DirectorOptions,
  preferredLanguage,
  transitions,
} from 'cacao2d';
import { loadGameAssets } from './last-lantern/assets.js';
import { bindControls, type Game } from './last-lantern/game.js';
import { createCamp } from './last-lantern/menus/camp.js';
import { openSave } from './last-lantern/save.js';
import { LANGUAGES, WORDS } from './last-lantern/words/languages.js';

/** A phone held upright. Any other shape of screen shows more of the world. */
export const options: DirectorOptions = {
  designSize: { width: 540, height: 960 },
  policy: 'expand',
};

export default async function lastLantern(director: Director): Promise<void> {
  const save = openSave(director);
  const browserLanguage = preferredLanguage(director, LANGUAGES);
  const wordsNow = (): Game['words'] =>
    WORDS[
      LANGUAGES.find((tag) => tag === save.get('language')) ?? browserLanguage
    ];

  const applyVolumes = (): void => {
    for (const group of ['music', 'effects'] as const)
      audioOf(director).group(group).volume = save.volume(group);
  };
  applyVolumes();
  save.changed.on(applyVolumes);

  const game: Game = {
    director,
    save,
    controls: bindControls(director),
    ...(await loadGameAssets(director, wordsNow())),
    get words(): Game['words'] {
      return wordsNow();
    },
    go: (scene) => director.replaceScene(scene, transitions.fade(0.35)),
  };
  director.replaceScene(createCamp(game));
}
