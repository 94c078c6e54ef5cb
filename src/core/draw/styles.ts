// The bits of a quad's style.

// The low bits are also part of the quad's material, on which batching depends.
/** The quad is convex but not a parallelogram, so the picture is mapped bilinearly, for each pixel. */
export const WARPED = 1 << 0;
/** The corner and linear words describe a part of a vector shape: see `render/extensions/figure-shader.ts`. */
export const FIGURE = 1 << 1;
/** The corner words name the vertices of one or two triangles: see `render/extensions/mesh-shader.ts`. */
export const MESHED = 1 << 2;
/** The corner and linear words describe a particle's whole life: see `render/extensions/particle-shader.ts`. */
export const PARTICLE = 1 << 3;
/** The picture repeats across a `MESHED` quad. */
export const TILED = 1 << 4;
/** Only in a material: the slot has no quad, and marks the place of a nested scope in the drawing order. */
export const NESTED = 1 << 5;
export const MULTIPLIED = 1 << 6;
export const SCREENED = 1 << 7;
/** Only in a material: the quad has a shader of the game's own. */
export const SHADED = 1 << 8;
/** Only in a material: the slot has an entry in the table of flashes. The batcher needs it next to the id. */
export const FLASHING = 1 << 9;
/** A material is a texture's id, shifted left by this many bits, combined with the bits above. */
export const MATERIAL_TEXTURE_SHIFT = 10;

// Only the GPU reads the others.
export const FLIP_X = 1 << 10;
export const FLIP_Y = 1 << 11;
/** The region holds the picture turned a quarter clockwise. */
export const ROTATED = 1 << 12;
/** The quad lands on whole pixels when it is upright, which keeps text crisp. */
export const SNAPPED = 1 << 13;
/** The corners sample the centres of the region's corner pixels, so 2×2 pixels make a full gradient. */
export const PIXEL_CENTRES = 1 << 14;
/** The quad is concave in such a way that it must be cut from bottom right to top left. */
export const OTHER_DIAGONAL = 1 << 15;
/** With premultiplied alpha, adding is normal blending with no coverage, so the two share a draw call. */
export const ADDITIVE = 1 << 16;
/** The quad is one of a `QuadList`'s, and so has no rotation of its own. */
export const IN_LIST = 1 << 17;
/** An extension may use the bits from this one on. */
export const STYLE_BITS = 18;

/** The bits of quads whose corner words hold something else. */
export const CORNERLESS = FIGURE | MESHED | PARTICLE;
/** The bits that need a `ShaderExtension`. */
export const EXTENDED = WARPED | FIGURE | MESHED | PARTICLE | TILED | FLASHING;
/** The bits that a whole draw call must share. */
export const UNMIXABLE = MULTIPLIED | SCREENED | SHADED;
