import { CullWindow } from '../core/draw/cull-window.js';
import type { DrawRecords } from '../core/draw/draw-records.js';
import { keepScopeOriginNear, moveGroupOrigin } from '../core/draw/far-origins.js';
import type { Group } from '../core/draw/groups.js';
import { SlotRun } from '../core/draw/pages.js';
import type { Scope } from '../core/draw/scope.js';
import { FIXED, type NodeState, UNSEEN } from '../core/tree/node-state.js';
import type { Rect } from '../math/geometry.js';
import { Batcher } from './batcher.js';
import { Pass, Placement } from './passes.js';

/** Brings the scopes' orders and their culling up to date, and turns the scopes into passes. */
export class DrawList {
  readonly batcher: Batcher;
  #screen!: Pass;
  readonly #records: DrawRecords;
  readonly #run = new SlotRun();
  /** By depth of nesting, from the screen's on. */
  readonly #placements = [new Placement()];
  readonly #visible = new CullWindow();
  readonly #seen = new CullWindow();

  constructor(records: DrawRecords) {
    this.#records = records;
    this.batcher = new Batcher(records);
    records.pages.stale = true;
    for (const page of records.pages.byId) page.stale = true;
  }

  /**
   * Returns the pass of the whole screen, which is the same one while order and materials stay as they are. It draws
   * at least all that comes within `margin` points of the visible rectangle.
   */
  update(visibleRect: Rect, margin: number): Pass {
    const records = this.#records;
    this.#visible.setRect(visibleRect, margin);
    records.refresh();
    records.culling.followGroups();
    this.#prepareNested(records.screen, 0);
    records.culling.followQuads();
    this.#moveFarOrigins();
    if (records.pages.stale) {
      records.pages.stale = false;
      this.batcher.restart();
      const scenes = [...records.screen.nested].filter((scene) => !(scene.flags & UNSEEN));
      this.#screen = new Pass(records.screen, false, scenes.map(this.#passOf));
    }
    return this.#screen;
  }

  #prepareNested(outer: Scope, depth: number): void {
    if (outer.nested.size === 0) return;
    const records = this.#records;
    this.#placements[depth + 1] ??= new Placement();
    const placement = this.#placements[depth + 1];
    for (const owner of outer.nested) {
      if (owner.flags & UNSEEN) continue;
      const scope = owner.scope as Scope;
      const root = owner.group as Group;
      scope.order.update(owner, records.pages, this.#run);
      placement.place(scope, (owner.flags & FIXED) !== 0, this.#placements[depth]);
      if (records.culling.followView(scope, root, this.#seen.setPreimage(placement.view, this.#visible))) {
        keepScopeOriginNear(root, records);
      }
      this.#prepareNested(scope, depth + 1);
    }
  }

  #moveFarOrigins(): void {
    const records = this.#records;
    const { farGroups } = records.culling;
    if (farGroups.size > 0) {
      for (const group of farGroups) moveGroupOrigin(group, records);
      farGroups.clear();
      records.culling.followQuads();
    }
    records.groups.refresh();
  }

  readonly #passOf = (owner: NodeState): Pass => {
    const { batcher } = this;
    const scope = owner.scope as Scope;
    const commands = batcher.commandsOf(() => {
      for (const list of scope.order.lists) {
        for (let page = list.first; page !== null; page = page.next) batcher.addPage(page, this.#passAt);
      }
    });
    return new Pass(scope, (owner.flags & FIXED) !== 0, commands);
  };

  readonly #passAt = (marker: number): Pass => this.#passOf(this.#records.scopeOwners.get(marker) as NodeState);
}
