import { checkChoice, checkPoint, checkSize } from '../../base/checks.js';
import type { Point, Rect, Size } from '../../math/geometry.js';

/**
 * How the design area meets a screen of another shape.
 * - `showAll`: all of it is seen, with bars on two sides.
 * - `noBorder`: it fills the screen, and two sides are cropped.
 * - `exactFit`: it is stretched.
 * - `fixedHeight`, `fixedWidth`: that side is kept, and the other grows or shrinks to fill the screen.
 * - `expand`: all of it is seen, and it grows on one axis to fill the screen.
 * - `matchScreen`: the design area is the screen, whatever its size, so a point is one CSS pixel.
 */
export type ResolutionPolicy =
  'showAll' | 'noBorder' | 'exactFit' | 'fixedHeight' | 'fixedWidth' | 'expand' | 'matchScreen';

/** Screen points are CSS pixels from the top left of the canvas. Design points are from the bottom left, y up. */
export interface Viewport {
  readonly policy: ResolutionPolicy;
  /** The canvas, in screen points. */
  readonly frameSize: Size;
  /** The design area, after the policy has adjusted it. */
  readonly designSize: Size;
  /** Screen points for each design point. */
  readonly scaleX: number;
  readonly scaleY: number;
  /** Where the design area lands, in screen points. It may stick out of the canvas. */
  readonly rect: Rect;
  /** The part of the design area that is seen, in design points. */
  readonly visibleRect: Rect;
  /** From screen points to design points. */
  toDesign(screenPoint: Point): Point;
  /** From design points to screen points. */
  toScreen(designPoint: Point): Point;
}

const POLICIES: readonly ResolutionPolicy[] = [
  'showAll',
  'noBorder',
  'exactFit',
  'fixedHeight',
  'fixedWidth',
  'expand',
  'matchScreen',
];
/** Keeps a quotient such as 640.0000000000001 from rounding up to 641. */
const CEIL_TOLERANCE = 1e-9;

/** Keeps a quotient such as 2.9999999999999996 from rounding down to 2. */
const FLOOR_TOLERANCE = 1e-9;

function scaleFor(policy: ResolutionPolicy, fitX: number, fitY: number): Point {
  if (policy === 'exactFit') return { x: fitX, y: fitY };
  if (policy === 'matchScreen') return { x: 1, y: 1 };
  const whole = Math.min(fitX, fitY);
  const scale = { showAll: whole, expand: whole, noBorder: Math.max(fitX, fitY), fixedHeight: fitY, fixedWidth: fitX };
  return { x: scale[policy], y: scale[policy] };
}

/** The screen points for each design point at which a design point is a whole number of pixels, if it is one or more. */
function wholeFit(policy: ResolutionPolicy, frameLength: number, designLength: number, pixelRatio: number): number {
  const pixels = Math.round(frameLength * pixelRatio) / designLength;
  if (pixels < 1) return frameLength / designLength;
  return (
    (policy === 'noBorder' ? Math.ceil(pixels - CEIL_TOLERANCE) : Math.floor(pixels + FLOOR_TOLERANCE)) / pixelRatio
  );
}

function centred(width: number, height: number, within: Size): Rect {
  return Object.freeze({ x: (within.width - width) / 2, y: (within.height - height) / 2, width, height });
}

/** @internal One object for a director's whole life, so that a game may keep it. */
export class LiveViewport implements Viewport {
  policy!: ResolutionPolicy;
  frameSize!: Size;
  designSize!: Size;
  scaleX = 1;
  scaleY = 1;
  rect!: Rect;
  visibleRect!: Rect;
  /** The design size as the game gave it, before the policy adjusted it. */
  wantedSize!: Size;
  /** The canvas's pixels for each screen point in a game with `pixelArt`, and null in any other. */
  pixelRatio: number | null = null;

  constructor(designSize: Size, frameSize: Size, policy: ResolutionPolicy, pixelRatio: number | null = null) {
    this.configure(designSize, frameSize, policy, pixelRatio);
  }

  configure(designSize: Size, frameSize: Size, policy: ResolutionPolicy, pixelRatio: number | null): void {
    this.policy = checkChoice('policy', policy, POLICIES);
    this.wantedSize = checkSize('designSize', designSize);
    this.pixelRatio = pixelRatio;
    this.resize(frameSize);
  }

  resize(frameSize: Size, newPixelRatio?: number): void {
    const frame = checkSize('frameSize', frameSize);
    if (this.pixelRatio !== null) this.pixelRatio = newPixelRatio ?? this.pixelRatio;
    const { policy, pixelRatio } = this;
    const wantedSize = policy === 'matchScreen' ? frame : this.wantedSize;
    const fitOf = (side: keyof Size): number =>
      pixelRatio === null
        ? frame[side] / wantedSize[side]
        : wholeFit(policy, frame[side], wantedSize[side], pixelRatio);
    const scale = scaleFor(policy, fitOf('width'), fitOf('height'));
    const fill = (side: keyof Size, pointSize: number): number => Math.ceil(frame[side] / pointSize - CEIL_TOLERANCE);
    const design = Object.freeze({
      width: policy === 'fixedHeight' || policy === 'expand' ? fill('width', scale.x) : wantedSize.width,
      height: policy === 'fixedWidth' || policy === 'expand' ? fill('height', scale.y) : wantedSize.height,
    });
    this.frameSize = frame;
    this.designSize = design;
    this.scaleX = scale.x;
    this.scaleY = scale.y;
    this.rect = centred(design.width * scale.x, design.height * scale.y, frame);
    this.visibleRect =
      policy === 'noBorder'
        ? centred(frame.width / scale.x, frame.height / scale.y, design)
        : centred(design.width, design.height, design);
  }

  toDesign(screenPoint: Point): Point {
    const { x, y } = checkPoint('screenPoint', screenPoint);
    return { x: (x - this.rect.x) / this.scaleX, y: this.designSize.height - (y - this.rect.y) / this.scaleY };
  }

  toScreen(designPoint: Point): Point {
    const { x, y } = checkPoint('designPoint', designPoint);
    return { x: this.rect.x + x * this.scaleX, y: this.rect.y + (this.designSize.height - y) * this.scaleY };
  }
}
