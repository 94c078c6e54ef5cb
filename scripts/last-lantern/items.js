// What flies, what is picked up, and the icons of weapons and charms.
import { pod } from './scenery.js';
import { box, centred, dot, glow, group, INK, inked, line, mirrored, oval, path, star, stick } from './svg.js';

const GOLD = ['#fff2a6', '#f0a02c'];
const FLAME = 'M2 -24Q6 -12 14 -4Q22 10 10 19Q0 24 -10 19Q-21 10 -13 -4Q-11 2 -7 3Q-9 -14 2 -24Z';
const CORE = 'M1 -2Q11 9 6 15Q0 20 -6 15Q-10 9 1 -2Z';
const BOLT = 'M6 -24L-15 4H-2L-7 24L15 -6H2Z';

const FIREFLY =
  glow(0, 6, 20, '#d6ff5e', 0.9) +
  mirrored(oval(8, -5, 8, 4.4, '#e6faff', `${inked(1.4)} transform="rotate(-25 8 -5)"`)) +
  oval(0, 5, 6, 8, ['#ffffd0', '#c4f030'], inked(1.6)) +
  dot(0, -5, 4.4, '#4a3a60', inked(1.6));

const ICONS = {
  spark: path(FLAME, ['#ffd24a', '#f2502f']) + path(CORE, '#fff6c2', ''),
  fireflies: group('scale(1.35) translate(0 -2)', FIREFLY),
  halo: glow(0, 0, 28, '#ffd873') + path(star(10, 23, 16), GOLD) + dot(0, 0, 11, '#fffbe0', inked(1.6)),
  bell:
    dot(0, 18, 5, '#b9772c', inked()) +
    dot(0, -20, 4, 'none', inked(2.6)) +
    path('M-20 15Q-13 9 -13 -3Q-12 -18 0 -18Q12 -18 13 -3Q13 9 20 15Z', ['#d8f6ff', '#58a8e0']) +
    line('M-7 -3Q-7 -11 -2 -12', '#fff', 2.4),
  storm: path(BOLT, ['#f4eaff', '#a878ff']),
  pod: group(
    'rotate(35)',
    line('M0 -16q0 -7 5 -8', INK, 2.4),
    pod(0, 2, ['#ffb03a', '#d8402c'], 1.9),
    group('translate(5 -24)', path(star(5, 6, 2.6), '#fff38a', '')),
  ),
  boots:
    path('M-14 -20H5V0Q21 3 21 14V19H-15Z', ['#c98448', '#7a4226']) +
    box(-17, -22, 25, 9, 3, '#fff1d8', inked()) +
    line('M-14 14H20', INK, 1.6),
  heart:
    path('M0 21Q-28 2 -20 -13Q-11 -25 0 -11Q11 -25 20 -13Q28 2 0 21Z', ['#ff8a9a', '#d8244e']) +
    line('M-15 -8Q-13 -14 -8 -13', '#ffe0e6', 2.6),
  oil:
    path('M-5 -16V-8Q-18 -2 -17 10Q-15 22 0 22Q15 22 17 10Q18 -2 5 -8V-16Z', ['#e6faff', '#ffb13d', '#e8641c']) +
    box(-7, -23, 14, 8, 2, '#a9683a', inked()) +
    line('M-11 9Q-11 2 -6 -1', '#fff', 2.4),
  hourglass:
    path('M-12 -18Q-13 -5 -3 0Q-13 5 -12 18H12Q13 5 3 0Q13 -5 12 -18Z', '#d8f6ff') +
    path('M-9 17Q0 4 9 17ZM-7 -9H7L0 -2Z', '#f0a02c', '') +
    box(-16, -23, 32, 6, 3, '#a9683a', inked()) +
    box(-16, 17, 32, 6, 3, '#a9683a', inked()),
  magnet:
    path('M-19 -18H-7V2Q-7 9 0 9Q7 9 7 2V-18H19V2Q19 21 0 21Q-19 21 -19 2Z', ['#ff7d6a', '#c82a3c']) +
    mirrored(box(7, -19, 12, 9, 1, '#eef1ff', inked())),
  lens:
    stick('M7 7L19 19', '#a9683a', 6) +
    dot(-5, -5, 16, GOLD, inked()) +
    dot(-5, -5, 11, ['#e6faff', '#6fc2f0'], inked(1.4)) +
    line('M-11 -6Q-10 -11 -5 -12', '#fff', 2.2),
  cocoa:
    line('M10 -2Q23 -3 21 7Q19 14 10 13', INK, 7) +
    line('M10 -2Q23 -3 21 7Q19 14 10 13', '#fff1d8', 3.4) +
    path('M-18 -8H13V12Q13 21 3 21H-8Q-18 21 -18 12Z', ['#fff', '#e0c9a8']) +
    oval(-2.5, -8, 15.5, 4.6, '#7a4226', inked()) +
    box(-17, 5, 29, 5, 0, '#f2603f') +
    line('M-8 -15q-3 -4 0 -8M3 -15q-3 -4 0 -8', '#fff', 2.2),
  coin:
    dot(0, 0, 20, GOLD, inked(2.6)) +
    dot(0, 0, 14, 'none', 'stroke="#c97a1c" stroke-width="2"') +
    group('rotate(30)', oval(0, 0, 6, 9.5, '#b9641c'), line('M0 -7Q-2 0 0 7', '#ffe08a', 1.6)),
  feather:
    path('M-14 14Q-18 -14 20 -22Q21 -8 12 0L6 0L8 5Q-2 15 -14 14Z', ['#ffe066', '#f2502f']) +
    line('M-20 21L10 -12', INK, 2),
  chest:
    box(-21, -4, 42, 23, 3, ['#b9743c', '#6b3a22'], inked()) +
    path('M-21 -2Q-22 -19 -8 -19H8Q22 -19 21 -2Z', ['#d8924c', '#94552c']) +
    mirrored(box(10, -18, 5, 37, 1, GOLD, inked(1.4))) +
    box(-4.5, -6, 9, 11, 2, GOLD, inked(1.6)),
  lock:
    line('M-9 -2V-10Q-9 -20 0 -20Q9 -20 9 -10V-2', INK, 8) +
    line('M-9 -2V-10Q-9 -20 0 -20Q9 -20 9 -10V-2', '#c5c9e0', 4) +
    box(-16, -4, 32, 25, 5, GOLD, inked()) +
    dot(0, 6, 3.4, INK) +
    line('M0 7V14', INK, 3),
  star: group('translate(0 2)', path(star(5, 24, 11.5), GOLD)),
  skull:
    path('M-18 0Q-20 -20 0 -20Q20 -20 18 0Q17 8 10 10V19H-10V10Q-17 8 -18 0Z', ['#fff', '#b6a2e8']) +
    mirrored(oval(8, -2, 4.8, 5.6, INK), line('M3.4 13V19', INK, 1.6)),
  pause: mirrored(box(4, -14, 9, 28, 3, '#fff3d6')),
};

/** @type {(name: string, size: number, colors: string[]) => import('./svg.js').Drawing} */
const ember = (name, size, colors) =>
  centred(
    name,
    4 * size,
    4 * size,
    glow(0, 0, 2 * size, colors[1], 0.55),
    path(`M0 ${-size}L${0.7 * size} 0L0 ${size}L${-0.7 * size} 0Z`, colors, inked(1.2)),
  );

export const ITEMS = [
  ...Object.entries(ICONS).map(([name, svg]) => centred(`icon-${name}`, 60, 60, svg)),
  ember('ember-small', 6, ['#e6fcff', '#38b6ff']),
  ember('ember-medium', 8, ['#f0ffd8', '#4ee06a']),
  ember('ember-large', 10, ['#ffffff', '#ffe27a']),
  centred(
    'spark',
    64,
    32,
    glow(14, 0, 16, '#ff9a2c'),
    path('M-30 0Q4 -9 16 -6Q24 0 16 6Q4 9 -30 0Z', '#ffb13d', 'opacity=".85"'),
    oval(12, 0, 8, 4, '#fffbe0'),
  ),
  centred('firefly', 44, 56, FIREFLY),
  centred('spore', 32, 32, glow(0, 0, 16, '#ff2d7a'), dot(0, 0, 7, '#ff2d7a', inked(1.6)), dot(0, 0, 3.6, '#ffe6f2')),
  centred('glow', 64, 64, glow(0, 0, 32, '#ffffff')),
  centred('twinkle', 24, 24, path(star(4, 11, 3), '#fff', '')),
  centred(
    'ring',
    200,
    200,
    ...[
      [84, 28, 0.08],
      [90, 16, 0.14],
      [94, 8, 0.3],
      [97, 3, 1],
    ].map(([radius, width, opacity]) =>
      dot(0, 0, radius, 'none', `stroke="#fff" stroke-width="${width}" opacity="${opacity}"`),
    ),
  ),
  centred(
    'bolt',
    64,
    256,
    ...[
      [14, '#8a5cff', 0.3],
      [7, '#c8a8ff', 0.8],
      [3, '#fff', 1],
    ].map(([width, color, opacity]) =>
      line('M6 -120L-14 -72L12 -54L-16 4L14 22L-8 78L8 88L0 120', String(color), Number(width), `opacity="${opacity}"`),
    ),
  ),
];
