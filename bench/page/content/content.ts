// Particles, bitmap text, maps, clips, blend modes and z order: what a game has besides sprites.
import { type Engine, type Placed, SPRITE_SIZE } from '../engine.js';

export const TILE_SIZE = 16;
export const TILE_KINDS = 8;
export const GLYPH = { width: 4, height: 6 };
/** A fountain in all directions that shrinks to half and fades out. Points and seconds. */
export const PARTICLE = { lifespan: 2, leastSpeed: 20, mostSpeed: 120, gravity: 30 };
export const SYSTEM_FONT = { fontFamily: 'sans-serif', fontSize: 16 };
const DIGITS = '0123456789';

export type Blend = 'normal' | 'add' | 'multiply' | 'screen';

/** Positions are from the top left in every engine. Things are drawn in the order in which they are added. */
export interface Content<Node extends Placed = Placed> extends Engine<Node> {
  /** Keeps that many particles alive. */
  addEmitter(count: number, x: number, y: number, blend: Blend): void;
  /** Returns the function that sets its text. */
  addLabel(x: number, y: number): (text: string) => void;
  /** Ordinary text in `SYSTEM_FONT`, with its top left corner there. Returns the function that sets its text. */
  addText(x: number, y: number): (text: string) => void;
  /** A square map of `tileAt`. Returns the function that scrolls it. */
  addMap(side: number): (x: number, y: number) => void;
  /** Returns the function that adds a sprite, which is seen only inside that square. */
  addClip(x: number, y: number, side: number): (texture: number) => Node;
  /** A group whose children are ordered by `setDepth`. */
  addSortedGroup(): Node;
  setDepth(sprite: Node, depth: number): void;
  /** Whether a sorted group follows its children's heights by itself, so that the game need not call `setDepth`. */
  readonly sortsByY?: boolean;
  setBlend(sprite: Node, blend: Blend): void;
  /** A node that carries sprites along. */
  addEntity(parent: Node): Node;
  /** Makes a sprite of that texture all white, or as it was. */
  setFlash(sprite: Node, isOn: boolean, texture: number): void;
  /** A mesh of `GRID`, with its top left corner at that place. */
  addMesh(x: number, y: number, texture: number): MeshVertices;
}

export interface MeshVertices {
  /** Each vertex starts with its x and y. */
  readonly numbers: Float32Array | number[];
  readonly stride: number;
  readonly changed: () => void;
}

/** Cells along each side of a mesh, and its side in pixels. */
export const MESH_CELLS = 10;
export const MESH_SIDE = 80;
const MESH_ROW = MESH_CELLS + 1;

/** 200 triangles. Each vertex has a u and a v, from the picture's top left. */
export const GRID = {
  uvs: Array.from({ length: MESH_ROW * MESH_ROW }, (_, vertex) => [
    (vertex % MESH_ROW) / MESH_CELLS,
    Math.floor(vertex / MESH_ROW) / MESH_CELLS,
  ]),
  triangles: Array.from({ length: MESH_CELLS * MESH_CELLS }, (_, cell) => cell + Math.floor(cell / MESH_CELLS)).flatMap(
    (corner) => [
      [corner, corner + 1, corner + MESH_ROW],
      [corner + 1, corner + MESH_ROW, corner + MESH_ROW + 1],
    ],
  ),
};

export const tileAt = (column: number, row: number): number =>
  (column * 7 + row * 13 + ((column * row) >> 3)) % TILE_KINDS;

function paint(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d') as CanvasRenderingContext2D);
  return canvas;
}

export const paintTiles = (): HTMLCanvasElement =>
  paint(TILE_SIZE * TILE_KINDS, TILE_SIZE, (context) => {
    for (let kind = 0; kind < TILE_KINDS; kind++) {
      context.fillStyle = `hsl(${(360 * kind) / TILE_KINDS} 50% 25%)`;
      context.fillRect(kind * TILE_SIZE, 0, TILE_SIZE, TILE_SIZE);
    }
  });

export const paintWhite = (): HTMLCanvasElement =>
  paint(SPRITE_SIZE, SPRITE_SIZE, (context) => {
    context.fillStyle = 'white';
    context.fillRect(0, 0, SPRITE_SIZE, SPRITE_SIZE);
  });

/** Each digit is a bar of its own height and colour. */
export const paintDigits = (): HTMLCanvasElement =>
  paint(GLYPH.width * DIGITS.length, GLYPH.height, (context) => {
    for (let digit = 0; digit < DIGITS.length; digit++) {
      context.fillStyle = `hsl(${36 * digit} 90% 70%)`;
      context.fillRect(digit * GLYPH.width, 0, GLYPH.width - 1, 2 + (digit % 5));
    }
  });

export function fontXml(page: string): string {
  const { width, height } = GLYPH;
  const chars = [...DIGITS].map(
    (letter, digit) =>
      `<char id="${letter.charCodeAt(0)}" x="${digit * width}" y="0" width="${width}" height="${height}" xoffset="0" yoffset="0" xadvance="${width}" page="0"/>`,
  );
  return `<font><info face="digits" size="${height}"/><common lineHeight="${height}" base="${height}"/>
    <pages><page id="0" file="${page}"/></pages><chars>${chars.join('')}</chars></font>`;
}
