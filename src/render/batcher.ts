// Writes the quads that are drawn into one table, from back to front, and cuts that table into draw calls.
import type { DrawRecords, Shading } from '../core/draw/draw-records.js';
import { HOLE, PAGE_SIZE, type Page } from '../core/draw/pages.js';
import { RecordTable } from '../core/draw/record-table.js';
import { CULLED, HIDDEN_SLOT } from '../core/draw/slot-marks.js';
import { EXTENDED, FLASHING, MATERIAL_TEXTURE_SHIFT, NESTED, SHADED, UNMIXABLE } from '../core/draw/styles.js';
import type { Texture } from '../core/draw/texture.js';
import type { Batch, Pass } from './passes.js';

/** Texture units that WebGL2 guarantees to a fragment shader. */
export const BATCH_TEXTURES = 16;
// An entry in the order table is a slot, then the slot's `FLASHING` bit, and then the unit of its texture.
export const ORDER_SLOT_MASK = 0x03ffffff;
export const ORDER_FLASH_BIT = 1 << 26;
export const ORDER_UNIT_SHIFT = 27;
/** Shifted left by this, a material has its `FLASHING` bit and the low bits of its texture's id where an entry has them. */
const MATERIAL_TO_ENTRY = ORDER_UNIT_SHIFT - MATERIAL_TEXTURE_SHIFT;
const UNIT_MASK = BATCH_TEXTURES - 1;
const ENTRY_TAGS = ORDER_FLASH_BIT | (UNIT_MASK << ORDER_UNIT_SHIFT);
const NO_UNIT = -1;

/** A texture gets this unit wherever it is free, so that a page's entries suit whichever batch they land in. */
const usualUnit = (textureId: number): number => textureId & UNIT_MASK;

/** What is drawn of one page, ready to be copied into the order table. */
class PageDigest {
  /** Each entry has its texture's usual unit. */
  readonly entries = new Int32Array(PAGE_SIZE);
  count = 0;
  /** The material bits that any of the quads has. */
  styles = 0;
  /** Whether the quads can share a draw call with the units that their entries have. */
  isUniform = true;
  /** A bit for each unit in use, and the id of the texture on it. */
  unitBits = 0;
  readonly textureIds = new Int32Array(BATCH_TEXTURES);
  /** The entries stand in the order table from `start` on, if the table's latest listing is `listing`. */
  start = 0;
  listing = 0;

  read({ entries: slots, length }: Page, { marks, materials }: DrawRecords): void {
    const { entries } = this;
    let count = 0;
    let anyBits = 0;
    let allBits = -1;
    let unitBits = 0;
    for (let index = 0; index < length; index++) {
      const slot = slots[index];
      if (slot === HOLE || marks[slot] & (HIDDEN_SLOT | CULLED)) continue;
      const material = materials[slot];
      const tags = (material << MATERIAL_TO_ENTRY) & ENTRY_TAGS;
      unitBits |= 1 << (tags >> ORDER_UNIT_SHIFT);
      anyBits |= material;
      allBits &= material;
      entries[count++] = slot | tags;
    }
    this.count = count;
    this.styles = anyBits;
    this.unitBits = unitBits;
    this.listing = 0;
    const differing = anyBits ^ allBits;
    this.isUniform = (differing & UNMIXABLE) === 0 && (anyBits & (SHADED | NESTED)) === 0;
    if (differing >>> MATERIAL_TEXTURE_SHIFT > UNIT_MASK) {
      this.isUniform &&= this.#findTextures(materials);
      return;
    }
    // The ids differ only in the bits that choose the unit.
    const sharedBits = (anyBits >>> MATERIAL_TEXTURE_SHIFT) & ~UNIT_MASK;
    for (let unit = 0; unit < BATCH_TEXTURES; unit++) this.textureIds[unit] = sharedBits | unit;
  }

  /** Returns false if two textures want one unit. */
  #findTextures(materials: Uint32Array): boolean {
    const { entries, textureIds } = this;
    textureIds.fill(NO_UNIT);
    for (let index = 0; index < this.count; index++) {
      const id = materials[entries[index] & ORDER_SLOT_MASK] >>> MATERIAL_TEXTURE_SHIFT;
      const unit = usualUnit(id);
      if (textureIds[unit] !== id && textureIds[unit] !== NO_UNIT) return false;
      textureIds[unit] = id;
    }
    return true;
  }
}

export class Batcher {
  readonly order = new RecordTable();
  quadCount = 0;
  #listing = 1;
  #commands: (Batch | Pass)[] = [];
  /** By the id of their page. */
  readonly #digests: PageDigest[] = [];
  readonly #records: DrawRecords;

  // The batch that is being filled.
  #start = 0;
  #mode = 0;
  #styles = 0;
  #shader: Shading | undefined;
  #unitBits = 0;
  #textureIds: number[] = [];
  /** For each texture id, its unit. */
  #units = new Int8Array(0);

  constructor(records: DrawRecords) {
    this.#records = records;
  }

  /** Empties the order table. */
  restart(): void {
    const textureCount = this.#records.textures.byId.length;
    if (this.#units.length < textureCount) this.#units = new Int8Array(textureCount * 2).fill(NO_UNIT);
    this.quadCount = this.#start = 0;
    this.#listing++;
  }

  /** Returns the commands that draw what `add` adds. */
  commandsOf(add: () => void): (Batch | Pass)[] {
    this.#endBatch();
    const outer = this.#commands;
    const commands: (Batch | Pass)[] = [];
    this.#commands = commands;
    add();
    this.#endBatch();
    this.#commands = outer;
    return commands;
  }

  /** Adds the page's quads, but for the hidden and the culled. `passAt` lists the scope that a marker stands for. */
  addPage(page: Page, passAt: (marker: number) => Pass): void {
    while (this.#digests.length <= page.id) this.#digests.push(new PageDigest());
    const digest = this.#digests[page.id];
    if (page.stale) digest.read(page, this.#records);
    page.stale = false;
    const { count, entries } = digest;
    if (count === 0) return;
    if (!digest.isUniform || !this.#joinWhole(digest)) {
      for (let index = 0; index < count; index++) this.addSlot(entries[index] & ORDER_SLOT_MASK, passAt);
      return;
    }
    const { order, quadCount } = this;
    if (digest.start !== quadCount || digest.listing !== this.#listing - 1) {
      order.reserve(quadCount + count);
      order.words.set(count === PAGE_SIZE ? entries : entries.subarray(0, count), quadCount);
      order.markRangeDirty(quadCount, count);
    }
    digest.start = quadCount;
    digest.listing = this.#listing;
    this.quadCount += count;
  }

  /** Starts a new batch at a scope, at another blend mode or shader, and at one texture too many. */
  addSlot(slot: number, passAt: (marker: number) => Pass): void {
    const material = this.#records.materials[slot];
    if (material & NESTED) {
      const pass = passAt(slot);
      this.#commands.push(pass);
      return;
    }
    const id = material >>> MATERIAL_TEXTURE_SHIFT;
    const shader = material & SHADED ? this.#records.shaders.get(slot) : undefined;
    // A game's shader has the other units for its own textures.
    const isFull = this.#textureIds.length === (shader === undefined ? BATCH_TEXTURES : 1);
    if ((material & UNMIXABLE) !== this.#mode || shader !== this.#shader || (isFull && this.#units[id] === NO_UNIT)) {
      this.#endBatch();
      this.#mode = material & UNMIXABLE;
      this.#shader = shader;
    }
    if (this.#units[id] === NO_UNIT) {
      let unit = usualUnit(id);
      while (this.#unitBits & (1 << unit)) unit = usualUnit(unit + 1);
      this.#takeUnit(id, unit);
    }
    const { order } = this;
    order.reserve(this.quadCount + 1);
    order.markDirty(this.quadCount);
    order.words[this.quadCount++] =
      slot | (material & FLASHING ? ORDER_FLASH_BIT : 0) | (this.#units[id] << ORDER_UNIT_SHIFT);
    this.#styles |= material;
  }

  /** Lets the batch take all of a uniform page, if the page's textures can have their usual units. */
  #joinWhole({ styles, unitBits, textureIds }: PageDigest): boolean {
    if ((styles & UNMIXABLE) !== this.#mode) {
      this.#endBatch();
      this.#mode = styles & UNMIXABLE;
      this.#shader = undefined;
    }
    for (let left = unitBits; left !== 0; left &= left - 1) {
      const unit = lowestBit(left);
      const held = this.#units[textureIds[unit]];
      if (held === NO_UNIT ? this.#unitBits & (1 << unit) : held !== unit) return false;
    }
    for (let left = unitBits & ~this.#unitBits; left !== 0; left &= left - 1) {
      this.#takeUnit(textureIds[lowestBit(left)], lowestBit(left));
    }
    this.#styles |= styles;
    return true;
  }

  #takeUnit(textureId: number, unit: number): void {
    this.#units[textureId] = unit;
    this.#unitBits |= 1 << unit;
    this.#textureIds.push(textureId);
  }

  #endBatch(): void {
    const ids = this.#textureIds;
    if (ids.length === 0) return;
    const { byId } = this.#records.textures;
    this.#commands.push({
      kind: 'batch',
      start: this.#start,
      count: this.quadCount - this.#start,
      mode: this.#mode,
      extended: this.#styles & EXTENDED,
      shader: this.#shader,
      textures: ids.map((id) => byId[id] as Texture),
      units: ids.length === 1 ? [0] : ids.map((id) => this.#units[id]),
    });
    for (const id of ids) this.#units[id] = NO_UNIT;
    this.#textureIds = [];
    this.#start = this.quadCount;
    this.#styles = this.#unitBits = 0;
  }
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
