import type { Shading } from '../core/draw/draw-records.js';
import type { Scope } from '../core/draw/scope.js';
import type { Texture } from '../core/draw/texture.js';
import { Matrix } from '../math/matrix.js';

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
  readonly textures: readonly Texture[];
  /** The texture unit of each texture. A batch with one texture has it on unit 0, whatever its entries say. */
  readonly units: readonly number[];
}

/** Where a scope is on the screen. */
export class Placement {
  /** Maps the owner's space to design space. */
  readonly space = new Matrix();
  /** Maps the children's space to design space. */
  readonly view = new Matrix();

  /** With `fixed`, the scope ignores the camera of the scope around it. */
  place(scope: Scope, fixed: boolean, outer: Placement): void {
    this.space.setProduct(fixed ? outer.space : outer.view, scope.placement);
    this.view.setProduct(this.space, scope.view);
  }
}

/** The drawing of one scope. It is placed as it is drawn. */
export class Pass extends Placement {
  readonly kind = 'pass';

  constructor(
    readonly scope: Scope,
    readonly fixed: boolean,
    readonly commands: readonly (Batch | Pass)[],
  ) {
    super();
  }
}
