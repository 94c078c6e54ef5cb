import { checkNode, type Node2D } from '../core/tree/node.js';
import { subtreeOf } from '../core/tree/siblings.js';
import { checkThemeFields, type WidgetTheme } from './theme.js';

interface Themed extends Node2D {
  $subtreeTheme?: Partial<WidgetTheme>;
  /** Only widgets have it. */
  $themesChanged?(): void;
}

/**
 * Gives a theme to every widget in a node's subtree, including those that are added later. It replaces the theme that
 * the node was given before, and null removes that. An inner theme, and a widget's own, come first. Returns the node.
 */
export function setTheme<T extends Node2D>(node: T, theme: Partial<WidgetTheme> | null): T {
  const themed: Themed = checkNode('node', node);
  themed.$subtreeTheme = theme === null ? undefined : checkThemeFields(theme);
  for (const state of subtreeOf(node.$state)) (state.node as Themed).$themesChanged?.();
  return node;
}

/** @internal The themes of the node and its ancestors, outermost first. */
export function themesOver(node: Node2D): Partial<WidgetTheme>[] {
  const themes: Partial<WidgetTheme>[] = [];
  for (let each: Themed | null = node; each !== null; each = each.parent) {
    if (each.$subtreeTheme !== undefined) themes.unshift(each.$subtreeTheme);
  }
  return themes;
}
