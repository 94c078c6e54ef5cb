// What the published types must accept and refuse. `tests/package.test.ts` compiles this; nothing runs it.
import {
  animate,
  type Camera,
  call,
  type Director,
  delay,
  ease,
  easings,
  fadeOut,
  type Label,
  loadAssets,
  Node2D,
  openSettings,
  ParticleSystem,
  repeatForever,
  Scene,
  type Sprite,
  type SpriteAnimation,
  sequence,
  spawn,
  tweenBy,
  tweenTo,
} from 'cacao2d';

export function actions(camera: Camera, label: Label, sprite: Sprite, walk: SpriteAnimation) {
  camera.runAction(sequence(delay(1), tweenTo(1, { zoom: 2 })));
  camera.runAction(repeatForever(spawn(ease(tweenBy(1, { zoom: 2 }), easings.backOut), tweenTo(1, { x: 2 }))));
  label.runAction(
    sequence(
      fadeOut(1),
      call((node) => node.text),
    ),
  );
  const zoomIn = sequence(delay(1), tweenTo(1, { zoom: 2 }));
  const walking = sequence(delay(1), animate(walk));
  camera.runAction(zoomIn);
  sprite.runAction(walking);
  // @ts-expect-error A sprite has no zoom.
  sprite.runAction(zoomIn);
  // @ts-expect-error
  sprite.runAction(sequence(delay(1), tweenTo(1, { zoom: 2 })));
  // @ts-expect-error A camera has no frames.
  camera.runAction(walking);
  // @ts-expect-error Colours need tintTo.
  sprite.runAction(tweenTo(1, { color: 2 }));
}

export class Hero extends Node2D {
  health = 3;

  hurt() {
    this.runAction(sequence(tweenTo(1, { x: 2 }), tweenBy(1, { x: 1, health: -1 })));
    this.runAction(tweenTo(1, { health: 0 }, this));
  }
}

export function others(director: Director) {
  // @ts-expect-error Only `transitions` makes them.
  director.replaceScene(new Scene(), { duration: 1 });
  const settings = openSettings(director, { name: 'game', defaults: { scores: [0] } });
  settings.set('scores', [...settings.get('scores'), 1]);
  // @ts-expect-error It is frozen.
  settings.get('scores').push(1);
}

export async function manifests(director: Director): Promise<number> {
  const assets = await loadAssets(director, {
    hero: 'hero.png',
    level: 'level.tmx',
    sheet: { type: 'spriteSheet', url: 'sheet.plist', density: 2 },
    fire: { type: 'particles', url: 'fire.plist' },
    own: async () => 7,
  });
  // @ts-expect-error A texture has no frames.
  assets.hero.frame('a');
  // @ts-expect-error The ending does not tell the type.
  await loadAssets(director, { sheet: 'sheet.plist' });
  const fire = new ParticleSystem({ ...assets.fire, x: 1 });
  fire.runAction(tweenTo(1, { speed: 0 }));
  return assets.hero.width + assets.level.columns + assets.sheet.frame('a').rect.x + assets.own;
}
