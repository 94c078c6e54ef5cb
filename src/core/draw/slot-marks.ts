// The bits of `DrawRecords.marks`. A slot with neither of the first two is drawn.

/** The slot's node, or an ancestor in the same scope, is not visible. */
export const HIDDEN_SLOT = 1 << 0;
/** The quad is far off the screen. */
export const CULLED = 1 << 1;
/** The quad changed while it was culled, so its records on the GPU are out of date. */
export const UNSENT = 1 << 2;
/** No node has the slot. */
export const FREE = 1 << 3;
