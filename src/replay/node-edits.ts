import type { Director } from '../core/director/director.js';
import type { Node2D } from '../core/tree/node.js';
import { childrenOf } from '../core/tree/siblings.js';
import type { NodeEdit } from '../formats/recording/entries.js';
import { checkSettingValue } from '../formats/settings/setting-value.js';
import { RecordingInterceptor } from './recording-interceptor.js';

/** At each level below the root, the node's place among its siblings. */
export function placesOf(node: Node2D): number[] {
  const places: number[] = [];
  for (let state = node.$state; state.parent !== null; state = state.parent) {
    places.unshift(childrenOf(state.parent).indexOf(state));
  }
  return places;
}

export function nodeAtPlaces({ scene }: Director, places: readonly number[]): Node2D | null {
  let state = scene?.$state;
  for (const place of places) state &&= childrenOf(state)[place];
  return state?.node ?? null;
}

/** Sets a property for the inspector, between frames, and records that if the game is being recorded. */
export function editNode(node: Node2D, property: string, value: unknown): void {
  const { director } = node;
  const places = placesOf(node);
  const interceptor = director?.$host.interceptor;
  // The value is checked even when nothing records, so that the inspector refuses the same values either way.
  const edit = { places, property, value: checkSettingValue(property, value) };
  const isInScene = director !== null && nodeAtPlaces(director, places) === node;
  if (isInScene && interceptor instanceof RecordingInterceptor) interceptor.logEdit(edit);
  Object.assign(node, { [property]: value });
}

export function replayEdit(director: Director, { places, property, value }: NodeEdit): void {
  const node = nodeAtPlaces(director, places);
  try {
    if (node !== null && property in node && !(property in Object.prototype))
      Object.assign(node, { [property]: value });
  } catch {
    // An edit is recorded before it is made. The node refused this one then too, and the inspector showed that.
  }
}
