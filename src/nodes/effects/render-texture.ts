import { checkColor, checkFunction, checkObject, checkPositive, checkShare } from '../../base/checks.js';
import type { Director } from '../../core/director/director.js';
import { serviceOf } from '../../core/director/service.js';
import { checkTextureOptions, Texture, type TextureOptions } from '../../core/draw/texture.js';
import type { GameInput } from '../../core/input/game-input.js';
import { checkNode, type Node2D } from '../../core/tree/node.js';
import { subtreeOf } from '../../core/tree/siblings.js';
import { matrixWithin } from '../../core/tree/transform.js';
import { blue, green, red } from '../../math/color.js';
import type { Pass } from '../../render/draw-list.js';
import { compositorOf } from '../../render/effects/compositor.js';
import { drawOnTexture, drawThroughCopy } from '../../render/effects/draw-on-texture.js';
import { passFor, withRecords } from '../../render/effects/draw-subtree.js';
import { rendererOf } from '../../render/gl-context.js';
import type { Renderer } from '../../render/renderer.js';
import { Sprite, type SpriteOptions } from '../sprites/sprite.js';

export interface RenderTextureOptions extends Omit<SpriteOptions, 'texture' | 'frame'>, TextureOptions {
  /** Points. */
  readonly width: number;
  readonly height: number;
  /**
   * Draws the picture from nothing. It is called when the node first runs, unless it has been drawn on already, and
   * again whenever the picture was lost: with the GL context, or because the node had been removed.
   */
  readonly redraw?: (target: RenderTexture) => void;
}

/** Counts the times that the GL context has come back. That arrives as an input event, because it runs the game's code. */
class ContextWatch {
  restorations = 0;
  /** For the texture of each running node, the function that redraws it if it was lost. */
  readonly running = new Map<Texture | null, () => void>();
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    director.input.$router.devices.push(this);
  }

  handle({ type }: GameInput): void {
    if (type !== 'contextRestored') return;
    this.restorations++;
    for (const refill of [...this.running.values()]) this.#director.$stage.errorBoundary.call(refill, undefined);
  }
}

/** A shader may have the texture among its uniforms. */
const mayRead = (pass: Pass, texture: Texture): boolean =>
  pass.commands.some((command) =>
    command.kind === 'pass'
      ? command.scope.effect !== null || mayRead(command, texture)
      : command.shader !== undefined || command.textures.includes(texture),
  );

/**
 * A sprite whose picture the game draws, by stamping nodes on it. Other sprites can show its `texture` too. It gives
 * the picture up when it is removed or its scene ends, so add it to a scene even if it is to stay hidden.
 */
export class RenderTexture extends Sprite {
  /** @internal */
  readonly $canvas: Texture;
  /** @internal */
  readonly $director: Director;
  /** The count of restorations at which the picture was drawn, or null if there is none. */
  #drawnAt: number | null = null;
  readonly #watch: ContextWatch;

  constructor(director: Director, options: RenderTextureOptions) {
    const watch = serviceOf(director, ContextWatch);
    const { width, height, redraw = () => {} } = checkObject('options', options);
    const { density } = checkTextureOptions(options);
    const [pixelsX, pixelsY] = [checkPositive('width', width), checkPositive('height', height)].map((side) =>
      Math.ceil(side * density),
    );
    const texture = Texture.fromSource(pixelsX, pixelsY, { kind: 'pixels', premultiplied: null }, options);
    super({ ...options, texture });
    this.$canvas = texture;
    this.$director = director;
    this.#watch = watch;
    checkFunction('redraw', redraw);
    const refill = (): void => {
      if (this.#drawnAt === watch.restorations) return;
      this.#drawnAt = watch.restorations;
      this.clear();
      redraw(this);
    };
    this.on('enter', () => watch.running.set(texture, refill) && refill());
    this.on('exit', () => watch.running.delete(texture));
    this.on('cleanup', () => this.#giveUp());
  }

  /** Fills the whole picture with a colour. With no arguments, it becomes transparent. */
  clear(color?: number, opacity: number = color === undefined ? 0 : 1): this {
    const rgb = checkColor('color', color ?? 0);
    const alpha = checkShare('opacity', opacity);
    const premultiplied = [red(rgb), green(rgb), blue(rgb), 255].map((channel) => (channel / 255) * alpha);
    this.#work((renderer) => drawOnTexture(renderer, this.$canvas, () => compositorOf(renderer).fill(premultiplied)));
    return this;
  }

  /**
   * Draws a node and its children onto the picture, now. Its position is measured from the picture's bottom left
   * corner. It may be in the scene or not, and can be moved and drawn again at once.
   */
  draw(node: Node2D): this {
    const { $state: state, director } = checkNode('node', node);
    if (director !== null && director !== this.$director) throw new Error('The node is running under another director');
    const texture = this.$canvas;
    // After a loss, the pictures that this one is made of must come back first.
    for (const each of subtreeOf(state)) if (each.texture !== texture) this.#watch.running.get(each.texture)?.();
    const stamp = (renderer: Renderer): void => {
      const target = { x: 0, y: 0, width: texture.width / texture.density, height: texture.height / texture.density };
      for (const each of subtreeOf(state)) each.quads?.show?.(matrixWithin(each, state.parent), target);
      const pass = passFor(state, renderer);
      const draw = (): void => renderer.drawCommands(pass);
      drawOnTexture(renderer, texture, (handle) =>
        mayRead(pass, texture) ? drawThroughCopy(renderer, handle, draw) : draw(),
      );
    };
    // Also in Node, so that labels measure themselves at the same moments.
    withRecords(state, this.$director.$stage, () => this.#work(stamp));
    return this;
  }

  #work(work: (renderer: Renderer) => void): void {
    // Drawing on a picture that was lost does not make it whole.
    this.#drawnAt ??= this.#watch.restorations;
    this.$canvas.cached = true;
    const renderer = rendererOf(this.$director);
    if (renderer !== null) this.$director.$stage.errorBoundary.run(() => work(renderer));
  }

  #giveUp(): void {
    this.#drawnAt = null;
    this.$canvas.cached = false;
    this.$director.$stage.records.textures.dropVersion++;
  }
}
