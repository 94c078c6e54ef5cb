import type { Stage } from '../core/director/stage.js';
import type { Viewport } from '../core/director/viewport.js';
import type { DrawRecords } from '../core/draw/draw-records.js';
import { MULTIPLIED, SCREENED } from '../core/draw/quad-tables.js';
import type { Texture } from '../core/draw/texture.js';
import { blue, green, red } from '../math/color.js';
import type { Rect } from '../math/geometry.js';
import { Matrix } from '../math/matrix.js';
import { BATCH_TEXTURES, type Batch, DrawList, type Pass } from './draw-list.js';
import { PassEffect } from './pass-effect.js';
import { PictureTextures } from './picture-textures.js';
import { INDICES_PER_QUAD, QuadIndices } from './quad-indices.js';
import { QuadProgram, TABLE_NAMES } from './quad-program.js';
import { RecordTexture } from './record-texture.js';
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
}

/** The GL objects that effects share. The first effect that is drawn creates them. */
export interface RendererAddition {
  endFrame(): void;
  dispose(): void;
}

/** The WebGL extension that spares Metal and Direct3D from rewriting indices for `flat` varyings. */
interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/** Set in the key of a program that samples mipmaps. No `EXTENDED` bit is so low. */
const MIPMAP_KEY = 1;

const isMipmapped = (texture: Texture): boolean => texture.filter === 'mipmap';

/**
 * Draws one director's records. It owns every GL object and nothing else, so recovering from a lost context means
 * making a new one.
 */
export class Renderer {
  readonly counts: DrawCounts = { drawCalls: 0, quads: 0, textures: 0, uploadedBytes: 0 };
  readonly list = new DrawList();
  readonly pictures: PictureTextures;
  readonly shadings: ShadingPrograms = new ShadingPrograms(this);
  target: DrawSurface = {
    width: 0,
    height: 0,
    designToPixels: new Matrix(),
    clip: { x: 0, y: 0, width: 0, height: 0 },
  };
  addition: RendererAddition | null = null;
  readonly #records: DrawRecords;
  readonly #tables: RecordTexture[];
  readonly #indices: QuadIndices;
  /** Programs by the bits of their variant. Each is compiled when it is first needed. */
  readonly #programs = new Map<number, QuadProgram>();

  constructor(
    readonly gl: WebGL2RenderingContext,
    readonly stage: Stage,
    background: number,
    readonly maxSize: number,
  ) {
    const { records, errorBoundary } = stage;
    this.#records = records;
    const tables = { order: this.list.order, poses: records.poses, shapes: records.shapes, groups: records.groups };
    this.#tables = TABLE_NAMES.map(
      (name, index) => new RecordTexture(gl, tables[name], BATCH_TEXTURES + index, maxSize),
    );
    this.#indices = new QuadIndices(gl);
    this.pictures = new PictureTextures(gl, maxSize, (error) => errorBoundary.hold(error));
    const provoking: ProvokingVertex | null = gl.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    gl.enable(gl.BLEND);
    gl.disable(gl.DITHER);
    gl.clearColor(red(background) / 255, green(background) / 255, blue(background) / 255, 1);
    records.batchesStale = true;
  }

  draw(viewport: Viewport): void {
    const records = this.#records;
    const { counts, list, pictures } = this;
    records.refresh();
    const screen = list.update(records);
    pictures.sweep(records.textures);
    const bytes = this.uploadTables();
    this.#beginFrame(viewport);
    counts.drawCalls = pictures.uploadedBytes = 0;
    this.drawPass(screen, screen);
    this.shadings.cache.endFrame();
    this.addition?.endFrame();
    counts.quads = list.quadCount;
    counts.textures = pictures.uploaded.size;
    counts.uploadedBytes = bytes + pictures.uploadedBytes;
  }

  /** Returns the bytes uploaded. */
  uploadTables(): number {
    let bytes = this.#indices.reserve(this.list.quadCount);
    for (const table of this.#tables) bytes += table.sync();
    return bytes;
  }

  /** Places a pass inside another and draws it, through its effect if it has one. */
  drawPass(pass: Pass, outer: Pass): void {
    const { placement, view, effect } = pass.scope;
    pass.space.setProduct(pass.fixed ? outer.space : outer.view, placement);
    pass.view.setProduct(pass.space, view);
    if (effect instanceof PassEffect) effect.draw(this, pass);
    else this.drawCommands(pass);
  }

  drawCommands(pass: Pass): void {
    const { gl, pictures, target } = this;
    let current: QuadProgram | undefined;
    let currentMode = 0;
    for (const command of pass.commands) {
      if (command.kind === 'pass') {
        this.drawPass(command, pass);
        current = undefined;
        continue;
      }
      const { start, count, mode, textures } = command;
      const program = this.#programFor(command);
      if (program !== current || mode !== currentMode) {
        program.use(pass.view, target.designToPixels, target.width, target.height);
        gl.blendFunc(
          mode & MULTIPLIED ? gl.DST_COLOR : gl.ONE,
          mode & SCREENED ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA,
        );
        current = program;
        currentMode = mode;
      }
      for (let unit = 0; unit < textures.length; unit++) pictures.bind(textures[unit], unit);
      program.setTextureScales(pictures.scales);
      const offset = start * INDICES_PER_QUAD * Uint32Array.BYTES_PER_ELEMENT;
      gl.drawElements(gl.TRIANGLES, count * INDICES_PER_QUAD, gl.UNSIGNED_INT, offset);
      this.counts.drawCalls++;
    }
  }

  #variantOf({ extended, textures }: Batch): ShaderVariant {
    const extensions = [...this.#records.extensions].map((make) => make()).filter(({ style }) => style & extended);
    return { extensions, mipmaps: textures.some(isMipmapped) };
  }

  setClip(clip: Rect): void {
    this.target.clip = clip;
    this.gl.scissor(clip.x, clip.y, clip.width, clip.height);
  }

  dispose(): void {
    for (const part of [...this.#tables, this.#indices, this.pictures, ...this.#programs.values()]) part.dispose();
    this.shadings.cache.dispose();
    this.addition?.dispose();
  }

  /** Clears the whole canvas, then confines drawing to the design area. */
  #beginFrame({ frameSize, rect, scaleX, scaleY }: Viewport): void {
    const { gl, target } = this;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const ratioX = width / frameSize.width;
    const ratioY = height / frameSize.height;
    // The area is centred, so its top margin is also its bottom one. Whole pixels keep unscaled art exact.
    const x = Math.round(rect.x * ratioX);
    const y = Math.round(rect.y * ratioY);
    target.width = width;
    target.height = height;
    target.designToPixels.set(scaleX * ratioX, 0, 0, scaleY * ratioY, x, y);
    this.pictures.setTextScale(scaleX * ratioX, scaleY * ratioY);
    gl.viewport(0, 0, width, height);
    gl.disable(gl.SCISSOR_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.SCISSOR_TEST);
    // Under `noBorder` the design area is larger than the canvas.
    this.setClip({
      x: Math.max(0, x),
      y: Math.max(0, y),
      width: Math.min(width, Math.round(rect.width * ratioX)),
      height: Math.min(height, Math.round(rect.height * ratioY)),
    });
  }

  /** Null for a batch with no shader of the game's own, or with a broken one. */
  #shadedProgramFor(batch: Batch): QuadProgram | null {
    const { shader } = batch;
    if (shader === undefined) return null;
    return this.shadings.use(
      shader,
      `sprite ${batch.extended}`,
      () => spriteSource(this.#variantOf(batch), shader.fragment),
      ({ vertex, fragment }) => new QuadProgram(this.gl, vertex, fragment),
    );
  }

  #programFor(batch: Batch): QuadProgram {
    const key = batch.extended | (batch.textures.some(isMipmapped) ? MIPMAP_KEY : 0);
    let program = this.#shadedProgramFor(batch) ?? this.#programs.get(key);
    if (program === undefined) {
      const variant = this.#variantOf(batch);
      program = new QuadProgram(this.gl, vertexShader(variant), fragmentShader(variant));
      this.#programs.set(key, program);
    }
    return program;
  }
}
