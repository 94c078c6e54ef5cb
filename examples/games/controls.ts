import {
  Button,
  type Director,
  LayerGradient,
  loadAssets,
  openSettings,
  pin,
  Scene,
} from 'cacao2d';
import { bindingsDialog } from './controls/bindings-dialog.js';
import { hints, makeControls, touchControls } from './controls/scheme.js';
import { Space } from './controls/space.js';

export default async function rocket(director: Director): Promise<void> {
  const art = await loadAssets(
    director,
    { rocket: 'rocket/1x/rocket.png', rock: 'rocket/1x/rock.png' },
    { resolutionFolders: { 1: 'rocket/1x', 2: 'rocket/2x' } },
  );
  const controls = makeControls(director);
  const defaults = { controls: {} };
  const settings = openSettings(director, { name: 'rocket', defaults });
  controls.keepIn(settings, 'controls');

  const scene = new Scene();
  scene.addChild(
    new LayerGradient({ startColor: 0x10142b, endColor: 0x2c2350 }),
  );
  scene.addChild(new Space(director, controls, art));
  scene.addChild(touchControls(controls));
  pin(scene.addChild(hints(controls)), { left: 24, top: 20 });

  // The dialog has the keys and the sticks to itself.
  const setPlaying = (isPlaying: boolean): void => {
    controls.enabled = isPlaying;
    // Space must fire after the dialog closes, and not press the button again.
    button.blur();
    if (isPlaying) director.resume();
    else director.pause();
  };
  const openDialog = (): void => {
    if (!controls.enabled) return;
    setPlaying(false);
    scene.addChild(bindingsDialog(controls, () => setPlaying(true)));
  };
  const button = new Button({ text: 'Controls', onPress: openDialog });
  pin(scene.addChild(button), { right: 20, top: 20 });
  scene.on(controls.pressed('options'), openDialog);
  director.runScene(scene);
}
