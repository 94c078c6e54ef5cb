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
