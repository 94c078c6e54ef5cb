// The few strokes from which all of Last Lantern's pictures are drawn. Lengths are points, and y is down.

/** @typedef {{ name: string, width: number, height: number, svg: string, foot?: number }} Drawing */

export const INK = '#1b1230';

/** @type {(width?: number) => string} */
export const inked = (width = 2) => `stroke="${INK}" stroke-width="${width}"`;

/** Drawings share the sheet's ids, so a gradient is named after its colours. @type {(...parts: unknown[]) => string} */
const idOf = (...parts) => `g${parts.join('-').replace(/[#.]/g, '')}`;

/**
 * A shape whose fill is one colour, or a list of colours from its top to its bottom.
 * @type {(tag: string, attributes: string, fill: string | string[]) => string}
 */
function shape(tag, attributes, fill) {
  if (typeof fill === 'string') return `<${tag} ${attributes} fill="${fill}"/>`;
  const stops = fill.map((color, index) => `<stop offset="${index / (fill.length - 1)}" stop-color="${color}"/>`);
  const id = idOf(...fill);
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient><${tag} ${attributes} fill="url(#${id})"/>`;
}

/** @type {(d: string, fill: string | string[], more?: string) => string} */
export const path = (d, fill, more = inked()) => shape('path', `d="${d}" ${more}`, fill);

/** @type {(d: string, color: string, width?: number, more?: string) => string} */
export const line = (d, color, width = 2, more = '') =>
  path(d, 'none', `stroke="${color}" stroke-width="${width}" ${more}`);

/** A line with an outline. @type {(d: string, color: string, width: number) => string} */
export const stick = (d, color, width) => line(d, INK, width + 3.5) + line(d, color, width);

/** @type {(x: number, y: number, rx: number, ry: number, fill: string | string[], more?: string) => string} */
export const oval = (x, y, rx, ry, fill, more = '') =>
  shape('ellipse', `cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" ${more}`, fill);

/** @type {(x: number, y: number, radius: number, fill: string | string[], more?: string) => string} */
export const dot = (x, y, radius, fill, more = '') => oval(x, y, radius, radius, fill, more);

/** @type {(x: number, y: number, width: number, height: number, radius: number, fill: string | string[], more?: string) => string} */
export const box = (x, y, width, height, radius, fill, more = '') =>
  shape('rect', `x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" ${more}`, fill);

/** A disc that fades to nothing at its edge. @type {(x: number, y: number, radius: number, color: string, opacity?: number) => string} */
export function glow(x, y, radius, color, opacity = 1) {
  const id = idOf('glow', color);
  const stops = [1, 0.5, 0.15, 0].map(
    (strength, index) => `<stop offset="${index / 3}" stop-color="${color}" stop-opacity="${strength}"/>`,
  );
  return `<radialGradient id="${id}">${stops.join('')}</radialGradient>${dot(x, y, radius, `url(#${id})`, `opacity="${opacity}"`)}`;
}

/** @type {(x: number, y: number, radius: number) => string} */
export const shadow = (x, y, radius) => oval(x, y, radius, radius * 0.3, '#0a0618', 'opacity=".35"');

/** @type {(transform: string, ...parts: string[]) => string} */
export const group = (transform, ...parts) => `<g transform="${transform}">${parts.join('')}</g>`;

/** The parts, and their mirror image about x = 0. @type {(...parts: string[]) => string} */
export const mirrored = (...parts) => parts.join('') + group('scale(-1 1)', ...parts);

/** A star's outline round the origin. @type {(points: number, outer: number, inner: number) => string} */
export function star(points, outer, inner) {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [radius, angle] = [index % 2 === 0 ? outer : inner, (index * Math.PI) / points];
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** The same scatter in every run. @type {(seed: number) => (min: number, max: number) => number} */
export function scatter(seed) {
  let state = seed * 7919;
  return (min, max) => {
    state = (state * 48_271) % 2_147_483_647;
    return min + ((max - min) * state) / 2_147_483_647;
  };
}

/** Its origin is in its middle. @type {(name: string, width: number, height: number, ...parts: string[]) => Drawing} */
export const centred = (name, width, height, ...parts) => ({
  name,
  width,
  height,
  svg: group(`translate(${width / 2} ${height / 2})`, ...parts),
});

/**
 * Its origin is between its feet, `foot` points above its bottom edge, and becomes the sprite's anchor.
 * @type {(name: string, size: [width: number, height: number, foot: number], ...parts: string[]) => Drawing}
 */
export const standing = (name, [width, height, foot], ...parts) => ({
  name,
  width,
  height,
  foot,
  svg: group(`translate(${width / 2} ${height - foot})`, ...parts),
});
