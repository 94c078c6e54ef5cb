import { type Director, LoadingScene, transitions } from 'cacao2d';
import { MANIFEST } from './platformer/assets.js';
import { makeControls } from './platformer/controls.js';
import { LevelScene } from './platformer/level-scene.js';

export default async function platformer(director: Director): Promise<void> {
  const loading = new LoadingScene(director, MANIFEST, { filter: 'nearest' });
  director.runScene(loading);
  const assets = await loading.assets;
  const controls = makeControls(director);

  // Each try is a new scene. Taking a coin leaves the loaded map as it was.
  const level = (): LevelScene =>
    new LevelScene(controls, assets, () =>
      director.replaceScene(level(), transitions.fade(0.4)),
    );
  director.replaceScene(level());
}
