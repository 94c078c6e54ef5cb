// A renderer with no GL: it takes the dirty blocks as the real one does, and reads its copies as the shader does.
import { BLOCK_WORDS } from '../../src/core/draw/record-table.js';
import { Matrix } from '../../src/math/matrix.js';
import { ORDER_FLASH_BIT, ORDER_SLOT_MASK, ORDER_UNIT_SHIFT } from '../../src/render/batcher.js';
import { DrawList } from '../../src/render/draw-list.js';

export class PaperRenderer {
  uploadedBlocks = 0;

  constructor(director) {
    this.director = director;
  }

  /** The quads that a frame draws, from back to front. `place` is a quad's pivot on the screen. */
  draw() {
    const { records } = this.director.$stage;
    if (records !== this.records) Object.assign(this, { records, list: new DrawList(records), copies: new Map() });
    const screen = this.list.update(this.director.viewport.visibleRect, 0);
    this.uploadedBlocks = 0;
    const tables = [this.list.batcher.order, records.poses, records.shapes, records.groups];
    const [order, poses, shapes, groups] = tables.map((table) => this.#upload(table));
    const quadsOf = (pass, outer) => {
      pass.place(pass.scope, pass.fixed, outer);
      return pass.commands.flatMap((command) => {
        if (command.kind === 'pass') return quadsOf(command, pass);
        return Array.from(order.words.subarray(command.start, command.start + command.count), (entry) => {
          const slot = entry & ORDER_SLOT_MASK;
          const unit = command.textures.length === 1 ? 0 : (entry >> ORDER_UNIT_SHIFT) & 15;
          const group = 8 * poses.words[4 * slot + 3];
          const [x, y] = poses.floats.subarray(4 * slot);
          const inScope = new Matrix().set(...groups.floats.subarray(group, group + 6)).apply({ x, y });
          return {
            slot,
            batch: command,
            texture: command.textures[command.units.indexOf(unit)],
            isFlashing: (entry & ORDER_FLASH_BIT) !== 0,
            scaleX: shapes.floats[16 * slot + 12],
            place: pass.view.apply({ x: inScope.x + pass.scope.originX, y: inScope.y + pass.scope.originY }),
          };
        });
      });
    };
    return quadsOf(screen, screen);
  }

  #upload(table) {
    if (this.copies.get(table)?.words.length !== table.words.length) {
      const words = new Uint32Array(table.words.length);
      this.copies.set(table, { words, floats: new Float32Array(words.buffer) });
      table.dirtyBlocks.fill(1);
    }
    const copy = this.copies.get(table);
    for (const [block, isDirty] of table.dirtyBlocks.entries()) {
      if (isDirty)
        copy.words.set(table.words.subarray(block * BLOCK_WORDS, (block + 1) * BLOCK_WORDS), block * BLOCK_WORDS);
      this.uploadedBlocks += isDirty;
    }
    table.dirtyBlocks.fill(0);
    return copy;
  }
}
