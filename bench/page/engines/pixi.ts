import { gsap } from 'gsap';
import { Container, Sprite, Texture, Ticker, WebGLRenderer } from 'pixi.js';
import 'pixi.js/events';
import { CANVAS_SIZE, type Engine, paintTextures, subclassesOf } from '../engine.js';

const CHUNK_SIZE = 500;

/**
 * In the variant `groups N`, the containers at level N are render groups. In `chunks`, sprites are spread in order over
 * small render groups, which shortens the lists that a removal searches.
 */
export async function start(
  canvas: HTMLCanvasElement,
  variant: string,
): Promise<Engine<Container> & { textures: Texture[] }> {
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, width: CANVAS_SIZE, height: CANVAS_SIZE, antialias: false, background: 0 });
  Ticker.system.stop();
  // The benchmark steps GSAP itself.
  gsap.ticker.remove(gsap.updateRoot);
  const startTime = gsap.globalTimeline.time();
  const tweens: gsap.core.Tween[] = [];
  let frames = 0;
  const textures = paintTextures().map((source) => Texture.from(source));
  const subclasses = subclassesOf(Sprite);
  const root = new Container({ eventMode: 'none' });
  const newestChunk = (): Container => {
    const newest = root.children.at(-1);
    if (newest !== undefined && newest.children.length < CHUNK_SIZE) return newest;
    return root.addChild(new Container({ isRenderGroup: true }));
  };
  return {
    yUp: false,
    degree: Math.PI / 180,
    root,
    textures,
    addGroup: (parent, level) => parent.addChild(new Container({ isRenderGroup: variant === `groups ${level}` })),
    addSprite: (parent, texture, kind) => {
      const sprite = new (kind === undefined ? Sprite : subclasses[kind])(textures[texture]);
      sprite.anchor.set(0.5);
      return (variant === 'chunks' ? newestChunk() : parent).addChild(sprite);
    },
    remove: (sprite) => {
      const parent = sprite.parent as Container;
      sprite.removeFromParent();
      if (parent !== root && parent.children.length === 0) parent.destroy();
    },
    setLook: (sprite, scale, opacity) => {
      sprite.scale.set(scale);
      sprite.alpha = opacity;
    },
    shuttle: (sprite, { x, y }, duration) => {
      tweens.push(gsap.to(sprite, { x, y, duration, ease: 'power1.inOut', yoyo: true, repeat: -1 }));
    },
    onPress: (sprite, listener) => {
      root.eventMode = 'passive';
      sprite.eventMode = 'static';
      sprite.on('pointerdown', listener);
    },
    frame: () => {
      if (tweens.length > 0) gsap.updateRoot(startTime + frames++ / 60);
      renderer.render(root);
    },
  };
}
