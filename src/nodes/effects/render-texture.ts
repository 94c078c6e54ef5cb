import { checkBoolean, checkColor, checkFunction, checkObject, checkPositive, checkShare } from '../../base/checks.js';
import type { Director } from '../../core/director/director.js';
import { serviceOf } from '../../core/director/service.js';
import { checkTextureOptions, Texture, type TextureOptions } from '../../core/draw/texture.js';
import type { GameInput } from '../../core/input/game-input.js';
import { checkNode, type Node2D } from '../../core/tree/node.js';
import { subtreeOf } from '../../core/tree/siblings.js';
import { parentSpaceMatrix, worldMatrix } from '../../core/tree/transform.js';
import { sharesOf } from '../../math/color.js';
import { inverseOf, Matrix } from '../../math/matrix.js';
import { compositorOf } from '../../render/effects/compositor.js';
import { drawOnTexture, drawThroughCopy } from '../../render/effects/draw-on-texture.js';
import { passFor, withRecords } from '../../render/effects/draw-subtree.js';
import { rendererOf } from '../../render/gl-context.js';
import type { Pass } from '../../render/passes.js';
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

export interface RenderTextureResizeOptions {
  /** Keeps what was drawn, in the bottom left corner and over what `redraw` draws. Default false. */
  readonly keep?: boolean;
}

/** Counts restorations of the GL context. Each arrives as an input event, because redrawing runs the game's code. */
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
    for (const redrawIfLost of [...this.running.values()])
      this.#director.$stage.errorBoundary.call(redrawIfLost, undefined);
  }
}

function blankTexture(width: number, height: number, options: Required<TextureOptions>): Texture {
  const [pixelsX, pixelsY] = [checkPositive('width', width), checkPositive('height', height)].map((side) =>
    Math.ceil(side * options.density),
  );
  return Texture.fromSource(pixelsX, pixelsY, { kind: 'pixels', premultiplied: null }, options);
}

/** Whether drawing the pass may sample the texture. Any custom shader might, through its uniforms. */
const mayRead = (pass: Pass, texture: Texture): boolean =>
  pass.commands.some((command) =>
    command.kind === 'pass'
      ? command.scope.effect !== null || command.scope.viewEffect !== null || mayRead(command, texture)
      : command.shader !== undefined || command.textures.includes(texture),
  );

/**
 * A sprite whose picture the game draws, by stamping nodes on it. Other sprites can show its `texture` too. The picture
 * is freed when the node is removed or its scene ends, so add the node to a scene even if it is to stay hidden.
 */
export class RenderTexture extends Sprite {
  /** @internal */
  $canvas: Texture;
  /** @internal */
  readonly $director: Director;
  /** The count of restorations at which the picture was drawn, or null if there is none. */
  #drawnAt: number | null = null;
  readonly #watch: ContextWatch;
  readonly #redraw: (target: RenderTexture) => void;

  constructor(director: Director, options: RenderTextureOptions) {
    const watch = serviceOf(director, ContextWatch);
    const { width, height, redraw = () => {} } = checkObject('options', options);
    const texture = blankTexture(width, height, checkTextureOptions(options, director));
    super({ ...options, texture });
    this.$canvas = texture;
    this.$director = director;
    this.#watch = watch;
    this.#redraw = checkFunction('redraw', redraw);
    this.on('enter', () => {
      watch.running.set(this.$canvas, this.#redrawIfLost);
      this.#redrawIfLost();
    });
    this.on('exit', () => watch.running.delete(this.$canvas));
    this.on('cleanup', () => this.#releasePicture());
  }

  /** Fills the whole picture with a colour. With no arguments, it becomes transparent. */
  clear(color?: number, opacity: number = color === undefined ? 0 : 1): this {
    const rgb = checkColor('color', color ?? 0);
    const alpha = checkShare('opacity', opacity);
    const premultiplied = [...sharesOf(rgb), 1].map((channel) => channel * alpha);
    this.#render((renderer) => drawOnTexture(renderer, this.$canvas, () => compositorOf(renderer).fill(premultiplied)));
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
    // After a context loss, redraw any other render textures that the node shows before drawing it.
    for (const each of subtreeOf(state)) if (each.texture !== texture) this.#watch.running.get(each.texture)?.();
    const stamp = (renderer: Renderer): void => {
      const target = { x: 0, y: 0, width: texture.width / texture.density, height: texture.height / texture.density };
      const worldToPicture = inverseOf(parentSpaceMatrix(state));
      for (const each of subtreeOf(state)) {
        each.quads?.show?.(new Matrix().setProduct(worldToPicture, worldMatrix(each)), target, texture.density);
      }
      const pass = passFor(state, renderer);
      const draw = (): void => renderer.drawCommands(pass);
      drawOnTexture(renderer, texture, (handle) =>
        mayRead(pass, texture) ? drawThroughCopy(renderer, handle, draw) : draw(),
      );
    };
    // The records are written even with no renderer, so that labels measure themselves at the same moments in Node.
    withRecords(state, this.$director.$stage, () => this.#render(stamp));
    return this;
  }

  /**
   * Gives the node a new picture of that size in points, which `redraw` draws. Its `texture` is a new one too, so give that
   * to any other sprite that shows it.
   */
  resize(width: number, height: number, options: RenderTextureResizeOptions = {}): this {
    const old = this.$canvas;
    const texture = blankTexture(width, height, old);
    const hasPicture = this.#drawnAt === this.#watch.restorations;
    const keeps = checkBoolean('keep', checkObject('options', options).keep ?? false) && hasPicture;
    const isRunning = this.#watch.running.delete(old);
    this.#releasePicture();
    this.texture = this.$canvas = texture;
    this.width = width;
    this.height = height;
    if (isRunning) this.#watch.running.set(texture, this.#redrawIfLost);
    if (isRunning || keeps) this.#redrawIfLost();
    // The old picture stays on the GPU until the next frame is drawn.
    return keeps ? this.draw(new Sprite({ texture: old, anchorX: 0, anchorY: 0 })) : this;
  }

  readonly #redrawIfLost = (): void => {
    if (this.#drawnAt === this.#watch.restorations) return;
    this.#drawnAt = this.#watch.restorations;
    this.clear();
    this.#redraw(this);
  };

  #render(work: (renderer: Renderer) => void): void {
    // A picture that was lost keeps its old count, because drawing on it does not make `redraw` unnecessary.
    this.#drawnAt ??= this.#watch.restorations;
    this.$canvas.cached = true;
    const renderer = rendererOf(this.$director);
    if (renderer !== null) this.$director.$stage.errorBoundary.run(() => work(renderer));
  }

  #releasePicture(): void {
    this.#drawnAt = null;
    this.$canvas.cached = false;
    this.$director.$stage.records.textures.dropVersion++;
  }
}
