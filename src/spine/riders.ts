// The nodes that ride on a skeleton's bones, or are drawn among its slots.
import type { Bone } from '@esotericsoftware/spine-core';
import { addPart, type MeshPainting, Node2D, PaintedMesh } from '../index.js';
import type { Animator } from './animator.js';
import { transformOf } from './bone-transform.js';
import type { Rig } from './spine-data.js';

/** Behind the owner's own picture, and in front of any child that the game put behind that. */
const JUST_BEHIND = -Number.MIN_VALUE;
const WHITE = 0xffffff;
/** The slices copy their owner's looks after the game has set those. */
const LAST = { priority: 1e9 };

const rootOf = (node: Node2D): Node2D => (node.parent === null ? node : rootOf(node.parent));

/** Each rider is the child of a holder that follows the bone, so that its own properties stay the game's to set. */
export class Riders {
  /** By the index of their bone, and of their slot. */
  readonly #onBones = new Map<number, Node2D>();
  readonly #inSlots = new Map<number, Node2D>();
  /**
   * Slots with riders cut the picture into slices. The owner draws the front one. This node holds the others, and the
   * slots' holders in between them.
   */
  readonly #behind = new Node2D({ name: 'slots', zIndex: JUST_BEHIND, cascadeColor: true });
  readonly #slices: PaintedMesh[] = [];
  /** For each slice behind, the place in the drawing order at which it ends. */
  #ends: number[] = [];
  readonly #owner: PaintedMesh;
  readonly #animator: Animator;
  readonly #rig: Rig;

  constructor(owner: PaintedMesh, animator: Animator, rig: Rig) {
    this.#owner = owner;
    this.#animator = animator;
    this.#rig = rig;
    const copyLooks = (): void => this.#copyLooks();
    let stopListening = (): void => {};
    this.#behind.on('beforeDraw', copyLooks, LAST);
    // A paused skeleton hears nothing itself, and a game may flash it all the same.
    this.#behind.on('enter', () => {
      stopListening = rootOf(owner).on('beforeDraw', copyLooks, LAST);
    });
    this.#behind.on('exit', () => {
      stopListening();
      owner.repaint();
    });
  }

  get isEmpty(): boolean {
    return this.#onBones.size + this.#inSlots.size + this.#slices.length === 0;
  }

  /** The place in the drawing order at which the owner's own slice starts. */
  get frontStart(): number {
    return this.#behind.parent === this.#owner ? (this.#ends.at(-1) ?? 0) : 0;
  }

  addToBone(name: string, rider: Node2D): void {
    this.#add(this.#onBones, this.#rig.boneIndex(name), name, rider, this.#owner);
  }

  addToSlot(name: string, rider: Node2D): void {
    this.#add(this.#inSlots, this.#rig.slotIndex(name), name, rider, this.#behind);
    if (this.#behind.parent === null) this.#owner.addChild(this.#behind);
  }

  /** Call it after each new pose. */
  follow(): void {
    const { skeleton } = this.#animator;
    this.#dropUnusedHolders();
    for (const [index, holder] of this.#onBones) this.#place(holder, skeleton.bones[index]);
    if (this.#inSlots.size + this.#slices.length > 0) this.#followSlots();
  }

  #add(holders: Map<number, Node2D>, index: number, name: string, rider: Node2D, parent: Node2D): void {
    this.#dropUnusedHolders();
    const holder = holders.get(index) ?? new Node2D({ name, cascadeColor: true });
    holder.addChild(rider);
    holders.set(index, holder);
    if (holder.parent === null) parent.addChild(holder);
  }

  /** The game may have removed a rider, or all of the owner's children. Riders that went in that way are free again. */
  #dropUnusedHolders(): void {
    if (this.#behind.parent === null) this.#behind.removeAllChildren();
    for (const holders of [this.#onBones, this.#inSlots]) {
      for (const [index, holder] of holders) {
        if (holder.parent !== null && holder.childCount > 0) continue;
        holders.delete(index);
        holder.removeFromParent();
        holder.removeAllChildren();
      }
    }
  }

  #place(holder: Node2D, bone: Bone): void {
    holder.visible = bone.active;
    if (bone.active) Object.assign(holder, transformOf(bone, this.#rig));
  }

  #followSlots(): void {
    const { runtime } = this.#rig;
    const slices = this.#slices;
    this.#ends = [];
    for (const [place, slot] of runtime.drawOrderOf(this.#animator.skeleton).entries()) {
      const holder = this.#inSlots.get(slot.data.index);
      if (holder === undefined) continue;
      this.#place(holder, slot.bone);
      holder.opacity = this.#rig.round(runtime.slotPoseOf(slot).color.a);
      holder.zIndex = 2 * this.#ends.push(place + 1) - 1;
    }
    while (slices.length > this.#ends.length) slices.pop()?.removeFromParent();
    while (slices.length < this.#ends.length) slices.push(this.#addSlice(slices.length));
    for (const slice of slices) slice.repaint();
    if (slices.length === 0) this.#behind.removeFromParent();
    this.#copyLooks();
  }

  #addSlice(index: number): PaintedMesh {
    const paint = (): MeshPainting => this.#animator.paint(this.#ends[index - 1] ?? 0, this.#ends[index]);
    return addPart(this.#behind, new PaintedMesh({ zIndex: 2 * index, paint }));
  }

  #copyLooks(): void {
    const owner = this.#owner;
    const { flash, flashColor, blendMode, shader, globalZ } = owner;
    // What the owner cascades reaches the slices by itself.
    const color = owner.cascadeColor ? WHITE : owner.displayedColor;
    const opacity = owner.cascadeOpacity ? 1 : owner.displayedOpacity;
    const looks = { color, opacity, flash, flashColor, blendMode, shader, globalZ };
    for (const slice of this.#slices) Object.assign(slice, looks);
  }
}
