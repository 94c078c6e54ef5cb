// A group's record. `render/shaders.ts` reads this layout.
export const GROUP_WORDS = 8;
export const GROUP_A = 0;
export const GROUP_B = 1;
export const GROUP_C = 2;
export const GROUP_D = 3;
export const GROUP_TX = 4;
export const GROUP_TY = 5;
export const GROUP_OPACITY = 6;
export const GROUP_COLOR = 7;

/** Points. Up to here, a 32-bit float is within a hundredth of a point. */
const FARTHEST_FINE = 1 << 17;

/** Whether a record's translation is so large that its group's origin may have to move. */
export const isCoarse = (tx: number, ty: number): boolean => Math.abs(tx) + Math.abs(ty) > FARTHEST_FINE;
