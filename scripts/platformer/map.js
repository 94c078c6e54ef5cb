// Turns the level into a Tiled map.
import { LEVEL } from './level.js';
import { noise, range } from './picture.js';
import { TILE } from './tiles.js';
import { tileId } from './tileset.js';

const [COLUMNS, ROWS] = [LEVEL[0].length, LEVEL.length];
const FLIPPED = 0x80000000;

/** @typedef {(column: number, row: number) => number} Chooser It gives a cell's gid. */

/** @type {(column: number, row: number) => string} The edges go on for ever. */
const at = (column, row) => LEVEL[Math.max(0, Math.min(row, ROWS - 1))][Math.max(0, Math.min(column, COLUMNS - 1))];
/** @type {(name: string, flipped?: boolean) => number} */
const gid = (name, flipped = false) => 1 + tileId(name) + (flipped ? FLIPPED : 0);

/** @type {Chooser} */
function groundAt(column, row) {
  const letter = at(column, row);
  const [left, right] = [at(column - 1, row) !== letter, at(column + 1, row) !== letter];
  if (letter === '=') return gid(left || right ? 'plankEnd' : 'plank', right);
  if (letter !== '#') return letter === '^' ? gid('spikes') : 0;
  const [top, bottom] = [at(column, row - 1) !== '#', at(column, row + 1) !== '#'];
  if (left || right) return gid(top ? 'topSide' : bottom ? 'bottomSide' : 'side', right);
  if (top || bottom) return gid(top ? `top${column % 2}` : 'bottom');
  return gid(`soil${Math.floor(2.4 * noise(column, row))}`, noise(column, row, 1) < 0.5);
}

/** @type {Chooser} */
function sceneryAt(column, row) {
  const tree = range(12).find((part) => at(column + 1 - (part % 3), row + 3 - Math.floor(part / 3)) === 'T');
  if (tree !== undefined) return gid(`tree${tree}`);
  const bush = [0, 1].find((part) => at(column - part, row) === 'b');
  if (bush !== undefined) return gid(`bush${bush}`);
  return at(column, row) === '>' ? gid('sign') : 0;
}

/** @type {Chooser} */
function timberAt(column, row) {
  if (at(column, row) === 'f') return gid('fence');
  const plank = range(row + 1).find((above) => at(column, above) === '=');
  if (plank === undefined || at(column, row) === '#') return 0;
  const [left, right] = [at(column - 1, plank) !== '=', at(column + 1, plank) !== '='];
  return left || right ? gid('post', right) : 0;
}

/** @type {Chooser} */
const grassAt = (column, row) =>
  '.s'.includes(at(column, row)) && at(column, row + 1) === '#' && noise(column, row, 2) < 0.6
    ? gid(`tuft${Math.floor(2.3 * noise(column, row, 3))}`, column % 2 === 0)
    : 0;

/** @type {Chooser} */
const waterAt = (column, row) => (at(column, row) === '~' ? gid(at(column, row - 1) === '~' ? 'water' : 'waves0') : 0);

/** @param {string} letter Covers its cells with upright boxes, in pixels, so that no floor has a joint to catch on. */
function boxesOf(letter) {
  /** @type {{ x: number, y: number, width: number, height: number }[]} */
  const boxes = [];
  for (const column of range(COLUMNS)) {
    const cells = LEVEL.map((row) => (row[column] === letter ? 'x' : ' ')).join('');
    for (const { index, 0: run } of cells.matchAll(/x+/g)) {
      const box = { x: column * TILE, y: index * TILE, width: TILE, height: run.length * TILE };
      const before = boxes.find(
        ({ x, y, width, height }) => x + width === box.x && y === box.y && height === box.height,
      );
      if (before) before.width += TILE;
      else boxes.push(box);
    }
  }
  return boxes;
}

/** @type {(attributes: object) => string} */
const write = (attributes) =>
  Object.entries(attributes)
    .map(([key, value]) => `${key}="${value}"`)
    .join(' ');

export function mapFiles() {
  let [layers, objects] = [0, 0];
  /** @type {(tag: string, attributes: object, lines: string[]) => string} */
  const layer = (tag, attributes, lines) =>
    ` <${tag} id="${++layers}" ${write(attributes)}>\n${lines.join('\n')}\n </${tag}>`;
  /** @type {(name: string, offsety: number, parallaxx: number) => string} */
  const image = (name, offsety, parallaxx) =>
    layer('imagelayer', { name, offsety, parallaxx, repeatx: 1 }, [`  <image source="${name}.png"/>`]);
  /** @type {(name: string, choose: Chooser, opacity?: number) => string} */
  const tiles = (name, choose, opacity = 1) =>
    layer('layer', { name, width: COLUMNS, height: ROWS, opacity }, [
      '  <data encoding="csv">',
      range(ROWS)
        .map((row) => range(COLUMNS).map((column) => choose(column, row)))
        .join(',\n'),
      '</data>',
    ]);
  /** @type {(attributes: object, shape?: string) => string} */
  const object = (attributes, shape) =>
    `  <object id="${++objects}" ${write(attributes)}${shape ? `>${shape}</object>` : '/>'}`;
  /** @type {(letter: string, type: string, width: number, height: number, shape?: string) => string[]} */
  const standing = (letter, type, width, height, shape) =>
    boxesOf(letter).map(({ x, y }) =>
      object({ type, x: x + (TILE - width) / 2, y: y + TILE - height, width, height }, shape),
    );
  const [start] = boxesOf('@');
  const coins = range(COLUMNS).flatMap((column) =>
    range(ROWS).flatMap((row) => (at(column, row) === 'o' ? { x: column * TILE, y: (row + 1) * TILE } : [])),
  );
  const body = [
    image('clouds', 40, 0.1),
    image('mountains', 96, 0.2),
    image('woods', 160, 0.5),
    tiles('timber', timberAt),
    tiles('scenery', sceneryAt),
    tiles('ground', groundAt),
    layer('objectgroup', { name: 'solids' }, [
      ...boxesOf('#').map((box) => object({ type: 'ground', ...box })),
      ...boxesOf('=').map((box) => object({ type: 'plank', ...box, height: 5 })),
    ]),
    layer('objectgroup', { name: 'things' }, [
      '  <properties><property name="sensor" type="bool" value="true"/></properties>',
      object({ name: 'start', x: start.x + TILE / 2, y: start.y + TILE }, '<point/>'),
      ...coins.map((place) => object({ gid: gid('coin0'), ...place, width: TILE, height: TILE })),
      ...boxesOf('~').map((box) => object({ type: 'water', ...box, y: box.y + 12, height: box.height - 12 })),
      ...boxesOf('s').map(({ x, y, width }) =>
        object({ type: 'slime', x: x + TILE / 2, y: y + TILE }, `<polyline points="0,0 ${width - TILE},0"/>`),
      ),
      ...standing('^', 'spikes', 12, 6, '<polygon points="0,6 2,0 10,0 12,6"/>'),
      ...standing('m', 'mushroom', 16, 12, '<ellipse/>'),
      ...standing('L', 'lantern', 8, 192),
      ...standing('F', 'flag', 4, 160),
    ]),
    tiles('grass', grassAt),
    tiles('water', waterAt, 0.85),
  ];
  const map = {
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    width: COLUMNS,
    height: ROWS,
    tilewidth: TILE,
    tileheight: TILE,
    infinite: 0,
    backgroundcolor: '#8fcdf2',
    nextlayerid: layers + 1,
    nextobjectid: objects + 1,
  };
  const tileset = ' <tileset firstgid="1" source="tiles.tsx"/>';
  return {
    'grove.tmx': ['<?xml version="1.0" encoding="UTF-8"?>', `<map ${write(map)}>`, tileset, ...body, '</map>\n'].join(
      '\n',
    ),
  };
}
