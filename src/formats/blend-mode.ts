/** How a picture combines with what is behind it. `normal` and `add` share draw calls. */
export type BlendMode = 'normal' | 'add' | 'multiply' | 'screen';
