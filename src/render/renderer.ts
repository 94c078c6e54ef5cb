import type { Stage } from '../core/director/stage.js';
import type { Viewport } from '../core/director/viewport.js';
import { MATERIAL_TEXTURE_SHIFT, MULTIPLIED, SCREENED, SHADED } from '../core/draw/styles.js';
import type { Texture } from '../core/draw/texture.js';
import { blue, green, red } from '../math/color.js';
import type { Rect } from '../math/geometry.js';
import { Matrix } from '../math/matrix.js';
import { PassEffect } from './pass-effect.js';
import type { Batch, Pass } from './passes.js';
import { PictureTextures } from './picture-textures.js';
import { INDICES_PER_QUAD } from './quad-indices.js';
import { QuadProgram } from './quad-program.js';
import { RecordMirror } from './record-mirror.js';
import { fragmentShader, type ShaderVariant, vertexShader } from './shaders.js';
import { spriteSource } from './shading/shader-source.js';
import { ShadingPrograms } from './shading/shading-programs.js';

/** What the latest frame drew. */
export interface DrawCounts {
  drawCalls: number;
  quads: number;
  textures: number;
  uploadedBytes: number;
}

/** The pixels that are being drawn to. */
export interface DrawSurface {
  width: number;
  height: number;
  readonly designToPixels: Matrix;
  /** The scissor box. */
  clip: Rect;
  /** What is finally shown, in design space: the screen, or a render texture. */
  shown: Rect;
  /** Points beyond `shown` from which the filters round this surface may spread a picture. */
  readonly margin: number;
}

/** The GL objects that effects share. The first effect that is drawn creates them. */
export interface RendererAddition {
  endFrame(): void;
  dispose(): void;
}

/** Draws batches in another way than as their pictures, as the pass that finds normals does. */
export interface BatchOverride {
  /** Returns the program, in use. */
  programFor(batch: Batch): QuadProgram;
  textureFor(texture: Texture): Texture;
}

/** The WebGL extension that spares Metal and Direct3D from rewriting indices for `flat` varyings. */
interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

// Bits of a program's key, above the `EXTENDED` bits.
const MIPMAP_KEY = 1 << MATERIAL_TEXTURE_SHIFT;
const ONE_TEXTURE_KEY = MIPMAP_KEY << 1;
/** Pixels by which snapping and soft edges may take a quad beyond its corners. */
const EDGE_PIXELS = 8;

const NO_AREA: Rect = { x: 0, y: 0, width: 0, height: 0 };

const isMipmapped = (texture: Texture): boolean => texture.filter === 'mipmap';

/**
 * Draws one director's records. It owns every GL object and nothing else, so recovering from a lost context means
 * making a new one.
 */
export class Renderer {
  readonly counts: DrawCounts = { drawCalls: 0, quads: 0, textures: 0, uploadedBytes: 0 };
  readonly pictures: PictureTextures;
  readonly shadings: ShadingPrograms = new ShadingPrograms(this);
  target: DrawSurface = {
    width: 0,
    height: 0,
    designToPixels: new Matrix(),
    clip: NO_AREA,
    shown: NO_AREA,
    margin: 0,
  };
  addition: RendererAddition | null = null;
  override: BatchOverride | null = null;
  /** The widest margin of any surface in this frame. */
  widestMargin = 0;
  #mirror: RecordMirror;
  #fittedRect: Rect | null = null;
  readonly #view = new Matrix();
  /** Programs by the bits of their variant. Each is compiled when it is first needed. */
  readonly #programs = new Map<number, QuadProgram>();

  constructor(
    readonly gl: WebGL2RenderingContext,
    readonly stage: Stage,
    readonly background: number,
    readonly maxSize: number,
  ) {
    const { records, errorBoundary } = stage;
    this.#mirror = new RecordMirror(gl, records, maxSize);
    this.pictures = new PictureTextures(gl, maxSize, records.isPixelArt, (error) => errorBoundary.hold(error));
    const provoking: ProvokingVertex | null = gl.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    gl.enable(gl.BLEND);
    gl.disable(gl.DITHER);
    gl.clearColor(red(background) / 255, green(background) / 255, blue(background) / 255, 1);
  }

  /** The GL side of the stage's records, which the stage replaces to give memory back. */
  get mirror(): RecordMirror {
    if (this.#mirror.records !== this.stage.records) {
      this.#mirror.dispose();
      this.#mirror = new RecordMirror(this.gl, this.stage.records, this.maxSize);
    }
    return this.#mirror;
  }

  draw(viewport: Viewport): void {
    const { counts, mirror, pictures } = this;
    this.#beginFrame(viewport);
    const { designToPixels, clip } = this.target;
    const { a, d } = designToPixels;
    for (const prepare of this.stage.drawPreparers) prepare(designToPixels, clip);
    const screen = mirror.list.update(viewport.visibleRect, EDGE_PIXELS / Math.min(a, d) + this.stage.drawMargin);
    pictures.sweep(mirror.records.textures);
    const bytes = mirror.upload();
    counts.drawCalls = pictures.uploadedBytes = this.widestMargin = 0;
    this.drawPass(screen, screen);
    this.stage.drawMargin = this.widestMargin;
    this.shadings.cache.endFrame();
    this.addition?.endFrame();
    counts.quads = mirror.list.batcher.quadCount;
    counts.textures = pictures.uploaded.size;
    counts.uploadedBytes = bytes + pictures.uploadedBytes;
  }

  /** Places a pass inside another and draws it, through its effect if it has one. */
  drawPass(pass: Pass, outer: Pass): void {
    const { effect } = pass.scope;
    pass.place(pass.scope, pass.fixed, outer);
    if (effect instanceof PassEffect) effect.draw(this, pass);
    else this.drawView(pass);
  }

  /** Draws a pass through its camera's filters, if it has any. */
  drawView(pass: Pass): void {
    const { viewEffect } = pass.scope;
    if (viewEffect instanceof PassEffect) viewEffect.draw(this, pass);
    else this.drawCommands(pass);
  }

  drawCommands(pass: Pass, commands = pass.commands): void {
    const { gl, pictures, target, override } = this;
    let current: QuadProgram | undefined;
    let currentMode = 0;
    for (const command of commands) {
      if (command.kind === 'pass') {
        this.drawPass(command, pass);
        current = undefined;
        continue;
      }
      const { start, count, mode, textures, units } = command;
      const program = override === null ? this.#programFor(command) : override.programFor(command);
      if (program !== current || mode !== currentMode) {
        program.use(this.#viewFromOrigin(pass), target.designToPixels, target.width, target.height);
        gl.blendFunc(
          mode & MULTIPLIED ? gl.DST_COLOR : gl.ONE,
          mode & SCREENED ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA,
        );
        current = program;
        currentMode = mode;
      }
      for (let index = 0; index < textures.length; index++) {
        pictures.bind(override === null ? textures[index] : override.textureFor(textures[index]), units[index]);
      }
      program.setTextureScales(pictures.scales);
      const offset = start * INDICES_PER_QUAD * Uint32Array.BYTES_PER_ELEMENT;
      gl.drawElements(gl.TRIANGLES, count * INDICES_PER_QUAD, gl.UNSIGNED_INT, offset);
      this.counts.drawCalls++;
    }
  }

  /** The pass's view for the groups' records, which measure from the scope's origin. */
  #viewFromOrigin({ view, scope }: Pass): Matrix {
    const shifted = this.#view.setProduct(view, this.#view.set(1, 0, 0, 1, scope.originX, scope.originY));
    if (!this.stage.records.isPixelArt) return shifted;
    // Where a point is not a whole number of pixels, a camera that moves by whole pixels still keeps all gaps.
    const { a, d } = this.target.designToPixels;
    shifted.tx += Math.round(view.tx * a) / a - view.tx;
    shifted.ty += Math.round(view.ty * d) / d - view.ty;
    return shifted;
  }

  /** `styles` are the bits whose extensions are wanted. */
  variantOf({ extended, textures }: Batch, styles = extended): ShaderVariant {
    const { extensions, isPixelArt } = this.stage.records;
    return {
      extensions: [...extensions.values()].filter(({ style }) => style & styles).sort((a, b) => a.style - b.style),
      mipmaps: textures.some(isMipmapped),
      hasOneTexture: textures.length === 1,
      isPixelArt,
    };
  }

  setClip(clip: Rect): void {
    this.target.clip = clip;
    this.gl.scissor(clip.x, clip.y, clip.width, clip.height);
  }

  dispose(): void {
    for (const part of [this.#mirror, this.pictures, ...this.#programs.values()]) part.dispose();
    this.shadings.cache.dispose();
    this.addition?.dispose();
  }

  /** Clears the whole canvas, and leaves drawing confined to the design area. */
  #beginFrame(viewport: Viewport): void {
    const { gl, target } = this;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    // The viewport makes a new `rect` at each change.
    if (viewport.rect !== this.#fittedRect || width !== target.width || height !== target.height) {
      this.#fit(viewport, width, height);
    }
    const { clip } = target;
    const hasBars = clip.x > 0 || clip.y > 0 || clip.width < width || clip.height < height;
    if (hasBars) gl.disable(gl.SCISSOR_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (hasBars) gl.enable(gl.SCISSOR_TEST);
  }

  #fit({ frameSize, designSize, rect, visibleRect, scaleX, scaleY }: Viewport, width: number, height: number): void {
    const { gl, target } = this;
    this.#fittedRect = rect;
    const ratioX = width / frameSize.width;
    const ratioY = height / frameSize.height;
    // The area is centred, so its top margin is also its bottom one. Whole pixels keep unscaled art exact.
    const x = Math.round(rect.x * ratioX);
    const y = Math.round(rect.y * ratioY);
    target.width = width;
    target.height = height;
    target.shown = visibleRect;
    const pixelsX = this.#pixelsPerPoint(scaleX * ratioX, width);
    const pixelsY = this.#pixelsPerPoint(scaleY * ratioY, height);
    target.designToPixels.set(pixelsX, 0, 0, pixelsY, x, y);
    gl.viewport(0, 0, width, height);
    gl.enable(gl.SCISSOR_TEST);
    // Under `noBorder` the design area is larger than the canvas.
    this.setClip({
      x: Math.max(0, x),
      y: Math.max(0, y),
      width: Math.min(width, Math.round(designSize.width * pixelsX)),
      height: Math.min(height, Math.round(designSize.height * pixelsY)),
    });
  }

  /** A canvas has whole pixels, so its own ratio may miss pixel art's whole scale by up to a pixel in its length. */
  #pixelsPerPoint(scale: number, canvasLength: number): number {
    const whole = Math.round(scale);
    return this.stage.records.isPixelArt && Math.abs(scale - whole) <= scale / canvasLength ? whole : scale;
  }

  /** Null for a batch with no shader of the game's own, or with a broken one. */
  #shadedProgramFor(batch: Batch): QuadProgram | null {
    const { shader } = batch;
    if (shader === undefined) return null;
    return this.shadings.use(
      shader,
      `sprite ${batch.extended} ${this.stage.records.extendedStyles & SHADED}`,
      () => spriteSource(this.variantOf(batch, batch.extended | SHADED), shader.fragment),
      ({ vertex, fragment }) => new QuadProgram(this.gl, vertex, fragment),
    );
  }

  #programFor(batch: Batch): QuadProgram {
    const { extended, textures } = batch;
    const key =
      extended | (textures.some(isMipmapped) ? MIPMAP_KEY : 0) | (textures.length === 1 ? ONE_TEXTURE_KEY : 0);
    let program = this.#shadedProgramFor(batch) ?? this.#programs.get(key);
    if (program === undefined) {
      const variant = this.variantOf(batch);
      program = new QuadProgram(this.gl, vertexShader(variant), fragmentShader(variant));
      this.#programs.set(key, program);
    }
    return program;
  }
}
