import { defaultFilter, type LiveImage, type Texture, type TextureFilter } from '../core/draw/texture.js';
import type { TextureTable } from '../core/draw/texture-table.js';
import type { Point } from '../math/geometry.js';
import { BATCH_TEXTURES } from './batcher.js';
import { setFilter } from './gl.js';
import { PaintedSource } from './painted-source.js';

const SCALES_PER_UNIT = 4;
const BYTES_PER_PIXEL = 4;

interface Uploaded {
  readonly handle: WebGLTexture;
  filter: TextureFilter | null;
  /** The factors from a region's x and y to texture coordinates, and then half a pixel in texture coordinates. */
  readonly scales: Float32Array;
  /** Null for a picture that never changes. */
  readonly live: LiveImage | PaintedSource | null;
  /** The version of `live` that is on the GPU. */
  version: number;
}

/** Keeps the pictures that nodes show on the GPU. Each is uploaded when it is first drawn. */
export class PictureTextures {
  /** The `scales` of the picture on each texture unit, as the vertex shader takes them. */
  readonly scales = new Float32Array(BATCH_TEXTURES * SCALES_PER_UNIT);
  uploadedBytes = 0;
  readonly uploaded = new Map<Texture, Uploaded>();
  /** The picture on each texture unit. Code that binds anything else to a unit must set its place here to null. */
  readonly bound = new Array<Uploaded | null>(BATCH_TEXTURES).fill(null);
  #sweptVersion = 0;
  #paintingContext: CanvasRenderingContext2D | null = null;
  readonly #gl: WebGL2RenderingContext;
  readonly #maxSize: number;
  readonly #defaultFilter: TextureFilter;
  readonly #report: (error: Error) => void;

  constructor(gl: WebGL2RenderingContext, maxSize: number, isPixelArt: boolean, report: (error: Error) => void) {
    this.#gl = gl;
    this.#maxSize = maxSize;
    this.#defaultFilter = defaultFilter(isPixelArt);
    this.#report = report;
  }

  /** Deletes what neither a running node nor the cache holds. */
  sweep(table: TextureTable): void {
    if (table.dropVersion === this.#sweptVersion) return;
    this.#sweptVersion = table.dropVersion;
    this.#deleteWhere((texture) => !texture.cached && !table.isUsed(texture));
  }

  bind(texture: Texture, unit: number): void {
    const gl = this.#gl;
    const filter = texture.chosenFilter ?? this.#defaultFilter;
    let entry = this.uploaded.get(texture);
    if (
      entry === this.bound[unit] &&
      entry.filter === filter &&
      (entry.live?.version ?? entry.version) === entry.version
    )
      return;
    gl.activeTexture(gl.TEXTURE0 + unit);
    if (entry === undefined) entry = this.#upload(texture);
    else gl.bindTexture(gl.TEXTURE_2D, entry.handle);
    if (entry.live !== null) this.#uploadIfChanged(entry, entry.live);
    if (entry.filter !== filter) setFilter(gl, filter);
    entry.filter = filter;
    this.bound[unit] = entry;
    this.scales.set(entry.scales, unit * SCALES_PER_UNIT);
  }

  dispose(): void {
    this.#deleteWhere(() => true);
  }

  #deleteWhere(matches: (texture: Texture) => boolean): void {
    for (const [texture, entry] of this.uploaded) {
      if (!matches(texture)) continue;
      this.#gl.deleteTexture(entry.handle);
      this.uploaded.delete(texture);
    }
  }

  #upload(texture: Texture): Uploaded {
    const gl = this.#gl;
    const maxSize = this.#maxSize;
    const { source, sharper, width, height } = texture;
    const handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    const pixels = sharper ?? texture;
    const scales = Float32Array.of(1 / width, 1 / height, 0.5 / pixels.width, 0.5 / pixels.height);
    let live: Uploaded['live'] = null;
    if (width > maxSize || height > maxSize) {
      // One clear pixel stands in, so that the rest of the scene is drawn and the error comes once.
      this.#uploadClearPixel();
      this.#report(
        new RangeError(`A texture of ${width}×${height} pixels is over this device's limit of ${maxSize} a side`),
      );
    } else if (sharper !== null) {
      this.#uploadImage(sharper as ImageBitmap);
    } else if (source instanceof PaintedSource) {
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
      live = source;
    } else if (source.kind === 'image') {
      this.#uploadImage(source.image as ImageBitmap | null);
    } else if (source.kind === 'live') {
      live = source;
    } else if (source.kind === 'pixels') {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, source.premultiplied);
      this.uploadedBytes += source.premultiplied?.length ?? 0;
    }
    const entry = { handle, filter: null, scales, live, version: -1 };
    this.uploaded.set(texture, entry);
    return entry;
  }

  #uploadIfChanged(entry: Uploaded, live: LiveImage | PaintedSource): void {
    const { version } = live;
    if (version === entry.version) return;
    if (live instanceof PaintedSource) {
      this.#paintingContext ??= createPaintingContext();
      const context = this.#paintingContext;
      live.paintSince(Math.max(0, entry.version), context, (corner) => this.#uploadImage(context.canvas, corner));
      entry.version = version;
      return;
    }
    entry.version = version;
    // Setting the filter again also makes new mipmaps.
    entry.filter = null;
    this.#uploadImage(live.image as ImageBitmap | HTMLVideoElement | null);
  }

  #uploadClearPixel(): void {
    const gl = this.#gl;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  }

  /** With a corner, the image replaces only the part of the texture that starts there. */
  #uploadImage(image: ImageBitmap | HTMLCanvasElement | HTMLVideoElement | null, corner?: Point): void {
    if (image === null) {
      this.#uploadClearPixel();
      return;
    }
    const gl = this.#gl;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    if (corner === undefined) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    else gl.texSubImage2D(gl.TEXTURE_2D, 0, corner.x, corner.y, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    const pixels = 'videoWidth' in image ? image.videoWidth * image.videoHeight : image.width * image.height;
    this.uploadedBytes += pixels * BYTES_PER_PIXEL;
  }
}

/** `willReadFrequently` keeps the canvas in main memory, where it cannot be lost along with the GPU. */
function createPaintingContext(): CanvasRenderingContext2D {
  return document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}
