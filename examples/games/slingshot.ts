import { type Director, openSettings, transitions } from 'cacao2d';
import { loadPhysics } from 'cacao2d/physics';
import { loadArt } from './slingshot/art.js';
import { LevelScene } from './slingshot/level-scene.js';
import { LEVELS } from './slingshot/levels.js';
import { resultDialog } from './slingshot/result-dialog.js';

export default async function slingshot(director: Director): Promise<void> {
  const [physics, art] = await Promise.all([loadPhysics(), loadArt(director)]);
  const settings = openSettings(director, {
    name: 'cacao2d-slingshot',
    defaults: { best: LEVELS.map(() => 0) },
  });

  // Each try is a new scene with a new world. The old world ends with its scene.
  const play = (index: number): void => {
    const restart = (): void => play(index);
    const scene = new LevelScene(physics, art, LEVELS[index], {
      restart,
      finished: ({ won, score, stars }) => {
        // An update starts from what is stored, which another tab may have raised.
        settings.update('best', (best) =>
          LEVELS.map((_, at) =>
            Math.max(best[at] ?? 0, won && at === index ? score : 0),
          ),
        );
        const scores = settings.get('best');
        const isLast = index === LEVELS.length - 1;
        const next = {
          text: isLast ? 'From the start' : 'Next level',
          onPress: () => play(isLast ? 0 : index + 1),
        };
        const again = { text: 'Try again', onPress: restart };
        scene.addChild(
          resultDialog(art, {
            title: won ? (isLast ? 'All clear!' : 'Cleared!') : 'Out of shots',
            detail: `Score ${score}   ·   Best ${scores[index]}`,
            stars,
            items: won ? [next, again] : [again],
          }),
        );
      },
    });
    const fade = director.scene === null ? undefined : transitions.fade(0.4);
    director.runScene(scene, fade);
  };
  play(0);
}
