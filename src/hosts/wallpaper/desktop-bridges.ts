// The functions that Wallpaper Engine and Lively look for. Those hosts send more than a game needs, and change
// between versions, so whatever is not understood is ignored.
import type { UserPropertyValue } from '../../core/input/events.js';

export interface WallpaperControls {
  setVisible(visible: boolean): void;
  /** 0 lifts the limit. */
  limitFps(fps: number): void;
  setProperty(name: string, value: UserPropertyValue): void;
}

function fieldOf(object: unknown, name: string): unknown {
  return typeof object === 'object' && object !== null ? (object as Record<string, unknown>)[name] : undefined;
}

function parseJson(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : text;
  } catch {
    return null;
  }
}

/** Returns the hosts' callbacks, each under the name that it must have on `window`. */
export function createDesktopBridges(controls: WallpaperControls): Record<string, unknown> {
  const setPaused = (paused: unknown): void => {
    if (typeof paused === 'boolean') controls.setVisible(!paused);
  };
  const setProperty = (name: unknown, value: unknown): void => {
    const isScalar = typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
    if (typeof name === 'string' && isScalar) controls.setProperty(name, value as UserPropertyValue);
  };
  return {
    wallpaperPropertyListener: {
      setPaused,
      applyGeneralProperties: (properties: unknown) => {
        const fps = fieldOf(properties, 'fps');
        if (typeof fps === 'number' && fps >= 0) controls.limitFps(fps);
      },
      applyUserProperties: (properties: unknown) => {
        for (const [name, property] of Object.entries(properties ?? {})) setProperty(name, fieldOf(property, 'value'));
      },
    },
    livelyPropertyListener: setProperty,
    livelyWallpaperPlaybackChanged: (json: unknown) => setPaused(fieldOf(parseJson(json), 'IsPaused')),
  };
}
