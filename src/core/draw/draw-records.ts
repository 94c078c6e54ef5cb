import { checkObject, wrongValue } from '../../base/checks.js';
import type { Rect } from '../../math/geometry.js';
import type { NodeState } from '../tree/node-state.js';
import { GroupTable } from './groups.js';
import type { QuadList } from './quad-list.js';
import {
  EXTENDED,
  POSE_WORDS,
  PoseTable,
  SHADED,
  SHAPE_WORDS,
  ShapeTable,
  STYLE_BITS,
  UNMIXABLE,
} from './quad-tables.js';
import { IndexPool } from './record-table.js';
import { Scope } from './scope.js';
import type { Texture } from './texture.js';
import { TextureTable } from './texture-table.js';

/** The bits of a style that batching depends on. */
const BATCHING_STYLE = EXTENDED | UNMIXABLE;
/** A material is a texture's id, shifted left by this many bits, combined with the style's batching bits. */
export const MATERIAL_TEXTURE_SHIFT = STYLE_BITS;
const STYLE_MASK = (1 << MATERIAL_TEXTURE_SHIFT) - 1;
const INITIAL_SLOTS = 512;

/** GLSL that is spliced into the quad shader: declarations for both stages, and statements for each one's `main`. */
export interface ShaderExtension {
  /** The style bit of the quads that need this extension. */
  readonly style: number;
  readonly varyings: string;
  readonly vertex: string;
  /** Statements for the fragment stage. They may change `at`, the texture coordinate, and `coverage`. */
  readonly fragment: string;
}

/** A fragment shader for a sprite. A `Shader` is one, and also checks each uniform as it is set. */
export interface Shading {
  /** GLSL that defines `vec4 shade(vec2 uv)`. */
  readonly fragment: string;
  /** A value for each uniform that the GLSL declares. */
  readonly uniforms: Record<string, unknown>;
}

/** @internal */
export function checkShading(name: string, shading: Shading): Shading {
  if (typeof shading?.fragment !== 'string') throw wrongValue(name, 'a Shader', shading);
  if (!/\bvec4\s+shade\s*\(/.test(shading.fragment)) throw new Error('fragment must define vec4 shade(vec2 uv)');
  checkObject(`${name}.uniforms`, shading.uniforms);
  return shading;
}

/** Everything a renderer needs to draw one director's scene. Setters write here directly. */
export class DrawRecords {
  readonly poses = new PoseTable();
  readonly shapes = new ShapeTable();
  readonly textures = new TextureTable();
  /** The outermost scope. Its members are the `scenes`. */
  readonly screen = new Scope();
  readonly groups = new GroupTable(this.screen);
  /** The running scene; in a transition, the old one and then the new. */
  readonly scenes = new Set<NodeState>();
  /** Each slot's material: its texture's id and the style bits that batching depends on. */
  materials = new Uint32Array(INITIAL_SLOTS);
  /** For each slot, its index in the `entries` of the scope that last listed it. */
  places = new Int32Array(INITIAL_SLOTS);
  /** Set when order or materials change, and cleared by the renderer. */
  batchesStale = true;
  /** The shader extensions in use. Each is added by the first quad that needs it. */
  readonly extensions = new Set<() => ShaderExtension>();
  /** The shader of each `SHADED` quad, by slot. */
  readonly shaders = new Map<number, Shading>();
  /** The quad lists that must be written again before they are drawn. */
  readonly staleQuadLists: QuadList[] = [];
  readonly #slots = new IndexPool();

  takeSlot(texture: Texture): number {
    const slot = this.#slots.take();
    if (slot === this.materials.length) this.#grow();
    this.materials[slot] = this.textures.acquire(texture) << MATERIAL_TEXTURE_SHIFT;
    return slot;
  }

  returnSlot(slot: number): void {
    this.textures.release(this.materials[slot] >>> MATERIAL_TEXTURE_SHIFT);
    if (this.materials[slot] & SHADED) this.shaders.delete(slot);
    this.#slots.give(slot);
  }

  setTexture(slot: number, texture: Texture): void {
    const material = this.materials[slot];
    const id = this.textures.acquire(texture);
    this.textures.release(material >>> MATERIAL_TEXTURE_SHIFT);
    this.#setMaterial(slot, (id << MATERIAL_TEXTURE_SHIFT) | (material & STYLE_MASK));
  }

  /** `region` is in the texture's pixels, from its top left. */
  setPicture(slot: number, region: Rect, style: number): void {
    this.shapes.setPicture(slot, region, style);
    this.#setMaterial(slot, (this.materials[slot] & ~STYLE_MASK) | (style & BATCHING_STYLE));
  }

  /** Does the work that setters have put off until a frame is drawn. */
  refresh(): void {
    while (this.staleQuadLists.length > 0) this.staleQuadLists[0].write();
    this.groups.refresh();
  }

  #setMaterial(slot: number, material: number): void {
    if (this.materials[slot] === material) return;
    this.materials[slot] = material;
    this.batchesStale = true;
  }

  #grow(): void {
    const materials = new Uint32Array(this.materials.length * 2);
    materials.set(this.materials);
    this.materials = materials;
    const places = new Int32Array(materials.length);
    places.set(this.places);
    this.places = places;
    this.poses.reserve(materials.length * POSE_WORDS);
    this.shapes.reserve(materials.length * SHAPE_WORDS);
  }
}
