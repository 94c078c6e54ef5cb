import { blendStyle } from '../../core/draw/blend-mode.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { wholeFrame } from '../../core/draw/sprite-frame.js';
import type { ImageLayerData } from '../../formats/tiled/map-data.js';
import { layerOptions } from './layer-options.js';
import type { TileCatalog } from './tile-catalog.js';
import { WindowedNode } from './windowed-node.js';

/** The most copies of the picture that are drawn along each axis. */
const MOST_REPEATS = 1024;

/** The first and last of the copies, `size` apart from `start` on, that meet a span. */
function copiesIn(from: number, length: number, start: number, size: number): [number, number] {
  const first = Math.floor((from - start) / size);
  return [first, Math.min(Math.floor((from + length - start) / size), first + MOST_REPEATS)];
}

/** One picture at the map's top left, which may repeat without end. */
export class ImageLayer extends WindowedNode {
  readonly #data: ImageLayerData;
  readonly #catalog: TileCatalog;

  constructor(data: ImageLayerData, catalog: TileCatalog) {
    super(layerOptions(data, catalog));
    this.#data = data;
    this.#catalog = catalog;
  }

  /** @internal */
  override $paint(quads: QuadList): void {
    const { image, repeatsX, repeatsY } = this.#data;
    const { textures, density, grid } = this.#catalog;
    const [texture, window] = [image && textures.get(image), this.$window];
    if (!texture || window === null) return;
    const [width, height] = [texture.width / density, texture.height / density];
    const { x: left, y: top } = this.#catalog.toNode(grid.screenOrigin());
    const bottom = top - height;
    const [firstX, lastX] = repeatsX ? copiesIn(window.x, window.width, left, width) : [0, 0];
    const [firstY, lastY] = repeatsY ? copiesIn(window.y, window.height, bottom, height) : [0, 0];
    const [{ region }, style] = [wholeFrame(texture), blendStyle(this.blendMode)];
    for (let y = firstY; y <= lastY; y++) {
      for (let x = firstX; x <= lastX; x++) {
        quads.addRectangle(
          texture,
          region,
          style,
          left + x * width,
          bottom + y * height,
          left + (x + 1) * width,
          bottom + (y + 1) * height,
        );
      }
    }
  }
}
