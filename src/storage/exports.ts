// What this folder adds to the `cacao2d` entry point.

export type { SettingsChange } from './known-values.js';
export type { DeepReadonly } from './settings.js';
export { openSettings, type Settings, type SettingsOptions } from './settings.js';
export type { SettingsMigration, SettingsProblem } from './settings-store.js';
