// Turns a posed skeleton into the pieces of a `PaintedMesh`.
import {
  type Attachment,
  ClippingAttachment,
  Color,
  MeshAttachment,
  RegionAttachment,
  type Skeleton,
  SkeletonClipping,
  type Slot,
  type TextureRegion,
} from '@esotericsoftware/spine-core';
import type { BlendMode, MeshPainting, MeshPiece } from '../index.js';
import {
  CLIPPED_NUMBERS,
  CLIPPED_U,
  type Picture,
  QUAD_NUMBERS,
  QUAD_TRIANGLES,
  type Runtime,
  type SlotPose,
} from './runtime.js';

/** By the numbers of Spine's `BlendMode`. A normal slot takes the node's own mode. */
const BLEND_MODES: readonly (BlendMode | undefined)[] = [undefined, 'add', 'multiply', 'screen'];

interface Shape {
  readonly uvs: number[];
  readonly indices: number[];
}

/** What a slot last showed. While that stays, so does the piece, and the engine then writes only its positions. */
interface Shown {
  readonly attachment: Attachment;
  readonly region: TextureRegion;
  readonly piece: MeshPiece & Shape;
}

const finiteOrZero = (value: number): number => (Number.isFinite(value) ? value : 0);
const toByte = (share: number): number => (share * 255 + 0.5) | 0;
const pack = (red: number, green: number, blue: number): number =>
  (toByte(red) << 16) | (toByte(green) << 8) | toByte(blue);

/** The working space that all the skeletons of one rig share. */
export class SkinningTools {
  readonly clipper = new SkeletonClipping();
  readonly unusedColor = new Color();
  readonly #shapes = new WeakMap<Attachment, Map<TextureRegion, Shape>>();

  constructor(readonly runtime: Runtime) {}

  shapeOf(attachment: Picture, region: TextureRegion, slot: Slot): Shape {
    const shapes = this.#shapes.get(attachment) ?? new Map<TextureRegion, Shape>();
    const shape = shapes.get(region) ?? {
      // Spine's v runs downwards.
      uvs: Array.from(this.runtime.uvsOf(attachment, slot), (share, index) => (index % 2 === 0 ? share : 1 - share)),
      indices: attachment instanceof MeshAttachment ? attachment.triangles : QUAD_TRIANGLES,
    };
    this.#shapes.set(attachment, shapes.set(region, shape));
    return shape;
  }
}

export class Skinner {
  /** By the index of their slot. */
  readonly #shown: (Shown | undefined)[] = [];
  #positions = new Float32Array(0);
  readonly #painting = { pieces: [] as MeshPiece[], positions: this.#positions };
  /** How much of the painting has been filled. */
  #pieceCount = 0;
  #numberCount = 0;
  readonly #skeleton: Skeleton;
  readonly #tools: SkinningTools;

  constructor(skeleton: Skeleton, tools: SkinningTools) {
    this.#skeleton = skeleton;
    this.#tools = tools;
  }

  /** Paints the slots from `start` and before `end` in the drawing order. The result holds until the next painting. */
  paint(start = 0, end = this.#skeleton.slots.length): MeshPainting {
    const { runtime, clipper } = this.#tools;
    const slots = runtime.drawOrderOf(this.#skeleton);
    this.#pieceCount = this.#numberCount = 0;
    for (let place = 0; place < end; place++) {
      const slot = slots[place];
      const pose = runtime.slotPoseOf(slot);
      const { attachment } = pose;
      if (attachment !== null && slot.bone.active) {
        if (attachment instanceof RegionAttachment || attachment instanceof MeshAttachment) {
          if (place >= start) this.#add(attachment, slot, pose);
        } else if (attachment instanceof ClippingAttachment) {
          runtime.startClipping(clipper, slot, attachment);
          continue;
        }
      }
      if (clipper.isClipping()) runtime.endClippingAt(clipper, slot);
    }
    clipper.clipEnd();
    const painting = this.#painting;
    if (painting.pieces.length !== this.#pieceCount) painting.pieces.length = this.#pieceCount;
    if (painting.positions.length !== this.#numberCount)
      painting.positions = this.#positions.subarray(0, this.#numberCount);
    return painting;
  }

  #reserve(numberCount: number): Float32Array {
    const old = this.#positions;
    if (numberCount <= old.length) return old;
    this.#positions = new Float32Array(Math.max(numberCount, 2 * old.length));
    this.#positions.set(old);
    this.#painting.positions = this.#positions;
    return this.#positions;
  }

  #add(attachment: Picture, slot: Slot, pose: SlotPose): void {
    const tools = this.#tools;
    const { runtime } = tools;
    const opacity = this.#skeleton.color.a * pose.color.a * attachment.color.a;
    if (opacity === 0) return;
    const offset = this.#numberCount;
    const isMesh = attachment instanceof MeshAttachment;
    const end = offset + (isMesh ? attachment.worldVerticesLength : QUAD_NUMBERS);
    if (isMesh) runtime.placeVertices(attachment, slot, this.#reserve(end), offset);
    else runtime.placeRegion(attachment, slot, this.#reserve(end), offset);
    const region = runtime.regionOf(attachment, slot);
    if (!region?.texture) return;
    const piece = this.#pieceFor(attachment, region, slot, pose, opacity);
    if (tools.clipper.isClipping() && this.#addClipped(piece, this.#positions.subarray(offset, end))) return;
    this.#painting.pieces[this.#pieceCount++] = piece;
    this.#numberCount = end;
  }

  #pieceFor(
    attachment: Picture,
    region: TextureRegion,
    slot: Slot,
    pose: SlotPose,
    opacity: number,
  ): MeshPiece & Shape {
    const whole = this.#skeleton.color;
    const { color: own } = attachment;
    const { color: light, darkColor: dark } = pose;
    const color = pack(whole.r * light.r * own.r, whole.g * light.g * own.g, whole.b * light.b * own.b);
    const darkColor = dark === null ? 0 : pack(dark.r, dark.g, dark.b);
    const { index, blendMode } = slot.data;
    const shown = this.#shown[index];
    if (shown !== undefined && shown.attachment === attachment && shown.region === region) {
      const { piece } = shown;
      if (piece.color === color && piece.opacity === opacity && piece.darkColor === darkColor) return piece;
    }
    const { uvs, indices } = this.#tools.shapeOf(attachment, region, slot);
    const piece = {
      texture: region.texture,
      uvs,
      indices,
      color,
      darkColor,
      opacity,
      blendMode: BLEND_MODES[blendMode],
    };
    this.#shown[index] = { attachment, region, piece };
    return piece;
  }

  /** Adds what the clip leaves of a piece. Returns false if it cuts nothing. */
  #addClipped(piece: MeshPiece & Shape, positions: Float32Array): boolean {
    const tools = this.#tools;
    const { clipper } = tools;
    if (!tools.runtime.clip(clipper, positions, piece.indices, piece.uvs, tools.unusedColor)) return false;
    const { clippedVertices: clipped, clippedTriangles } = clipper;
    if (clippedTriangles.length === 0) return true;
    const out = this.#reserve(this.#numberCount + (2 * clipped.length) / CLIPPED_NUMBERS);
    const uvs: number[] = [];
    for (let at = 0; at < clipped.length; at += CLIPPED_NUMBERS) {
      out[this.#numberCount++] = clipped[at];
      out[this.#numberCount++] = clipped[at + 1];
      // A triangle with no area has no uvs either.
      uvs.push(finiteOrZero(clipped[at + CLIPPED_U]), finiteOrZero(clipped[at + CLIPPED_U + 1]));
    }
    this.#painting.pieces[this.#pieceCount++] = { ...piece, uvs, indices: clippedTriangles.slice() };
    return true;
  }
}
