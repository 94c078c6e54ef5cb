import { checkColor, checkFinite } from '../../base/checks.js';
import { WHITE } from '../../math/color.js';
import { NO_SLOT, type NodeState } from '../tree/node-state.js';
import type { DrawRecords, OptionalTable } from './draw-records.js';
import { RecordTable } from './record-table.js';
import type { ShaderExtension } from './shader-extension.js';
import { FLASHING } from './styles.js';

/** Each option is also a property of the node, and is described there. */
export interface FlashOptions {
  readonly flash?: number;
  readonly flashColor?: number;
}

/** One word for each slot, 0xAARRGGBB, where alpha is the amount. Only the words of `FLASHING` slots are read. */
class FlashTable extends RecordTable implements OptionalTable {
  readonly name = 'flashes';
}

/** The tint is dimmed by the amount, and the flash's colour is added in the shape of the picture's alpha. */
function flashShader(): ShaderExtension {
  return {
    style: FLASHING,
    varyings: `
flat VARYING vec3 flash;`,
    declarations: `
uniform highp usampler2D flashes;`,
    vertex: `
  flash = vec3(0);
  if (isFlashing) {
    uint word = fetch(flashes, slot >> 2)[slot & 3u];
    float amount = float(word >> 24) / 255.0;
    flash = unpackRgb(word) * amount * opacity;
    tint.rgb *= 1.0 - amount;
  }`,
    fragment: '',
    finish: `
  color.rgb += flash * texel.a * coverage;`,
  };
}

/** A colour that is mixed into a node's own picture. */
export class Flash {
  amount = 0;
  color = WHITE;

  write(records: DrawRecords, slot: number): void {
    const material = records.materials[slot];
    records.setMaterial(slot, this.amount > 0 ? material | FLASHING : material & ~FLASHING);
    if (this.amount <= 0) return;
    const table = records.table(FlashTable);
    records.use(flashShader);
    table.reserve(slot + 1);
    table.words[slot] = this.color | ((Math.min(this.amount, 1) * 255 + 0.5) << 24);
    table.markDirty(slot);
  }
}

function change(state: NodeState, amount: number, color: number): void {
  if (amount === flashOf(state) && color === flashColorOf(state)) return;
  state.flash ??= new Flash();
  const { flash, stage, slot, quads } = state;
  flash.amount = amount;
  flash.color = color;
  if (stage === null) return;
  if (slot !== NO_SLOT) flash.write(stage.records, slot);
  if (quads !== null) for (const each of quads.slots) flash.write(stage.records, each);
}

/** @internal */
export const flashOf = ({ flash }: NodeState): number => (flash === null ? 0 : flash.amount);
/** @internal */
export const flashColorOf = ({ flash }: NodeState): number => (flash === null ? WHITE : flash.color);

/** A game that was written for 0.1.0 may keep something of its own under one of these names, such as a child node. */
function keepAsOwn({ node }: NodeState, name: keyof FlashOptions, value: unknown): void {
  Object.defineProperty(node, name, { value, writable: true, enumerable: true, configurable: true });
}

/** @internal */
export function setFlash(state: NodeState, amount: number): void {
  if (typeof amount === 'number') change(state, checkFinite('flash', amount), flashColorOf(state));
  else keepAsOwn(state, 'flash', amount);
}

/** @internal */
export function setFlashColor(state: NodeState, color: number): void {
  if (typeof color === 'number') change(state, flashOf(state), checkColor('flashColor', color));
  else keepAsOwn(state, 'flashColor', color);
}

/** @internal Such a game's subclass may also pass on options of its own with these names. */
export function applyFlashOptions(state: NodeState, { flash, flashColor }: FlashOptions): void {
  if (typeof flash === 'number') setFlash(state, flash);
  if (typeof flashColor === 'number') setFlashColor(state, flashColor);
}
