import { isShaped } from '../../base/graphemes.js';
import { serviceOf } from '../../core/director/service.js';
import type { Stage } from '../../core/director/stage.js';
import { CullWindow } from '../../core/draw/cull-window.js';
import type { Group } from '../../core/draw/groups.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { SNAPPED } from '../../core/draw/styles.js';
import type { NodeState } from '../../core/tree/node-state.js';
import { WHITE } from '../../math/color.js';
import type { Rect } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import type { Stamp } from './atlas-page.js';
import type { FontPieces, PlacedPiece } from './font-pieces.js';
import { type GlyphAtlas, PHASES } from './glyph-atlas.js';
import { RasterScale } from './raster-scale.js';
import { LAYER_COUNT, layersOf, type TextLayer } from './text-layers.js';
import { effectReachOf, type PlacedText, type TextInk, type TextRun } from './text-run.js';
import { TextViews } from './text-views.js';

/** A long text has quads for what is seen, and on each side for this share of that more. */
const WINDOW_MARGIN = 1 / 4;
/** Pixels. Larger letters are placed on whole pixels, which nobody can tell, and so take a quarter of the room. */
const LARGEST_PHASED_FONT = 64;
/** Makes the letter before it take the form that it has inside its word. */
const JOINER = '\u200d';

/** Pixels by which snapping and soft edges may take ink beyond its measured box. */
const EDGE_PIXELS = 4;

interface ShapedPlace {
  /** Those that are shown, at least in part. */
  readonly pieces: readonly PlacedPiece[];
  readonly run: TextRun;
  readonly pieceSource: FontPieces;
  readonly layers: readonly (TextLayer | null)[];
  /** Pixels from the node's left edge. */
  readonly left: number;
}

/** Draws a node's text from the shared atlas: only the part that is near the screen, and at the scale that it has there. */
export class TextView {
  /** Layout sets it, and then invalidates the quads. */
  text!: PlacedText;
  #views: TextViews | null = null;
  readonly #raster = new RasterScale();
  /** What is on the screen, and what has quads, in the node's space. */
  readonly #seen = new CullWindow();
  readonly #painted = new CullWindow();
  #isSeen = false;
  #hasQuads = false;
  #isFaded = false;
  #hasLayers = false;
  /** The layers of each ink, which hold while the atlas, the scale and the merging stay. */
  #layers = new WeakMap<TextInk, (TextLayer | null)[]>();
  #layersFor: { atlas: GlyphAtlas; scaleX: number; scaleY: number; isMerged: boolean } | null = null;

  constructor(
    readonly state: NodeState,
    readonly quads: QuadList,
  ) {
    quads.attached = () => {
      this.#views = serviceOf((state.stage as Stage).director, TextViews);
      this.#views.running.add(this);
    };
    quads.detached = () => {
      this.#views?.running.delete(this);
      this.#views = this.#layersFor = null;
      this.#layers = new WeakMap();
      this.hide();
    };
    quads.extent = () => this.#inkBox();
    quads.show = (matrix, target, density) => {
      const toPixels = new Matrix().set(density, 0, 0, density, 0, 0);
      const pixels = { ...target, width: target.width * density, height: target.height * density };
      quads.records.groups.refresh();
      this.#views?.atlas.catchUpWithFonts();
      this.follow(toPixels.setProduct(toPixels, matrix), new CullWindow().setRect(pixels, 0), true);
    };
  }

  /** The thickness nearest to that many points that is a whole number of pixels, and at least one. */
  inWholePixels(thickness: number): number {
    const { y } = this.#raster;
    return this.#isSeen ? Math.max(1, Math.round(thickness * y)) / y : thickness;
  }

  hide(): void {
    this.#isSeen = false;
    this.#raster.forget();
  }

  /** Has the text painted again if its quads do not suit that view. A render texture's view `isPassing`. */
  follow(toPixels: Matrix, pixels: CullWindow, isPassing: boolean): void {
    const { a, b, c, d } = toPixels;
    const seen = this.#seen.setPreimage(toPixels, pixels);
    const { box, reach } = this.text;
    const top = this.state.height - box.y;
    const fromLeft = Math.max(box.x - reach, seen.x - seen.halfWidth);
    const toRight = Math.min(box.x + box.width + reach, seen.x + seen.halfWidth);
    const fromBottom = Math.max(top - box.height - reach, seen.y - seen.halfHeight);
    const toTop = Math.min(top + reach, seen.y + seen.halfHeight);
    if (a * d === b * c || fromLeft > toRight || fromBottom > toTop) {
      this.hide();
      return;
    }
    this.#isSeen = true;
    if (isPassing) this.#raster.forget();
    const isRescaled = this.#raster.follow(Math.sqrt(a * a + b * b), Math.sqrt(c * c + d * d));
    if (isPassing) this.#raster.forget();
    const isFaded = ((this.state.group as Group).parent as Group).opacity * this.state.opacity < 1;
    const isCovered =
      this.#hasQuads && this.#painted.holds(fromLeft, fromBottom) && this.#painted.holds(toRight, toTop);
    if (isRescaled || !isCovered || (isFaded !== this.#isFaded && this.#hasLayers)) this.quads.invalidate();
    this.#isFaded = isFaded;
  }

  /** Call it from the node's `$paint`. Only the text before the UTF-16 offset `shownEnd` is drawn. */
  paint(blendStyle: number, shownEnd: number): void {
    this.#hasQuads = this.#isSeen;
    if (!this.#isSeen) return;
    this.#painted.setAround(this.#seen, WINDOW_MARGIN);
    const places = this.#shapeRuns(blendStyle, shownEnd);
    const style = blendStyle | (this.#raster.isExact ? SNAPPED : 0);
    for (let layer = 0; layer < LAYER_COUNT; layer++) {
      for (const place of places) this.#addPieces(place, layer, style, shownEnd - place.run.start);
    }
  }

  #inkBox(): Rect {
    const { box, reach } = this.text;
    const y = this.state.height - box.y - box.height - reach;
    return { x: box.x - reach, y, width: box.width + 2 * reach, height: box.height + 2 * reach };
  }

  #shapeRuns(blendStyle: number, shownEnd: number): ShapedPlace[] {
    const { atlas } = this.#views as TextViews;
    const { runs, scale, reach } = this.text;
    const raster = this.#raster;
    this.#hasLayers = runs.some(({ ink }) => ink.outline !== null || ink.shadow !== null);
    // Layers that fade or add up one by one would show through each other.
    const isMerged = this.#hasLayers && (this.#isFaded || blendStyle !== 0);
    const [scaleX, scaleY] = [raster.x * scale, raster.y * scale];
    const old = this.#layersFor;
    if (old?.atlas !== atlas || old.scaleX !== scaleX || old.scaleY !== scaleY || old.isMerged !== isMerged) {
      this.#layersFor = { atlas, scaleX, scaleY, isMerged };
      this.#layers = new WeakMap();
    }
    const places: ShapedPlace[] = [];
    let pen = 0;
    for (const run of runs) {
      const { ink, text, isRightToLeft } = run;
      if (Math.abs(this.state.height - run.baseline - this.#painted.y) > this.#painted.halfHeight + reach) continue;
      const pieceSource = atlas.piecesOf(ink.font);
      const apart = pieceSource.shape(text, isRightToLeft, ink.letterSpacing);
      // Starting between two pixels would blur every straight stroke.
      const left = run.indent === null ? pen : Math.round(run.lineLeft * raster.x) + run.indent * raster.x;
      pen = left + apart.advance * scaleX;
      if (run.start >= shownEnd) continue;
      const layers = this.#layers.get(ink) ?? layersOf(ink, isMerged, atlas, scaleX, scaleY);
      this.#layers.set(ink, layers);
      const isWhole = run.start + text.length <= shownEnd;
      const pieces = isWhole ? apart.pieces : apart.pieces.filter(({ start }) => run.start + start < shownEnd);
      places.push({ pieces, run, pieceSource, layers, left });
    }
    return places;
  }

  /** `shownLength` is how much of the run's text is drawn. */
  #addPieces(place: ShapedPlace, layerIndex: number, style: number, shownLength: number): void {
    const layer = place.layers[layerIndex];
    if (layer === null) return;
    const { scaleX, scaleY } = layer.stamps;
    const raster = this.#raster;
    const painted = this.#painted;
    const phases = place.run.ink.fontSize * scaleX > LARGEST_PHASED_FONT ? 1 : PHASES;
    const penY = Math.round(place.run.baseline * raster.y) - Math.round(layer.y * scaleY);
    const pieces = layer.isMerged ? place.pieceSource.merge(place.pieces, scaleX) : place.pieces;
    // The painted window, in pixels from the node's left edge and up from the baseline, with room for outline and shadow.
    const effectReach = effectReachOf(place.run.ink);
    const middleX = painted.x * raster.x;
    const middleY = (painted.y - this.state.height) * raster.y + penY;
    const halfWidth = painted.halfWidth * raster.x + effectReach * scaleX + EDGE_PIXELS;
    const halfHeight = painted.halfHeight * raster.y + effectReach * scaleY + EDGE_PIXELS;
    for (const placed of pieces) {
      const { piece } = placed;
      if (piece.right <= piece.left) continue;
      const exactX = place.left + (placed.x + layer.x) * scaleX;
      if (exactX + piece.left * scaleX > middleX + halfWidth || exactX + piece.right * scaleX < middleX - halfWidth)
        continue;
      if (-piece.descent * scaleY > middleY + halfHeight || piece.ascent * scaleY < middleY - halfHeight) continue;
      const penX = Math.round(exactX * phases) / phases;
      const ownColors = piece.isEmoji ? layer.emojiStamps?.() : undefined;
      const stamp = (ownColors ?? layer.stamps).stampOf(piece, (penX - Math.floor(penX)) * PHASES);
      const isCut = placed.start + placed.text.length > shownLength;
      const region = isCut ? cutRegion(stamp, place.pieceSource, placed, shownLength) : stamp;
      // A stamp's pixels are larger than the screen's if it would not have fitted a texture.
      const pointsX = scaleX / stamp.scaleX / raster.x;
      const pointsY = scaleY / stamp.scaleY / raster.y;
      const left = penX / raster.x + (region.x - stamp.x - stamp.penX) * pointsX;
      const top = this.state.height - penY / raster.y + stamp.penY * pointsY;
      const { quads } = this;
      const slot = quads.add(stamp.texture, region, style, ownColors ? WHITE : layer.color, layer.opacity);
      const { shapes } = quads.records;
      shapes.setRectangle(slot, left, top - region.height * pointsY, left + region.width * pointsX, top);
      shapes.setLinear(slot, 1, 0, 0, 1);
    }
  }
}

/** The part of a stamp that shows its run up to `shownLength`, which is inside a word or a ligature. Letters keep their forms. */
function cutRegion(stamp: Stamp, pieceSource: FontPieces, placed: PlacedPiece, shownLength: number): Rect {
  const { piece, text, start, x: pen } = placed.last ?? placed;
  const { isRightToLeft } = piece;
  const length = shownLength - start;
  const joins = isRightToLeft && isShaped(text.slice(length));
  const { advance } = pieceSource.shape(text.slice(0, length) + (joins ? JOINER : ''), isRightToLeft, 0);
  const fromPen = pen - placed.x + (isRightToLeft ? piece.advance - advance : advance);
  const edge = Math.round(stamp.penX + fromPen * stamp.scaleX);
  const cut = Math.max(0, Math.min(edge, stamp.width));
  const { x, y, width, height } = stamp;
  return isRightToLeft ? { x: x + cut, y, width: width - cut, height } : { x, y, width: cut, height };
}
