// What a recording says, one thing at a time. docs/recording-format.md has the bytes.

import type { Size } from '../../math/geometry.js';

/** How the director began. */
export interface RecordingStart {
  readonly seed: number;
  /** As the game gave it, before the policy adjusted it. */
  readonly designSize: Size;
  readonly frameSize: Size;
  readonly policy: string;
  readonly endOnBack: boolean;
  /** Both are there only for a game with `pixelArt`. */
  readonly pixelArt?: boolean;
  readonly pixelRatio?: number;
}

/** An input event. The format keeps whatever other fields it has, and knows nothing of their meaning. */
export interface RecordedEvent {
  readonly type: string;
}

export interface RecordedError {
  readonly name: string;
  readonly message: string;
  readonly [field: string]: unknown;
}

export interface Outcome {
  readonly value?: unknown;
  readonly error?: RecordedError;
}

/** A checksum byte for each node in the order of the tree, or for each block of nodes where there are many. */
export interface NodeChecksums {
  readonly nodeCount: number;
  readonly bytes: readonly number[];
}

/** What the page around a game may set on its director between frames. */
export interface DirectorState {
  readonly paused: boolean;
  readonly timeScale: number;
}

/** A change that the inspector made to a node. */
export interface NodeEdit {
  /** At each level below the scene, the node's place among its siblings. */
  readonly places: readonly number[];
  readonly property: string;
  /** Plain data that JSON can hold. */
  readonly value: unknown;
}

/** A step is something that makes the game's code run. */
export type Step =
  /** `atOnce` says that no promise could continue between the step before and this one. */
  | { readonly kind: 'frame'; readonly dt: number; readonly time: number; readonly atOnce: boolean }
  /** `id` counts from 0 the requests that had no outcome at once. */
  | { readonly kind: 'settle'; readonly id: number; readonly outcome: Outcome }
  | { readonly kind: 'progress'; readonly id: number; readonly loaded: number; readonly total: number | null }
  /** A load's signal aborted between frames. `id` counts from 0 the loads that were given a signal. */
  | { readonly kind: 'abort'; readonly id: number; readonly error: RecordedError; readonly atOnce: boolean }
  | { readonly kind: 'edit'; readonly edit: NodeEdit };

export const isStep = (entry: Entry): entry is Step =>
  ['frame', 'settle', 'progress', 'abort', 'edit'].includes(entry.kind);

export interface Request {
  readonly kind: 'request';
  readonly topic: string;
  readonly outcome: Outcome | null;
}

/** A detail belongs to the step before it, or to the game's start. */
export type Detail =
  | Request
  /** The state in which the step found the director, if that was set since the last frame. */
  | ({ readonly kind: 'director' } & DirectorState)
  | { readonly kind: 'event'; readonly event: RecordedEvent }
  | { readonly kind: 'width'; readonly font: string; readonly text: string; readonly width: number }
  | { readonly kind: 'hash'; readonly hash: number }
  | ({ readonly kind: 'checksums' } & NodeChecksums);

export type Entry = Step | Detail;

/** The state when the recording was saved. */
export interface RecordingEnd extends NodeChecksums {
  /** Null if the last frame has a hash of its own. */
  readonly hash: number | null;
  /** Version 1 has none. */
  readonly director?: DirectorState;
}

export interface RecordingHeader {
  readonly start: RecordingStart;
  readonly end: RecordingEnd | null;
  /** The recorder stopped at its limit, and the game went on. Version 1 does not say. */
  readonly full?: boolean;
}

/** Each entry starts with its place in this list. */
export const CODES = [
  'frame',
  'frameAtOnce',
  'settle',
  'progress',
  'request',
  'event',
  'width',
  'hash',
  'checksums',
  'director',
  'abort',
  'edit',
] as const;

/** In an event's shape, these stand for a number and for a file's bytes. */
export const NUMBER_HOLE = 0;
export const BYTES_HOLE = 1;

/** A message's `data` has no fixed shape, so it is kept as JSON text and its numbers get no columns. */
export const isJsonField = (type: string, field: string): boolean => type === 'message' && field === 'data';

export const MAX_ENTRIES = 20_000_000;
export const MAX_DETAILS_OF_A_STEP = 1_000_000;
export const MAX_CHECKSUMS = 512;

/** Predicts an event's numbers, so that only the small differences from that are stored. */
export class EventGuesses {
  frameTime = 0;
  #eventTime = 0;
  #deviceLead = 0;

  /** Undefined stands for the column's previous number. */
  guess(field: string): number | undefined {
    if (field === 'time') return this.frameTime;
    return field === 'deviceTime' ? this.#eventTime + this.#deviceLead : undefined;
  }

  learn(field: string, value: number): void {
    if (field === 'time') this.#eventTime = value;
    else if (field === 'deviceTime') this.#deviceLead = value - this.#eventTime;
  }
}
