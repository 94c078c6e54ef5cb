// PixiJS's `ParticleContainer`: one texture, and no children, input, filters or order by depth.
import { type Container, Particle, ParticleContainer, Rectangle, Texture } from 'pixi.js';
import { type Engine, type Placed, SPRITE_SIZE, subclassesOf, TEXTURE_COUNT } from '../engine.js';
import { start as startPixi } from '../engines/pixi.js';
import { cannotDraw, FRAME_TOP, frameLeft, paintAtlas } from './atlas.js';

/** The variant lists the properties that are uploaded in every frame. */
export async function start(canvas: HTMLCanvasElement, variant: string): Promise<Engine> {
  const engine = await startPixi(canvas, 'plain');
  const atlas = Texture.from(paintAtlas());
  const textures = Array.from({ length: TEXTURE_COUNT }, (_, index) => {
    const frame = new Rectangle(frameLeft(index), FRAME_TOP, SPRITE_SIZE, SPRITE_SIZE);
    return new Texture({ source: atlas.source, frame });
  });
  const dynamicProperties = Object.fromEntries(
    ['position', 'rotation', 'vertex', 'color', 'uvs'].map((name) => [name, variant.split(' ').includes(name)]),
  );
  const container = engine.root.addChild(new ParticleContainer({ texture: atlas, dynamicProperties }));
  const subclasses = subclassesOf(Particle);
  return {
    ...engine,
    addGroup: cannotDraw,
    addSprite: (_, texture, kind) =>
      container.addParticle(
        new (kind === undefined ? Particle : subclasses[kind])({
          texture: textures[texture],
          anchorX: 0.5,
          anchorY: 0.5,
        }),
      ),
    remove: (particle) => container.removeParticle(particle as Particle),
    setLook: (sprite, scale, opacity) => {
      const particle = sprite as Particle;
      particle.scaleX = particle.scaleY = scale;
      particle.alpha = opacity;
    },
    shuttle: (particle: Placed, to, seconds) => engine.shuttle(particle as Container, to, seconds),
    onPress: undefined,
  };
}
