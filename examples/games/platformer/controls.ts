import {
  type Controls,
  createControls,
  type Director,
  FixedLayer,
  type PinOptions,
  pin,
  Sprite,
  VirtualButton,
} from 'cacao2d';
import { type Assets, ZOOM } from './assets.js';

type Name = 'run.left' | 'run.right' | 'jump' | 'restart';
export type PlatformerControls = Controls<Name, 'run'>;

const THEME = {
  surfaceColor: 0x2b1a24,
  accentColor: 0x57b04b,
  textColor: 0xffefcf,
};

export function makeControls(director: Director): PlatformerControls {
  return createControls(director, {
    run: {
      left: ['ArrowLeft', 'KeyA', 'left', 'leftStickLeft'],
      right: ['ArrowRight', 'KeyD', 'right', 'leftStickRight'],
    },
    jump: ['Space', 'ArrowUp', 'KeyW', 'south'],
    restart: ['KeyR', 'start'],
  });
}

/** Each button is larger than its disc, so a thumb need not aim. */
export function touchButtons(
  controls: PlatformerControls,
  { sprites }: Assets,
): FixedLayer {
  const layer = new FixedLayer({ zIndex: 1 });
  const add = (
    name: string,
    control: Name,
    rotation: number,
    place: PinOptions,
  ): void => {
    const icon = new Sprite({ frame: sprites.frame('arrow.png'), rotation });
    icon.setScale(ZOOM);
    const look = { icon, theme: THEME, width: 140, height: 170, opacity: 0.8 };
    const button = { name, label: name, controls, control, ...look };
    pin(layer.addChild(new VirtualButton(button)), { bottom: -15, ...place });
  };
  add('left', 'run.left', 180, { left: 0 });
  add('right', 'run.right', 0, { left: 130 });
  add('jump', 'jump', -90, { right: 0 });
  return layer;
}
