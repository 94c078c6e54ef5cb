// The frames of the sprite sheet, before trimming. Whatever stands does so on its picture's bottom edge.
import { Picture, range } from './picture.js';

const BODY = Picture.from(`
  ..lllG......
  .llGGGG.....
  ...ggg3.....
  ....OOOO....
  ..OOyyOOOO..
  .OOyOOOOOOO.
  .OyOOwwOOww.
  oOOOOwkOOwkO
  oOOOOwkOOwkO
  oOOOppOOOOOp
  .oOOOOOkkOO.
  .rRRRRRRRRR.
  ..rrRRRRrr..
  ...ooOOOo...`);
const SHOE = Picture.from('W6.\nWWW');
const SCARVES = ['....\n..RR\n.RRr\n.Rr.', 'RR..\n.RRR\n..rr', '....\nRRRR\nr.rr', '.R..\n.RR.\n..Rr'].map(
  Picture.from,
);

/** @param {number[]} pose How far the body is raised, the scarf, and the place of each shoe. */
function hero([lift, scarf, backX, backY, frontX, frontY], blinks = false) {
  const body = new Picture(BODY.width, BODY.height, (x, y) =>
    blinks && y < 9 && 'wk'.includes(BODY.at(x, y)) ? (y === 8 ? 'k' : 'O') : BODY.at(x, y),
  );
  return new Picture(24, 24)
    .stamp(SCARVES[scarf], 3, 17 - lift)
    .stamp(body, 6, 7 - lift)
    .stamp(SHOE, backX, 21 - backY)
    .stamp(SHOE, frontX, 21 - frontY)
    .outline();
}

/** @param {number[]} size */
function slime([radius, height]) {
  const picture = new Picture(24, 16).ball([12, 13, radius, height - 2], 'vVVu').paint((_, y) => y === 15 && '.');
  const top = Math.round(15 - 0.65 * height);
  return picture.stamp(Picture.from('ww.ww\nwk.wk\nwk.wk'), 12, top).outline();
}

/** @param {number} squash */
function mushroom(squash) {
  const top = 3 + squash;
  const cap = new Picture(24, 16).ball([12, top + 7, 8 + squash / 2, 7], 'rRRp').paint((_, y) => y > top + 6 && '.');
  for (const [x, y] of [
    [7, 3],
    [11, 1],
    [15, 4],
  ])
    cap.stamp(Picture.from('ww\nwW'), x, top + y);
  return new Picture(24, 16, (x, y) => y > top + 4 && ('.........WWWW66'[x] ?? false)).stamp(cap, 0, 0).outline();
}

/** @param {number} step */
function flag(step) {
  const picture = new Picture(48, 48, (x, y) => {
    const [along, down] = [x - 25, y - 8 - (x < 28 ? 1 : Number('0011222110000112221100'[(x + 33 - 3 * step) % 11]))];
    if (along < 0) return y > 5 && x > 22 && 'WS'[x - 23];
    if (down < 0 || down > 12 || along > 16 + Math.abs(down - 6) / 2) return false;
    return (along - 8) ** 2 + (down - 6) ** 2 < 11 ? 'y' : down > 10 ? 'r' : 'R';
  });
  return picture.ball([24, 4, 2.5], 'OyY').outline();
}

/** @type {(glass: string) => Picture} */
const lantern = (glass) =>
  new Picture(16, 32, (x, y) => y > 14 && ('.......43'[x] ?? false))
    .stamp(Picture.from('...ss...\n.ssSSss.\nssssssss'), 4, 5)
    .stamp(new Picture(6, 6).ball([3, 3, 4.5], glass), 5, 8)
    .stamp(Picture.from('ssssss'), 5, 14)
    .outline();

/** @type {(step: number) => Picture} */
const dust = (step) =>
  new Picture(12, 12)
    .ball([6, 10 - step, [2, 3, 2.4, 1.2][step]], '6Ww')
    .ball([2, 11 - step, [0.1, 1.2, 1.2, 0.8][step]], 'W');

const ARROW = new Picture(12, 12, (x, y) => {
  const away = Math.abs(y - 5.5);
  return x > 0 && (x < 6 ? away < 2 : away < 11 - x) && 'w';
}).outline();

/** @type {(name: string, pictures: Picture[]) => [string, Picture][]} */
const frames = (name, pictures) => pictures.map((picture, index) => [`${name}-${index + 1}.png`, picture]);

/** @type {[string, Picture][]} */
export const SPRITES = [
  ...frames('idle', [hero([0, 0, 8, 0, 13, 0]), hero([-1, 0, 8, 0, 13, 0]), hero([0, 0, 8, 0, 13, 0], true)]),
  ...frames(
    'run',
    [
      [0, 1, 6, 1, 14, 0],
      [0, 2, 9, 1, 11, 0],
      [1, 1, 14, 2, 7, 1],
      [0, 2, 14, 0, 6, 1],
      [0, 1, 11, 0, 9, 1],
      [1, 2, 7, 1, 15, 2],
    ].map((pose) => hero(pose)),
  ),
  ...frames('jump', [hero([1, 0, 7, 0, 15, 3])]),
  ...frames('fall', [hero([1, 3, 6, 2, 14, 0])]),
  ...frames(
    'slime',
    [
      [7, 11],
      [8, 10],
      [9, 8],
    ].map(slime),
  ),
  ...frames('mushroom', [0, 4, -2].map(mushroom)),
  ...frames('flag', range(4).map(flag)),
  ...frames('dust', range(4).map(dust)),
  ...frames('lantern', ['sS', 'OyYw'].map(lantern)),
  [
    'coin.png',
    new Picture(12, 12)
      .ball([6, 6, 5], 'OyyY')
      .stamp(Picture.from('wo\n'.repeat(6)), 5, 3)
      .outline(),
  ],
  ['arrow.png', ARROW],
];
