import type { Director } from '../../core/director/director.js';
import { hostPart } from '../../core/director/host.js';
import { askOutside } from '../../core/director/outside.js';
import { GlContext } from '../../render/gl-context.js';
import { BrowserPage } from './browser-page.js';

export interface FrameStats {
  readonly drawCalls: number;
  /** Sprites, labels and coloured layers drawn. */
  readonly quads: number;
  /** Pictures held on the GPU. */
  readonly textures: number;
  /** Bytes sent to the GPU. */
  readonly uploadedBytes: number;
  /** Seconds of main-thread time, the game's callbacks included. It is 0 for frames run by `step`. */
  readonly cpuTime: number;
}

/** Figures for the latest frame, or zeros for a director that does not draw. A replay gives the recorded ones. */
export function frameStats(director: Director): FrameStats {
  return askOutside(director, 'stats', () => measureFrame(director));
}

/** @internal Gives the figures of `frameStats` without recording them. */
export function measureFrame(director: Director): FrameStats {
  const nothing = { drawCalls: 0, quads: 0, textures: 0, uploadedBytes: 0 };
  const cpuTime = hostPart(director, BrowserPage)?.loop?.cpuTime ?? 0;
  return { ...nothing, ...hostPart(director, GlContext)?.counts, cpuTime };
}
