import { clamp, type Point } from '../../math/geometry.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';

/** At this step a chord strays from a circle of 300 points' radius by a tenth of a point. */
const DEGREES_PER_CHORD = 3;

/** Angles are degrees clockwise from straight up. */
export function arcPoints({ x, y }: Point, radiusX: number, radiusY: number, from: number, sweep: number): Point[] {
  const turn = clamp(sweep, -360, 360);
  const chords = Math.max(1, Math.ceil(Math.abs(turn) / DEGREES_PER_CHORD));
  return Array.from({ length: chords + 1 }, (_, index) => {
    const angle = from + (turn * index) / chords;
    return { x: x + radiusX * sinDegrees(angle), y: y + radiusY * cosDegrees(angle) };
  });
}
