import { type DrawRecords, MATERIAL_TEXTURE_SHIFT, type Shading } from '../core/draw/draw-records.js';
import { EXTENDED, SHADED, UNMIXABLE } from '../core/draw/quad-tables.js';
import { RecordTable, ROW_WORDS } from '../core/draw/record-table.js';
import type { Scope } from '../core/draw/scope.js';
import type { Texture } from '../core/draw/texture.js';
import { FIXED, HIDDEN, type NodeState } from '../core/tree/node-state.js';
import { firstSorted } from '../core/tree/siblings.js';
import { Matrix } from '../math/matrix.js';

/** Texture units that WebGL2 guarantees to a fragment shader. */
export const BATCH_TEXTURES = 16;
/** An entry in the order table is a slot, with its texture's unit above this many bits. */
export const ORDER_UNIT_SHIFT = 26;
const NO_UNIT = -1;

/** Consecutive quads that take one draw call. */
export interface Batch {
  readonly kind: 'batch';
  readonly start: number;
  readonly count: number;
  /** The `UNMIXABLE` bits of its quads. */
  readonly mode: number;
  /** The `EXTENDED` bits that any of its quads has. */
  readonly extended: number;
  readonly shader: Shading | undefined;
  /** The textures, indexed by texture unit. */
  readonly textures: readonly Texture[];
}

/** The drawing of one scope. */
export interface Pass {
  readonly kind: 'pass';
  readonly scope: Scope;
  /** Whether the pass ignores the camera of the pass around it. */
  readonly fixed: boolean;
  readonly commands: readonly (Batch | Pass)[];
  /** `space` maps the owner's space to design space, and `view` the children's. Both are set as the pass is drawn. */
  readonly space: Matrix;
  readonly view: Matrix;
}

function passOf(scope: Scope, fixed: boolean, commands: Pass['commands']): Pass {
  return { kind: 'pass', scope, fixed, commands, space: new Matrix(), view: new Matrix() };
}

/** Turns the scopes into passes, and into one table of all visible quads from back to front. */
export class DrawList {
  readonly order = new RecordTable();
  quadCount = 0;
  #screen!: Pass;
  /** For each texture id, its texture unit in the batch being filled. */
  #units = new Int8Array(0);

  /** Returns the pass of the whole screen. It does nothing more while order and materials stay as they are. */
  update(records: DrawRecords): Pass {
    if (records.batchesStale) {
      records.batchesStale = false;
      this.quadCount = 0;
      const shown = [...records.scenes].filter((scene) => !(scene.flags & HIDDEN));
      this.#screen = passOf(
        records.screen,
        false,
        shown.map((scene) => this.#addOwner(records, scene)),
      );
    }
    return this.#screen;
  }

  /** Lists the members of a scope, from `firstMember` on, after the quads that are listed already. */
  add(records: DrawRecords, scope: Scope, firstMember: NodeState | null, places: Int32Array, fixed: boolean): Pass {
    const textureCount = records.textures.byId.length;
    if (this.#units.length < textureCount) this.#units = new Int8Array(textureCount * 2).fill(NO_UNIT);
    scope.update(firstMember, places);
    const commands: (Batch | Pass)[] = [];
    for (let index = 0; index < scope.length; ) {
      const entry = scope.entries[index];
      const command = entry < 0 ? this.#addOwner(records, scope.nested[~entry]) : this.#addBatch(records, scope, index);
      commands.push(command);
      index += command.kind === 'batch' ? command.count : 1;
    }
    this.order.dirtyRows.fill(1, 0, Math.ceil(this.quadCount / ROW_WORDS));
    return passOf(scope, fixed, commands);
  }

  #addOwner(records: DrawRecords, owner: NodeState): Pass {
    return this.add(records, owner.scope as Scope, firstSorted(owner), records.places, (owner.flags & FIXED) !== 0);
  }

  /** Takes quads from `first` on until a scope, another blend mode or shader, or one texture too many. */
  #addBatch({ materials, textures, shaders }: DrawRecords, { entries, length }: Scope, first: number): Batch {
    const units = this.#units;
    const { quadCount: start } = this;
    this.order.reserve(start + length - first);
    const { words } = this.order;
    const mode = materials[entries[first]] & UNMIXABLE;
    const shader = shaders.get(entries[first]);
    // A game's shader has the other units for its own textures.
    const mostTextures = mode & SHADED ? 1 : BATCH_TEXTURES;
    const ids: number[] = [];
    let styles = 0;
    let count = 0;
    for (; first + count < length; count++) {
      const slot = entries[first + count];
      if (slot < 0) break;
      const material = materials[slot];
      if ((material & UNMIXABLE) !== mode || (mode & SHADED && shaders.get(slot) !== shader)) break;
      const id = material >>> MATERIAL_TEXTURE_SHIFT;
      if (units[id] === NO_UNIT) {
        if (ids.length === mostTextures) break;
        units[id] = ids.push(id) - 1;
      }
      words[start + count] = slot | (units[id] << ORDER_UNIT_SHIFT);
      styles |= material;
    }
    for (const id of ids) units[id] = NO_UNIT;
    const used = ids.map((id) => textures.byId[id] as Texture);
    this.quadCount += count;
    return { kind: 'batch', start, count, mode, extended: styles & EXTENDED, shader, textures: used };
  }
}
