// How the inspector writes nodes, numbers and errors.
import type { Node2D } from '../core/tree/node.js';

const DECIMALS = 3;

export const classOf = (value: object): string => value.constructor?.name || 'Object';

export const nameOf = (node: Node2D): string => node.name || classOf(node);

/** What a label, a button or a field says. */
export function textOf(node: Node2D): string {
  const { text } = node as { text?: unknown };
  return typeof text === 'string' ? text : '';
}

export const rounded = (value: number, decimals = DECIMALS): string => String(Number(value.toFixed(decimals)));

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
