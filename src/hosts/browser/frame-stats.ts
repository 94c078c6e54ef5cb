import type { Director } from '../../core/director/director.js';
import { askOutside } from '../../core/director/outside.js';
import { BrowserHost } from './browser-host.js';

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

/** @internal The same, unseen by a recorder. */
export function measureFrame({ $host: host }: Director): FrameStats {
  const nothing = { drawCalls: 0, quads: 0, textures: 0, uploadedBytes: 0, cpuTime: 0 };
  return host instanceof BrowserHost
    ? { ...nothing, ...host.display.counts, cpuTime: host.page?.loop?.cpuTime ?? 0 }
    : nothing;
}
