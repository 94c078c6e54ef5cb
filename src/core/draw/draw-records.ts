import { checkObject, wrongValue } from '../../base/checks.js';
import type { Rect } from '../../math/geometry.js';
import type { NodeState } from '../tree/node-state.js';
import { Culling } from './culling.js';
import { type Group, GroupTable } from './groups.js';
import { PageTable } from './pages.js';
import { AdjustingPoseWriter } from './pose-writer.js';
import type { QuadList } from './quad-list.js';
import { POSE_GROUP, POSE_WORDS, PoseTable, SHAPE_WORDS, ShapeTable } from './quad-tables.js';
import { IndexPool, lengthened, type RecordTable } from './record-table.js';
import { Scope } from './scope.js';
import type { Circle, ShaderExtension } from './shader-extension.js';
import { CULLED, FREE, HIDDEN_SLOT } from './slot-marks.js';
import { EXTENDED, FLASHING, MATERIAL_TEXTURE_SHIFT, NESTED, SHADED, UNMIXABLE } from './styles.js';
import type { Texture } from './texture.js';
import { TextureTable } from './texture-table.js';

/** The bits of a material that a quad's style sets. */
const PICTURE_STYLE = (EXTENDED | UNMIXABLE) & ~(FLASHING | SHADED);
const STYLE_MASK = (1 << MATERIAL_TEXTURE_SHIFT) - 1;
const INITIAL_SLOTS = 512;

/** A fragment shader for a node's picture. A `Shader` is one, and also checks each uniform as it is set. */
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

/** @internal */
export const checkOptionalShading = (shading: Shading | null): Shading | null =>
  shading === null ? null : checkShading('shader', shading);

/** A table that only some games need. The vertex shader reads it by its name. */
export interface OptionalTable extends RecordTable {
  readonly name: 'flashes' | 'vertices' | 'vertexLooks' | 'boxes';
  /** Whether most of a large table is unused. */
  readonly isOversized?: boolean;
}

/** Everything a renderer needs to draw one director's scene. Setters write here directly. */
export class DrawRecords {
  readonly poses = new PoseTable(POSE_WORDS);
  readonly shapes = new ShapeTable(SHAPE_WORDS);
  readonly textures = new TextureTable();
  readonly pages = new PageTable();
  readonly culling: Culling = new Culling(this);
  readonly groups: GroupTable;
  readonly slots = new IndexPool();
  /** Each slot's material: its texture's id and the style bits that batching depends on. */
  materials = new Uint32Array(0);
  /** For each slot, the bits in `slot-marks.ts`. */
  marks = new Uint8Array(0);
  /** The shader extensions in use, by the function that makes each. */
  readonly extensions = new Map<() => ShaderExtension, ShaderExtension>();
  /** The style bits of those extensions. */
  extendedStyles = 0;
  readonly optionalTables = new Map<new () => OptionalTable, OptionalTable>();
  /** The shader of each `SHADED` quad, by slot. */
  readonly shaders = new Map<number, Shading>();
  /** The owner of each nested scope, by the slot of its marker. */
  readonly scopeOwners = new Map<number, NodeState>();
  /** The quad lists that must be written again before they are drawn. */
  readonly staleQuadLists: QuadList[] = [];
  readonly #enclosingExtensions: ShaderExtension[] = [];

  constructor(
    readonly isPixelArt = false,
    /** The outermost scope. Its nested scopes are the running scene's; in a transition, the old one's and then the new. */
    readonly screen = new Scope(),
  ) {
    const writer = isPixelArt ? new AdjustingPoseWriter(this.poses, true, 0, 0) : this.poses;
    this.groups = new GroupTable(screen, writer, isPixelArt);
    this.#reserve(INITIAL_SLOTS);
  }

  takeSlot(texture: Texture, group: Group, isHidden: boolean): number {
    const slot = this.#take(this.textures.acquire(texture) << MATERIAL_TEXTURE_SHIFT, isHidden);
    this.poses.wait(slot);
    this.poses.setGroup(slot, group.index);
    return slot;
  }

  /** Takes the slot that stands for the node's scope. */
  takeMarker(owner: NodeState, isHidden: boolean): number {
    const slot = this.#take(NESTED, isHidden);
    this.scopeOwners.set(slot, owner);
    return slot;
  }

  returnSlot(slot: number): void {
    const material = this.materials[slot];
    if (material & NESTED) this.scopeOwners.delete(slot);
    else this.textures.release(material >>> MATERIAL_TEXTURE_SHIFT);
    if (material & SHADED) this.shaders.delete(slot);
    if (this.marks[slot] & CULLED) this.groups.byIndex[this.poses.words[slot * POSE_WORDS + POSE_GROUP]].culledCount--;
    this.marks[slot] = FREE;
    this.pages.remove(slot);
    if (this.pages.globalMembers.size > 0) this.pages.globalMembers.delete(slot);
    this.slots.give(slot);
  }

  setHidden(slot: number, isHidden: boolean): void {
    this.marks[slot] = isHidden ? this.marks[slot] | HIDDEN_SLOT : this.marks[slot] & ~HIDDEN_SLOT;
    this.pages.touch(slot);
  }

  setTexture(slot: number, texture: Texture): void {
    const material = this.materials[slot];
    const id = this.textures.acquire(texture);
    this.textures.release(material >>> MATERIAL_TEXTURE_SHIFT);
    this.setMaterial(slot, (id << MATERIAL_TEXTURE_SHIFT) | (material & STYLE_MASK));
  }

  /** `region` is in the texture's pixels, from its top left. */
  setPicture(slot: number, region: Rect, style: number, shader: Shading | null): void {
    const material = this.materials[slot];
    this.shapes.setPicture(slot, region, style);
    this.setMaterial(slot, (material & ~PICTURE_STYLE) | (style & PICTURE_STYLE));
    if (shader !== null || material & SHADED) this.setShader(slot, shader);
  }

  setMaterial(slot: number, material: number): void {
    if (this.materials[slot] === material) return;
    this.materials[slot] = material;
    this.#rebatch(slot);
  }

  setShader(slot: number, shader: Shading | null): void {
    if ((this.shaders.get(slot) ?? null) === shader) return;
    if (shader === null) this.shaders.delete(slot);
    else this.shaders.set(slot, shader);
    this.materials[slot] = shader === null ? this.materials[slot] & ~SHADED : this.materials[slot] | SHADED;
    this.#rebatch(slot);
  }

  /** Call it before writing a quad that needs the extension. */
  use(makeExtension: () => ShaderExtension): void {
    if (this.extensions.has(makeExtension)) return;
    const extension = makeExtension();
    this.extensions.set(makeExtension, extension);
    this.extendedStyles |= extension.style;
    if (extension.enclose !== undefined) this.#enclosingExtensions.push(extension);
  }

  /** The table of that class, which is made on first use. */
  table<T extends OptionalTable>(Table: new () => T): T {
    if (!this.optionalTables.has(Table)) this.optionalTables.set(Table, new Table());
    return this.optionalTables.get(Table) as T;
  }

  /** Finds a circle that holds the quad at any rotation that it can have. */
  enclose(slot: number, circle: Circle): void {
    for (const extension of this.#enclosingExtensions) {
      if (!(this.materials[slot] & extension.style)) continue;
      extension.enclose?.(this, slot, circle);
      return;
    }
    this.shapes.enclose(slot, circle);
    // Pixel art moves a sprite by up to half a point on each axis.
    if (this.isPixelArt) circle.radius++;
  }

  /** Does the work that setters have put off until a frame is drawn. */
  refresh(): void {
    while (this.staleQuadLists.length > 0) this.staleQuadLists[0].write();
    this.groups.refresh();
  }

  /** A quad that is not drawn is batched when it comes back. */
  #rebatch(slot: number): void {
    if (!(this.marks[slot] & (HIDDEN_SLOT | CULLED))) this.pages.touch(slot);
  }

  #take(material: number, isHidden: boolean): number {
    const slot = this.slots.take();
    if (slot === this.materials.length) this.#reserve(2 * slot);
    this.materials[slot] = material;
    this.marks[slot] = isHidden ? HIDDEN_SLOT : 0;
    return slot;
  }

  #reserve(slotCount: number): void {
    this.materials = lengthened(this.materials, slotCount);
    this.marks = lengthened(this.marks, slotCount);
    this.poses.reserveSlots(this.marks);
    this.shapes.reserveSlots(this.marks);
    this.pages.reserve(slotCount);
    this.culling.reserve(slotCount);
  }
}
