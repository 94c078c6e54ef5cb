import { Picture, range } from './picture.js';
import { TILE, TILES } from './tiles.js';

const COLUMNS = 8;
const NAMES = Object.keys(TILES);

/** @type {(name: string) => number} */
export const tileId = (name) => NAMES.indexOf(name);

/** @type {(name: string, type: string, milliseconds: number) => string} */
const animated = (name, type, milliseconds) => ` <tile id="${tileId(`${name}0`)}" type="${type}">
  <animation>
${range(4)
  .map((step) => `   <frame tileid="${tileId(name + step)}" duration="${milliseconds}"/>`)
  .join('\n')}
  </animation>
 </tile>`;

export function tilesetFiles() {
  const rows = Math.ceil(NAMES.length / COLUMNS);
  const image = new Picture(COLUMNS * TILE, rows * TILE);
  for (const [id, name] of NAMES.entries())
    image.stamp(TILES[name], (id % COLUMNS) * TILE, Math.floor(id / COLUMNS) * TILE);
  const tileset = `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="grove" tilewidth="${TILE}" tileheight="${TILE}" tilecount="${COLUMNS * rows}" columns="${COLUMNS}">
 <image source="tiles.png" width="${image.width}" height="${image.height}"/>
${animated('waves', 'water', 180)}
${animated('coin', 'coin', 130)}
</tileset>
`;
  return { 'tiles.png': image.png(), 'tiles.tsx': tileset };
}
