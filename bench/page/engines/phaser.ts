import Phaser from 'phaser';
import { CANVAS_SIZE, type Engine, paintTextures, subclassesOf } from '../engine.js';

type Container = Phaser.GameObjects.Container;
export type Node = Container | Phaser.GameObjects.Image;

export function boot(canvas: HTMLCanvasElement, physics: Phaser.Types.Core.PhysicsConfig = {}): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      canvas,
      width: CANVAS_SIZE,
      height: CANVAS_SIZE,
      physics,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      render: { antialiasGL: false },
      scene: {
        create(this: Phaser.Scene): void {
          // The game starts its loop just after this returns.
          setTimeout(() => {
            this.game.loop.stop();
            resolve(this);
          });
        },
      },
    });
  });
}

/** Returns their keys. */
export function addTextures(scene: Phaser.Scene): string[] {
  return paintTextures().map((source, index) => {
    // Phaser repeats a texture whose sides are powers of two, which would colour its edges differently.
    scene.textures.addCanvas(`${index}`, source)?.setWrap(Phaser.Textures.WrapMode.CLAMP_TO_EDGE);
    return `${index}`;
  });
}

/** In the variant `display list`, the root's children belong to the scene itself and not to a container. */
export async function start(canvas: HTMLCanvasElement, variant: string): Promise<Engine<Node>> {
  const scene = await boot(canvas);
  const keys = addTextures(scene);
  // An Image is Phaser's lighter sprite, without animation.
  const { Image, Container } = Phaser.GameObjects;
  const subclasses = subclassesOf(Image);
  const root = scene.add.container();
  const add = (parent: Node, child: Node): Node => {
    if (parent === root && variant === 'display list') scene.add.existing(child);
    else (parent as Container).add(child);
    return child;
  };
  let time = 0;
  // Tweens would read the wall clock.
  scene.tweens.getDelta = () => 1000 / 60;
  return {
    yUp: false,
    degree: Math.PI / 180,
    root,
    addGroup: (parent) => add(parent, new Container(scene)),
    addSprite: (parent, texture, kind) =>
      add(parent, new (kind === undefined ? Image : subclasses[kind])(scene, 0, 0, keys[texture])),
    remove: (sprite) => sprite.destroy(),
    setLook: (sprite, scale, opacity) => {
      sprite.setScale(scale);
      sprite.alpha = opacity;
    },
    shuttle: (sprite, { x, y }, seconds) => {
      scene.tweens.add({
        targets: sprite,
        x,
        y,
        duration: seconds * 1000,
        ease: 'Quad.easeInOut',
        yoyo: true,
        repeat: -1,
      });
    },
    frame: () => {
      time += 1000 / 60;
      scene.game.step(time, 1000 / 60);
    },
  };
}
