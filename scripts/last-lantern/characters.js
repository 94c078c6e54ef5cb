// The hero, the owl and the creatures of the night. Each faces right, and stands at the origin.
import {
  box,
  centred,
  dot,
  glow,
  group,
  INK,
  inked,
  line,
  mirrored,
  oval,
  path,
  shadow,
  standing,
  stick,
} from './svg.js';

const FRAMES = 4;

/** It hangs from the origin. @type {(isLit?: boolean) => string} */
export const lantern = (isLit = true) =>
  [
    isLit ? glow(0, 13, 17, '#ffd873', 0.8) : '',
    line('M-3 4Q0 -3 3 4', INK, 1.6),
    path('M-6 7Q-9 13 -5 20H5Q9 13 6 7Z', isLit ? ['#fff6c2', '#ffb13d'] : ['#5d6486', '#3a3d5e'], inked(1.6)),
    isLit ? path('M0 9Q4 14 2.2 17Q0 19 -2.2 17Q-4 14 0 9Z', '#fff', '') : '',
    path('M-7 7.5L-3 3.5H3L7 7.5Z', '#8a4b2a', inked(1.6)),
    box(-5.5, 19.5, 11, 3, 1.5, '#8a4b2a', inked(1.6)),
  ].join('');

/** @type {(phase: number, stride: number) => string} */
export function hero(phase, stride) {
  const [swing, bounce] = [stride * Math.sin(phase), -2 * Math.abs(Math.cos(phase)) * stride + Math.sin(phase) * 0.6];
  const boot = (/** @type {number} */ side) =>
    oval(-3 + 5 * side + 5 * swing * side, -3 - Math.max(0, 3 * swing * side), 5.5, 3.8, '#6b3a22', inked());
  const body = [
    path(`M-12 -33Q${-20 - 3 * stride} -20 ${-19 - 3 * stride} -9Q-3 -2 13 -8Q14 -22 8 -33Z`, ['#f2603f', '#b82a3c']),
    line('M-15 -11Q-3 -6 10 -10', '#ffcf5a', 2),
    path('M-21 -44Q-23 -58 -27 -63Q-19 -66 -10 -63Q14 -66 16 -45Q17 -28 -2 -28Q-20 -28 -21 -44Z', [
      '#ff7d52',
      '#dc3a3f',
    ]),
    line('M-16 -56Q-10 -61 -2 -60', '#ffb08a', 2.2),
    oval(1.5, -43, 12, 11, ['#b9744a', '#e2a474'], inked()),
    path('M-10 -46Q-7 -55 2 -54Q11 -54 13 -46Q8 -48 5 -51Q0 -45 -10 -46Z', '#43231c', inked(1.4)),
    ...[-1.5, 8].flatMap((x) => [oval(x, -42, 1.9, 2.7, INK), dot(x + 0.6, -43, 0.8, '#fff')]),
    oval(-5.5, -38.5, 2.4, 1.5, '#f0675a', 'opacity=".7"'),
    line('M1.5 -37.5Q3.5 -35.8 5.5 -37.5', INK, 1.2),
    dot(0, -28, 2.6, '#ffcf5a', inked(1.4)),
    stick('M13 -8L19 -56Q21 -64 28 -60', '#a9683a', 2.2),
    dot(15.5, -22, 3.6, '#e2a474', inked(1.8)),
    group(`translate(28 -59) rotate(${10 * swing})`, lantern()),
  ];
  return shadow(-1, -1, 17) + boot(-1) + boot(1) + group(`translate(0 ${bounce})`, ...body);
}

/** @type {(x: number, y: number, size: number, color: string) => string} */
const eyes = (x, y, size, color) =>
  group(
    `translate(${x} ${y}) scale(${size})`,
    mirrored(path('M2 0L9 -3.5Q10 4 5.5 4Q2 4 2 0Z', color, inked(1 / size)), dot(5.2, 1.2, 1.3, INK)),
  );

/** @type {(phase: number) => string} */
function gloom(phase) {
  const squash = 0.08 * Math.sin(phase);
  const body = [
    path(
      'M-14 -4Q-17 -18 -11 -24L-12 -33L-4 -28Q1 -29 5 -28L13 -33L12 -23Q17 -16 14 -4Q11 1 7 -2Q3 2 0 -2Q-4 2 -7 -2Q-11 1 -14 -4Z',
      ['#9a6ee6', '#4b2c92'],
    ),
    line('M-10 -19Q-8 -24 -3 -25', '#c9adff', 2),
    eyes(2, -16, 0.95, '#fff38a'),
    path('M-1 -8.5L1 -6.5L2.5 -8.5L4 -6.5L6 -8.5', 'none', inked(1.2)),
  ];
  return shadow(0, 0, 15) + group(`rotate(${4 * Math.cos(phase)}) scale(${1 + squash} ${1 - squash})`, ...body);
}

/** @type {(phase: number) => string} */
function moth(phase) {
  const wing = group(
    `scale(${0.72 + 0.28 * Math.cos(phase)} 1) rotate(${-10 * Math.sin(phase)})`,
    path('M2 1Q16 0 15 9Q10 15 2 5Z', '#6fa8c9', inked(1.8)),
    path('M2 -2Q10 -16 22 -12Q23 2 2 3Z', ['#d5f4ff', '#7cc2e0'], inked(1.8)),
    dot(14, -6, 3.2, '#3d4f9e'),
    dot(14, -6, 1.3, '#fff'),
  );
  const body = [
    mirrored(wing, line('M1.5 -8Q3 -15 7 -16', INK, 1.5)),
    oval(0, 3, 4.2, 8, ['#8d86b8', '#4d4578'], inked(1.8)),
    dot(0, -5, 5.2, '#efe9ff', inked(1.8)),
    mirrored(dot(2.3, -5, 1.6, '#ff3d6e')),
  ];
  return shadow(0, 0, 10) + group(`translate(0 ${-22 + 2 * Math.sin(phase)})`, ...body);
}

/** @type {(phase: number) => string} */
function beetle(phase) {
  const legs = [-14, -3, 8].map((x, index) => {
    const step = 3.5 * Math.sin(phase + index * Math.PI);
    return stick(`M${x} -10L${x - 2 + step} -1`, '#3d3560', 2);
  });
  const body = [
    path('M17 -20Q27 -22 25 -35Q33 -24 25 -13Z', ['#fff3d0', '#d0a86c']),
    oval(15, -14, 10, 8.5, ['#4f4a80', '#2d2850'], inked()),
    path('M-23 -9Q-26 -35 -4 -35Q15 -35 13 -9Q-5 -4 -23 -9Z', ['#5fe0b8', '#1c7a78']),
    line('M-4 -35Q-10 -22 -8 -7', INK, 1.5),
    line('M-17 -24Q-15 -30 -10 -31', '#d2ffee', 2.4),
    ...[
      [-16, -15, 2.6],
      [2, -24, 3],
      [4, -13, 2.2],
    ].map(([x, y, radius]) => dot(x, y, radius, '#145a60')),
    path('M16 -18L23 -15Q21 -11 18 -12Q15 -13 16 -18Z', '#ffb03a', inked(1)),
  ];
  return shadow(0, 0, 24) + legs.join('') + group(`translate(0 ${Math.cos(2 * phase) * 0.8})`, ...body);
}

/** @type {(phase: number) => string} */
function toadstool(phase) {
  const body = [
    path('M-9 -3Q-11 -16 -7 -24H8Q12 -16 10 -3Q0 1 -9 -3Z', ['#c9b79e', '#fff1d8']),
    eyes(1.5, -13, 0.7, '#b6ff5e'),
    oval(2, -6.5, 2, 1.7, INK),
    path('M-21 -21Q-19 -43 0 -43Q19 -43 21 -21Q0 -15 -21 -21Z', ['#ff74b4', '#b0246e']),
    ...[
      [-10, -31, 4],
      [5, -36, 3],
      [12, -26, 3.4],
      [-1, -24, 2],
    ].map(([x, y, size]) => oval(x, y, size, size * 0.8, '#ffe6f2')),
  ];
  const feet = [-1, 1].map((side) =>
    oval(5 * side, -1.5 - Math.max(0, 2.5 * side * Math.sin(phase)), 4.4, 2.8, '#c9b79e', inked(1.8)),
  );
  return shadow(0, 0, 16) + feet.join('') + group(`rotate(${5 * Math.sin(phase)})`, ...body);
}

/** @type {(phase: number) => string} */
function hound(phase) {
  const legs = [-13, -8, 7, 12].map((x, index) =>
    stick(`M${x} -12L${x + 5 * Math.sin(phase + index * 1.9)} -2`, '#4a4f8f', 3),
  );
  const body = [
    path(`M-16 -20Q-27 -20 -28 ${-32 + 2 * Math.sin(phase)}Q-19 -31 -14 -25Z`, '#aab4f0'),
    path('M-18 -14Q-20 -27 -8 -27L-5 -32L-1 -27L3 -32L7 -26Q18 -22 14 -11Q-2 -6 -18 -14Z', ['#8d96e0', '#454a94']),
    path('M6 -27L7 -40L14 -33L19 -39L21 -29L30 -24Q30 -17 20 -16Q7 -15 6 -27Z', ['#b3bcf7', '#6369b8']),
    path('M14 -28L21 -25Q19 -22 16 -23Z', '#ff5252', inked(1)),
    path('M21 -17L23 -13L25 -17.5Z', '#fff', inked(1)),
    dot(29, -24, 1.8, INK),
  ];
  return shadow(0, 0, 21) + legs.join('') + group(`rotate(${3 * Math.cos(phase)} 0 -16)`, ...body);
}

/** @type {(phase: number) => string} */
export function queen(phase) {
  const wing = group(
    `scale(${0.82 + 0.18 * Math.cos(phase)} 1) rotate(${-6 * Math.sin(phase)})`,
    path('M6 6Q60 0 64 30Q62 48 46 48Q46 62 52 70Q30 62 28 44Q12 34 6 6Z', ['#7b4fd6', '#2f1c72'], inked(3)),
    dot(44, 28, 9, '#ff6fae', inked()),
    dot(44, 28, 3.5, '#ffe9a8'),
    path('M6 -10Q40 -72 100 -60Q104 -40 92 -28Q96 -12 78 -2Q50 14 6 8Z', ['#d9b6ff', '#7a46d8', '#45268f'], inked(3)),
    ...['M12 -4Q44 -40 88 -54', 'M12 0Q50 -14 86 -24', 'M14 3Q44 2 68 -2'].map((d) =>
      line(d, '#f0dcff', 1.4, 'opacity=".55"'),
    ),
    dot(62, -30, 17, '#2a1660', inked()),
    dot(62, -30, 12, ['#fff2a6', '#ff9d3c']),
    dot(66, -33, 9.5, '#2a1660'),
  );
  const body = [
    mirrored(wing),
    path('M-14 6Q-18 40 0 58Q18 40 14 6Z', ['#8d78c9', '#3d2c7a'], inked(3)),
    ...[22, 33, 43].map((y, index) =>
      line(`M${-13 + 3 * index} ${y}Q0 ${y + 6} ${13 - 3 * index} ${y}`, '#ffd76a', 2.4),
    ),
    path(
      'M-22 -14L-28 -2L-19 -1L-21 11L-11 7L-7 19L0 11L7 19L11 7L21 11L19 -1L28 -2L22 -14Z',
      ['#fff', '#cbb8f5'],
      inked(2.6),
    ),
    mirrored(
      stick('M9 -38Q18 -60 34 -64', '#efe4ff', 2),
      ...[0, 1, 2].map((step) => line(`M${16 + 5 * step} ${-52 - 4 * step}l8 3`, '#efe4ff', 2.2)),
    ),
    oval(0, -23, 18, 17, ['#f6eeff', '#b6a2e8'], inked(3)),
    eyes(0, -23, 1.55, '#ff3d6e'),
    line('M-3 -12Q0 -14 3 -12', INK, 1.6),
    path('M-12 -36L-15 -52L-6 -45L0 -57L6 -45L15 -52L12 -36Q0 -40 -12 -36Z', ['#fff2a6', '#f0a02c'], inked(2.4)),
    dot(0, -44, 2.4, '#ff3d6e'),
  ];
  return shadow(0, 0, 46) + group(`translate(0 ${-82 + 4 * Math.sin(phase)})`, ...body);
}

const OWL = [
  path(
    'M-46 62Q-58 6 -42 -26L-50 -60L-22 -44Q0 -52 22 -44L50 -60L42 -26Q58 6 46 62Z',
    ['#9b7b66', '#5a4040'],
    inked(3),
  ),
  path('M0 -22Q-14 -42 -32 -30Q-46 -14 -34 4Q-20 18 0 14Q20 18 34 4Q46 -14 32 -30Q14 -42 0 -22Z', [
    '#fff6e4',
    '#dcc5a4',
  ]),
  mirrored(
    dot(19, -12, 11, '#ffbe3c', inked()),
    dot(18, -11, 6, INK),
    dot(20.5, -14, 2.2, '#fff'),
    dot(19, -12, 15, 'none', 'stroke="#b9772c" stroke-width="2.4"'),
  ),
  line('M-4 -14Q0 -17 4 -14', '#b9772c', 2.4),
  path('M-6 -2Q0 -7 6 -2L0 11Z', '#f08a3c'),
  path('M-50 22Q0 42 50 22L48 46Q0 66 -48 46Z', ['#4fc2b0', '#237a80'], inked(3)),
  line('M-44 36Q0 55 44 36', '#ffe08a', 2.4, 'stroke-dasharray="1 7"'),
].join('');

/** @type {(name: string, size: [number, number, number], draw: (phase: number) => string) => import('./svg.js').Drawing[]} */
const cycle = (name, size, draw) =>
  Array.from({ length: FRAMES }, (_, frame) =>
    standing(`${name}-${frame}`, size, draw((2 * Math.PI * frame) / FRAMES)),
  );

/** A round picture of a speaker. @type {(name: string, sky: string[], figure: string) => import('./svg.js').Drawing} */
const portrait = (name, sky, figure) =>
  centred(
    `portrait-${name}`,
    128,
    128,
    dot(0, 0, 59, sky),
    `<g style="clip-path:circle(59px at 0 0) view-box">${figure}</g>`,
    dot(0, 0, 59, 'none', inked(8)),
    dot(0, 0, 59, 'none', 'stroke="#ffcf5a" stroke-width="4"'),
  );

export const CHARACTERS = [
  ...cycle('hero-walk', [92, 78, 7], (phase) => hero(phase, 1)),
  ...cycle('hero-idle', [92, 78, 7], (phase) => hero(phase, 0)),
  ...cycle('gloom', [38, 44, 6], gloom),
  ...cycle('moth', [50, 48, 4], moth),
  ...cycle('beetle', [62, 46, 8], beetle),
  ...cycle('toadstool', [50, 52, 6], toadstool),
  ...cycle('hound', [66, 50, 7], hound),
  ...cycle('queen', [212, 184, 15], queen),
  standing('hero-large', [276, 234, 21], group('scale(3)', hero(0, 0))),
  portrait('pip', ['#3b3f8c', '#e08a4c'], group('translate(0 94) scale(2.2)', hero(0, 0))),
  portrait('owl', ['#1f2f66', '#3f7a8c'], group('translate(0 10) scale(.92)', OWL)),
  portrait('queen', ['#16082e', '#8a2468'], group('translate(0 150) scale(1.35)', queen(0))),
];
