// The three places: their ground, what stands on it, and the picture of each on the map.
import { lantern } from './characters.js';
import {
  box,
  centred,
  dot,
  glow,
  group,
  INK,
  inked,
  line,
  oval,
  path,
  scatter,
  shadow,
  standing,
  stick,
} from './svg.js';

const TILE = 256;

/** Overlapping discs with one outline. @type {(discs: number[][], colors: string[]) => string} */
const foliage = (discs, [light, middle, dark]) =>
  [
    ...discs.map(([x, y, radius]) => dot(x, y, radius + 2.5, INK)),
    ...discs.map(([x, y, radius]) => dot(x, y, radius, dark)),
    ...discs.map(([x, y, radius]) => dot(x - radius * 0.06, y - radius * 0.16, radius * 0.82, [light, middle])),
    ...discs.map(([x, y, radius]) => line(`M${x - radius * 0.4} ${y - radius * 0.1}q4 5 8 0m4 6q4 5 8 0`, dark, 1.6)),
  ].join('');

/** @type {(x: number, y: number, colors: string[], size?: number) => string} */
export const pod = (x, y, colors, size = 1) =>
  group(
    `translate(${x} ${y}) scale(${size})`,
    path('M0 -10Q10 -3 0 12Q-10 -3 0 -10Z', colors, inked(1.6)),
    line('M0 -7V8', INK, 0.8, 'opacity=".45"'),
  );

const CROWN = [
  [0, -128, 32],
  [-34, -106, 28],
  [34, -108, 28],
  [-16, -88, 26],
  [18, -88, 25],
];
const TRUNK = 'M-16 1Q-7 -10 -8 -40L-20 -78H-8L0 -58L9 -78H20L8 -40Q7 -10 17 1Q0 6 -16 1Z';

const TREES = {
  grove:
    path(TRUNK, ['#6b4230', '#94603c'], inked(2.5)) +
    foliage(CROWN, ['#8fdc6a', '#3fa05a', '#24704e']) +
    pod(-12, -44, ['#ffd24a', '#f07f24']) +
    pod(12, -32, ['#f0564a', '#a02848']) +
    pod(38, -76, ['#ffd24a', '#f07f24']),
  marsh:
    path(TRUNK, ['#3f4458', '#66707a'], inked(2.5)) +
    [-54, -42, -29, 26, 40, 53]
      .map((x, index) => stick(`M${x} -98q${x / 9} 24 0 ${44 + 9 * (index % 3)}`, '#58b8a0', 5))
      .join('') +
    foliage(CROWN, ['#8ce6c6', '#3b9c94', '#22646e']),
  ridge:
    box(-8, -30, 16, 32, 4, ['#4a3040', '#7a5648'], inked(2.5)) +
    [
      [-22, 52, 62],
      [-58, 42, 58],
      [-94, 30, 62],
    ]
      .map(
        ([y, half, high]) =>
          path(
            `M${-half} ${y}Q${-half / 3} ${y - high / 2} 0 ${y - high}Q${half / 3} ${y - high / 2} ${half} ${y}Q0 ${y + 14} ${-half} ${y}Z`,
            ['#8a7ad0', '#3d3a86'],
            inked(2.5),
          ) + line(`M${-half + 9} ${y - 3}Q0 ${y + 8} ${half - 9} ${y - 3}`, '#e8ecff', 4),
      )
      .join(''),
};

/** @type {(colors: string[], cap: string) => string} */
const rock = (colors, cap) =>
  shadow(0, 0, 33) +
  path('M-28 0L-25 -22L-10 -38L13 -35L27 -17L29 0Q0 9 -28 0Z', colors, inked(2.5)) +
  path('M-23 -22L-9 -36L12 -33L19 -24Q8 -18 2 -23Q-10 -15 -23 -22Z', cap, '') +
  line('M6 -14L11 -6L8 1', INK, 1.4, 'opacity=".5"');

/** @type {(x: number, y: number, color: string) => string} */
const tuft = (x, y, color) => line(`M${x - 3} ${y}q-1 -4 -3 -6M${x} ${y}v-8M${x + 3} ${y}q1 -4 3 -6`, color, 1.7);

/** @type {(x: number, y: number, color: string) => string} */
const flower = (x, y, color) =>
  group(
    `translate(${x} ${y})`,
    ...[0, 1, 2, 3, 4].map((petal) => group(`rotate(${72 * petal})`, dot(0, -3.2, 2.4, color))),
    dot(0, 0, 1.8, '#ffd24a'),
  );

const PLACES = {
  grove: {
    ground: ['#4c9358', '#448750', '#58a05e', '#74bb6c'],
    sky: ['#1d2260', '#7a4a8c', '#f09a62'],
    rock: rock(['#a7a9c0', '#666a8c'], '#74c468'),
    patch: [
      [-26, 4, '#fff'],
      [-6, -9, '#ffb7d5'],
      [14, 8, '#fff'],
      [30, -5, '#c5d0ff'],
    ]
      .map(
        ([x, y, color]) => tuft(Number(x) + 6, Number(y) + 9, '#8bd27a') + flower(Number(x), Number(y), String(color)),
      )
      .join(''),
  },
  marsh: {
    ground: ['#3f7a74', '#376d6c', '#4a877a', '#6aa88a'],
    sky: ['#0f1c40', '#1f5a70', '#6ec6a8'],
    rock: rock(['#8794a6', '#4d5872'], '#58b8a0'),
    patch:
      path(
        'M-44 0Q-40 -20 -10 -18Q10 -24 32 -14Q50 -2 38 12Q10 24 -18 18Q-42 16 -44 0Z',
        ['#23466e', '#4586a8'],
        'stroke="#2b565c" stroke-width="3"',
      ) +
      line('M-26 -4h14M8 8h16', '#a8e0f0', 1.6, 'opacity=".6"') +
      oval(14, -6, 9, 5, '#7cd07a', inked(1.2)) +
      flower(14, -8, '#ffc4e0'),
  },
  ridge: {
    ground: ['#8189b8', '#777eb0', '#9099c4', '#bcc4e6'],
    sky: ['#120a30', '#4a1f70', '#d0508a'],
    rock: rock(['#8f86b0', '#524a7a'], '#eef1ff'),
    patch:
      path('M-42 6Q-30 -14 -6 -8Q14 -18 40 4Q10 18 -42 6Z', '#c9d0f0', '') +
      path('M-6 4L-10 -12L-3 -20L3 -10L2 4Z', ['#ffd0f4', '#c060d8'], inked(1.5)) +
      path('M3 5L7 -8L14 -11L14 -3L9 6Z', ['#d0f4ff', '#60a0e8'], inked(1.5)),
  },
};

/** Everything is drawn nine times, a tile apart, so that the edges meet. @type {(colors: string[]) => string} */
function ground([base, dark, light, blade]) {
  const between = scatter(3);
  const many = (/** @type {number} */ count, /** @type {(x: number, y: number, index: number) => string} */ draw) =>
    Array.from({ length: count }, (_, index) => draw(between(0, TILE), between(0, TILE), index)).join('');
  const marks =
    many(26, (x, y, index) => oval(x, y, between(14, 40), between(7, 16), index % 2 ? dark : light, 'opacity=".5"')) +
    many(20, (x, y, index) => tuft(x, y, index % 3 ? blade : dark)) +
    many(26, (x, y) => oval(x, y, between(1, 2.4), 1.1, blade, 'opacity=".6"'));
  const copies = [-TILE, 0, TILE].flatMap((x) => [-TILE, 0, TILE].map((y) => group(`translate(${x} ${y})`, marks)));
  return box(0, 0, TILE, TILE, 0, base) + copies.join('');
}

/** @type {(isLit: boolean) => string} */
const lamp = (isLit) =>
  shadow(0, 0, 17) +
  path('M-11 0L-7 -10H7L11 0Q0 4 -11 0Z', ['#a7a9c0', '#666a8c']) +
  stick('M0 -10V-76Q1 -88 15 -83', '#6b4a3a', 4) +
  group('translate(16 -82) scale(1.35)', lantern(isLit));

/** @type {(name: keyof typeof PLACES) => string} */
function view(name) {
  const { sky, ground: colors, rock: stone, patch } = PLACES[name];
  const between = scatter(name.charCodeAt(0));
  const at = (/** @type {number[]} */ [x, y, size], /** @type {string} */ figure) =>
    group(`translate(${x} ${y}) scale(${size})`, figure);
  const parts = [
    box(0, 0, 400, 170, 0, sky),
    ...Array.from({ length: 36 }, () =>
      dot(between(0, 400), between(0, 110), between(0.5, 1.3), '#fff', 'opacity=".8"'),
    ),
    glow(300, 52, 60, '#fff4d0', 0.5),
    dot(300, 52, 20, '#fff4d0'),
    path(
      name === 'ridge'
        ? 'M0 150L60 84L110 130L190 60L270 136L330 100L400 150V200H0Z'
        : 'M0 140Q80 100 170 136T400 122V200H0Z',
      sky[0],
      'opacity=".6"',
    ),
    path('M0 164Q200 140 400 166V240H0Z', [colors[0], sky[0]], ''),
    ...[
      [130, 162, 0.4],
      [268, 162, 0.46],
      [54, 206, 0.98],
      [350, 198, 0.84],
    ].map((place) => at(place, TREES[name])),
    at([284, 214, 0.6], stone),
    at([140, 212, 0.8], patch),
    glow(212, 150, 86, '#ffc860', 0.55),
    at([196, 204, 0.9], lamp(true)),
  ];
  return `<g style="clip-path:inset(0 round 14px) view-box"><svg width="400" height="240">${parts.join('')}</svg></g>`;
}

export const SCENERY = [
  .../** @type {(keyof typeof PLACES)[]} */ (Object.keys(PLACES)).flatMap((name) => [
    { name: `${name}-ground`, width: TILE, height: TILE, svg: ground(PLACES[name].ground) },
    { name: `${name}-view`, width: 400, height: 240, svg: view(name) },
    standing(`${name}-tree`, [136, 180, 14], shadow(0, 0, 44), TREES[name]),
    standing(`${name}-rock`, [70, 54, 12], PLACES[name].rock),
    centred(`${name}-patch`, 96, 50, PLACES[name].patch),
  ]),
  standing('lamp-dark', [80, 104, 6], lamp(false)),
  standing('lamp-lit', [80, 104, 6], lamp(true)),
  centred(
    'moon',
    220,
    220,
    glow(0, 0, 110, '#fff0c8', 0.5),
    dot(0, 0, 44, ['#fffbe8', '#ffe2a8']),
    dot(-14, -10, 8, '#f0d49c'),
    dot(15, 14, 6, '#f0d49c'),
    dot(14, -20, 4, '#f0d49c'),
  ),
];
