import type { Director } from '../../core/director/director.js';
import type { Stage } from '../../core/director/stage.js';
import { CullWindow } from '../../core/draw/cull-window.js';
import type { Group } from '../../core/draw/groups.js';
import type { Scope } from '../../core/draw/scope.js';
import type { GameInput } from '../../core/input/game-input.js';
import { FIXED, UNSEEN } from '../../core/tree/node-state.js';
import type { Rect } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { Placement } from '../passes.js';
import { GlyphAtlas } from './glyph-atlas.js';
import type { TextView } from './text-view.js';

/** Before each drawing, tells a director's running texts where they are on the screen. It also renews their atlas. */
export class TextViews {
  readonly running = new Set<TextView>();
  atlas = new GlyphAtlas();
  #fontsChanged = false;
  /** This frame's places of the scopes, in pixels. Null for a hidden one. */
  readonly #placements = new Map<Scope, Placement | null>();
  readonly #screen = new Placement();
  readonly #pixels = new CullWindow();
  readonly #toPixels = new Matrix();
  readonly #stage: Stage;

  constructor({ $stage, input }: Director) {
    this.#stage = $stage;
    $stage.drawPreparers.add((designToPixels, clip) => this.#prepare(designToPixels, clip));
    input.$router.devices.push(this);
  }

  handle({ type }: GameInput): void {
    this.#fontsChanged ||= type === 'fontsChanged';
  }

  #prepare(designToPixels: Matrix, clip: Rect): void {
    const { records } = this.#stage;
    const isUnused = this.running.size === 0 && this.atlas.pages.length > 1;
    if (this.#fontsChanged || isUnused || this.atlas.isOverBudget()) this.#renewAtlas();
    if (this.running.size === 0) return;
    records.groups.refresh();
    this.#screen.space.setProduct(designToPixels, records.screen.placement);
    this.#screen.view.setProduct(this.#screen.space, records.screen.view);
    const pixels = this.#pixels.setRect(clip, this.#stage.drawMargin * designToPixels.a);
    let scope: Scope | null = null;
    let placement: Placement | null = null;
    for (const view of this.running) {
      const group = view.state.group as Group;
      if (group.scope !== scope) {
        ({ scope } = group);
        placement = this.#placementOf(scope);
      }
      if (placement === null || view.state.flags & UNSEEN) view.hide();
      else view.follow(this.#toPixels.setProduct(placement.view, group.matrix), pixels, false);
    }
    this.#placements.clear();
  }

  /** Only the texts that are on the screen paint themselves into the new atlas, so the others' pieces are evicted. */
  #renewAtlas(): void {
    for (const { texture } of this.atlas.pages) texture.cached = false;
    this.#stage.records.textures.dropVersion++;
    this.atlas = new GlyphAtlas();
    this.#fontsChanged = false;
    for (const view of this.running) view.quads.invalidate();
  }

  #placementOf(scope: Scope): Placement | null {
    const owner = this.#stage.records.scopeOwners.get(scope.marker);
    if (owner === undefined) return this.#screen;
    const known = this.#placements.get(scope);
    if (known !== undefined) return known;
    const outer = owner.flags & UNSEEN ? null : this.#placementOf(((owner.group as Group).parent as Group).scope);
    const placement = outer && new Placement();
    placement?.place(scope, (owner.flags & FIXED) !== 0, outer as Placement);
    this.#placements.set(scope, placement);
    return placement;
  }
}
