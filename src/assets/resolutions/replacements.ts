// Matches an asset with the same asset from a sharper folder, and says which pixels of the second go where in the first.
import { keptPart, type SpriteFrame } from '../../core/draw/sprite-frame.js';
import type { Texture } from '../../core/draw/texture.js';
import type { Patch } from '../../devices/patch-image.js';
import type { Rect, Size } from '../../math/geometry.js';
import type { BitmapFont } from '../../nodes/text/bitmap-font.js';
import type { SpriteSheet } from '../sprite-sheet.js';

/** What can be made sharper in one texture: all of it by another texture, or some of its regions. */
export type Replacement = Texture | Patch[];

/** Collects the replacements for one asset, and what did not match. */
export class Replacements {
  readonly byTexture = new Map<Texture, Replacement>();
  readonly faults: string[] = [];

  constructor(readonly scale: number) {}

  addTexture(texture: Texture | null | undefined, sharper: Texture | null | undefined): void {
    if (!texture || !sharper) return;
    // A map or an effect takes the image of folder 1 where the sharper folder has none.
    const isSameImage = sharper.width === texture.width && sharper.height === texture.height;
    if (!isSameImage && this.#fits('the image', texture, sharper)) this.byTexture.set(texture, sharper);
  }

  /** The two sheets may be packed, turned and trimmed differently. */
  addSheet(sheet: SpriteSheet, sharper: SpriteSheet | undefined): void {
    for (const [name, frame] of sheet.frames) {
      const twin = sharper?.frames.get(name);
      if (twin === undefined) continue;
      if (this.#fits(`the frame ${JSON.stringify(name)}`, frame.sourceSize, twin.sourceSize))
        this.#addPatch(frame.texture, this.#framePatch(frame, twin));
    }
  }

  /**
   * A font that is made again at twice the size does not have glyphs of just twice the size. So each glyph keeps its own
   * pixels and its place on the baseline as far as its box allows, and is squeezed only if it is larger than the box.
   */
  addFont(font: BitmapFont, sharper: BitmapFont): void {
    const { scale } = this;
    const [size, sharperSize] = [font, sharper].map(({ $data }) => Math.abs($data.size));
    if (Math.abs(sharperSize - scale * size) > scale) {
      this.faults.push(`the font's size is ${sharperSize}, and should be ${scale * size}`);
      return;
    }
    const baselineShift = scale * font.$data.base - sharper.$data.base;
    for (const code of font.glyphs.keys()) {
      const [glyph, twin] = [font.$glyph(code), sharper.$glyph(code)];
      if (!sharper.glyphs.has(code) || glyph.texture === null || twin.texture === null) continue;
      const region = this.#scaled(glyph);
      const [width, height] = [Math.min(twin.width, region.width), Math.min(twin.height, region.height)];
      const within = (offset: number, room: number): number => Math.round(Math.max(0, Math.min(offset, room)));
      const x = within(twin.xOffset - scale * glyph.xOffset, region.width - width);
      const y = within(twin.yOffset + baselineShift - scale * glyph.yOffset, region.height - height);
      const from = { texture: twin.texture, region: twin, rotated: false };
      this.#addPatch(glyph.texture, { region, rotated: false, from, place: { x, y, width, height } });
    }
  }

  /** Each side may be off by a pixel of folder 1, because exporters round odd sizes in different ways. */
  #fits(what: string, size: Size, sharper: Size): boolean {
    const { scale } = this;
    const [width, height] = [scale * size.width, scale * size.height];
    if (Math.abs(sharper.width - width) <= scale && Math.abs(sharper.height - height) <= scale) return true;
    this.faults.push(`${what} has ${sharper.width}×${sharper.height} pixels, and should have ${width}×${height}`);
    return false;
  }

  #scaled({ x, y, width, height }: Rect): Rect {
    const { scale } = this;
    return { x: scale * x, y: scale * y, width: scale * width, height: scale * height };
  }

  /** Lays the twin's untrimmed picture over the frame's. */
  #framePatch(frame: SpriteFrame, twin: SpriteFrame): Patch {
    const [kept, twinKept] = [keptPart(frame), keptPart(twin)];
    const whole = this.#scaled({ x: 0, y: 0, ...frame.sourceSize });
    const place = {
      x: (twinKept.x - kept.x) * whole.width,
      y: (kept.y + kept.height - twinKept.y - twinKept.height) * whole.height,
      width: twinKept.width * whole.width,
      height: twinKept.height * whole.height,
    };
    return { region: this.#scaled(frame.region), rotated: frame.rotated, from: twin, place };
  }

  #addPatch(texture: Texture, patch: Patch): void {
    const patches = this.byTexture.get(texture);
    if (Array.isArray(patches)) patches.push(patch);
    else this.byTexture.set(texture, [patch]);
  }
}
