import { checkColor, checkObject } from '../../base/checks.js';
import { serviceOf } from '../../core/director/service.js';
import { HEARD_ENTER, HIDDEN, type NodeState } from '../../core/tree/node-state.js';
import { rootOf, subtreeOf } from '../../core/tree/siblings.js';
import { worldMatrix } from '../../core/tree/transform.js';
import { sharesOf } from '../../math/color.js';
import { inverseOf, Matrix } from '../../math/matrix.js';
import { cosDegrees } from '../../math/trig.js';
import { BRIGHTEST, type DrawnLight, drawLights } from '../../render/filters/draw-lights.js';
import type { FilterStep } from '../../render/filters/filter-chain.js';
import { LIGHT } from '../../render/filters/filter-shaders.js';
import type { Pass } from '../../render/passes.js';
import type { Renderer } from '../../render/renderer.js';
import { Filter, type FilterOptions } from './filter.js';
import { ConeLight, PointLight, RunningLights } from './lights.js';

export interface LightingOptions extends FilterOptions {
  readonly ambientColor?: number;
}

/** No cosine is this low, so a point light shines all round. */
const ALL_ROUND = { innerCosine: -2, outerCosine: -3 };
/** GLSL's `smoothstep` needs its two edges apart. */
const LEAST_FADE = 1e-5;

/** The root of the node's tree, or null if the node is hidden. */
function shownRootOf(state: NodeState): NodeState | null {
  if (state.flags & HIDDEN) return null;
  return state.parent === null ? state : shownRootOf(state.parent);
}

function coneOf(light: PointLight): typeof ALL_ROUND {
  if (!(light instanceof ConeLight)) return ALL_ROUND;
  const outerCosine = cosDegrees(light.spread / 2);
  return { outerCosine, innerCosine: cosDegrees((light.spread / 2) * (1 - light.softness)) + LEAST_FADE };
}

function lightsFor(owner: NodeState, { stage }: Renderer): DrawnLight[] {
  const root = rootOf(owner);
  // A render texture also draws nodes that have never entered.
  const lights =
    owner.flags & HEARD_ENTER
      ? [...serviceOf(stage.director, RunningLights).all]
      : subtreeOf(root).flatMap(({ node }) => (node instanceof PointLight ? [node] : []));
  const worldToOwner = inverseOf(worldMatrix(owner));
  return lights.flatMap((light) => {
    const { radius, $state: state } = light;
    const strength = light.intensity * light.displayedOpacity;
    if (radius === 0 || strength === 0 || shownRootOf(state) !== root) return [];
    const toOwner = worldMatrix(state);
    toOwner.setProduct(worldToOwner, toOwner).setProduct(toOwner, new Matrix().set(radius, 0, 0, radius, 0, 0));
    const color = sharesOf(light.displayedColor).map((share) => share * strength);
    return { toOwner, color, elevation: light.elevation / radius, ...coneOf(light) };
  });
}

/** Darkens a picture to an ambient colour, and lights it with the scene's `PointLight`s and `ConeLight`s. */
export class Lighting extends Filter {
  #ambientColor: number;

  constructor(options: LightingOptions = {}) {
    const { enabled, ambientColor = 0x404040 } = checkObject('options', options);
    const uniforms = (): Record<string, unknown> => ({ ambient: sharesOf(this.#ambientColor), brightest: BRIGHTEST });
    super({ enabled, passes: () => [{ fragment: LIGHT, uniforms: uniforms() }] });
    this.#ambientColor = checkColor('ambientColor', ambientColor);
  }

  /** 0xRRGGBB: the light that falls everywhere. White shows the picture as it is. Default 0x404040. */
  get ambientColor(): number {
    return this.#ambientColor;
  }
  set ambientColor(value: number) {
    this.#ambientColor = checkColor('ambientColor', value);
  }

  /** @internal */
  override $stepFor(renderer: Renderer, pass: Pass, pixelsPerPoint: number): FilterStep {
    const owner = renderer.stage.records.scopeOwners.get(pass.scope.marker) as NodeState;
    const { passes } = super.$stepFor(renderer, pass, pixelsPerPoint);
    return { passes, paint: (draw) => drawLights(renderer, pass, draw, lightsFor(owner, renderer)) };
  }
}
