import { DynamicMesh, portableMath } from 'cacao2d';

const SEGMENTS = 12;
/** Degrees from the blade back to the end of its trail. */
const TRAIL = 150;
const BLADE_LENGTH = 9;

/** The trail of a sword: a strip of triangles that fades towards its tail. */
export function createSwing(): DynamicMesh {
  const ribs = Array.from({ length: SEGMENTS + 1 }, (_, rib) => rib);
  return new DynamicMesh({
    positions: new Float32Array(4 * ribs.length),
    colors: ribs.flatMap((rib) => {
      const alpha = Math.round((255 * rib) / SEGMENTS);
      return [0x00bfe6ff, alpha * 0x1000000 + 0xffffff];
    }),
    indices: ribs
      .slice(1)
      .flatMap((rib) => [-2, -1, 0, -1, 0, 1].map((each) => 2 * rib + each)),
    visible: false,
  });
}

/** Bends the trail so that the blade points that many degrees clockwise from straight up. */
export function aimSwing(
  swing: DynamicMesh,
  degrees: number,
  reach: number,
): void {
  const { positions } = swing;
  for (let rib = 0; rib <= SEGMENTS; rib++) {
    const angle = ((degrees - TRAIL * (1 - rib / SEGMENTS)) * Math.PI) / 180;
    const [x, y] = [portableMath.sin(angle), portableMath.cos(angle)];
    positions[4 * rib] = x * (reach - BLADE_LENGTH);
    positions[4 * rib + 1] = y * (reach - BLADE_LENGTH);
    positions[4 * rib + 2] = x * reach;
    positions[4 * rib + 3] = y * reach;
  }
  swing.markChanged('positions');
}
