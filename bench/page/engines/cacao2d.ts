import {
  ease,
  easings,
  loadTexture,
  moveTo,
  Node2D,
  repeatForever,
  Scene,
  Sprite,
  sequence,
  type Texture,
} from 'cacao2d';
import { startGame } from 'cacao2d/browser';
import { CANVAS_SIZE, type Engine, paintTextures, subclassesOf } from '../engine.js';

export async function start(canvas: HTMLCanvasElement): Promise<Engine<Node2D> & { textures: Texture[] }> {
  const designSize = { width: CANVAS_SIZE, height: CANVAS_SIZE };
  const director = await startGame({ canvas, designSize, antialias: false, autoStart: false });
  const textures = await Promise.all(paintTextures().map((source) => loadTexture(director, source.toDataURL())));
  const subclasses = subclassesOf(Sprite);
  const root = new Scene();
  director.runScene(root);
  return {
    yUp: true,
    degree: 1,
    root,
    textures,
    addGroup: (parent) => parent.addChild(new Node2D()),
    addSprite: (parent, texture, kind) =>
      parent.addChild(new (kind === undefined ? Sprite : subclasses[kind])({ texture: textures[texture] })),
    remove: (sprite) => sprite.removeFromParent(),
    setLook: (sprite, scale, opacity) => {
      sprite.setScale(scale);
      sprite.opacity = opacity;
    },
    shuttle: (sprite, to, seconds) => {
      const legs = [to, sprite].map((point) => ease(moveTo(seconds, point), easings.quadInOut));
      sprite.runAction(repeatForever(sequence(...legs)));
    },
    onPress: (sprite, listener) => {
      const began = (): boolean => {
        listener();
        return true;
      };
      sprite.onTouch({ hitTest: true, swallow: true, began });
    },
    deliverInput: () => director.step(1 / 60),
    frame: () => director.step(1 / 60),
  };
}
