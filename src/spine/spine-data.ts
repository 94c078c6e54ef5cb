import { type Animation, type SkeletonData, Skin, type TextureAtlas } from '@esotericsoftware/spine-core';
import { type Director, portableRound, type Texture } from '../index.js';
import { findNamed } from './checks.js';
import type { LoadedAtlas } from './load-atlas.js';
import type { Runtime } from './runtime.js';
import { SharedPoses } from './shared-poses.js';
import { SkinningTools } from './skinner.js';

/** What `loadSpine` gives. Any number of nodes can share it. */
export interface SpineData {
  /** The runtime's own objects. */
  readonly skeletonData: SkeletonData;
  readonly atlas: TextureAtlas;
  /** One for each page of the atlas. */
  readonly textures: readonly Texture[];
  readonly animationNames: readonly string[];
  readonly skinNames: readonly string[];
}

/** @internal A loaded skeleton, with all that its nodes share. */
export class Rig implements SpineData {
  readonly atlas: TextureAtlas;
  readonly textures: readonly Texture[];
  readonly animationNames: readonly string[];
  readonly skinNames: readonly string[];
  readonly skinning: SkinningTools;
  readonly sharedPoses: SharedPoses;
  readonly #combinedSkins = new Map<string, Skin>();

  constructor(
    readonly director: Director,
    readonly runtime: Runtime,
    readonly file: string,
    readonly skeletonData: SkeletonData,
    { atlas, textures }: LoadedAtlas,
  ) {
    this.atlas = atlas;
    this.textures = textures;
    this.animationNames = skeletonData.animations.map(({ name }) => name);
    this.skinNames = skeletonData.skins.map(({ name }) => name);
    this.skinning = new SkinningTools(runtime);
    this.sharedPoses = new SharedPoses(skeletonData, this.skinning);
  }

  animation(name: string): Animation {
    return findNamed(this.file, 'animation', name, this.skeletonData.animations);
  }

  boneIndex(name: string): number {
    return findNamed(this.file, 'bone', name, this.skeletonData.bones).index;
  }

  slotIndex(name: string): number {
    return findNamed(this.file, 'slot', name, this.skeletonData.slots).index;
  }

  /** Nodes that combine the same skins get one skin, and so can share poses. */
  skin(names: readonly string[]): Skin {
    const skins = names.map((name) => findNamed(this.file, 'skin', name, this.skeletonData.skins));
    if (skins.length === 1) return skins[0];
    const key = JSON.stringify(names);
    let combined = this.#combinedSkins.get(key);
    if (combined === undefined) {
      combined = new Skin(names.join(' + '));
      for (const skin of skins) combined.addSkin(skin);
      this.#combinedSkins.set(key, combined);
    }
    return combined;
  }

  /** Rounds a number that came through the runtime's `Math.sin`, so that the game may use it. */
  round(value: number): number {
    return Number.isFinite(value) ? portableRound(this.director, value) : 0;
  }
}
