// The skin of the menus. The pictures that are 64 square are nine-slices.
import { box, centred, dot, group, inked, line, path } from './svg.js';

/** @type {(name: string, face: string[], lip: string, depth?: number) => import('./svg.js').Drawing} */
const button = (name, face, lip, depth = 6) =>
  centred(
    name,
    64,
    64,
    box(-30, -24 - depth, 60, 54 + depth, 16, lip, inked(3)),
    box(-28.5, -22.5 - depth, 57, 51, 14.5, face),
    line(`M-22 ${-12 - depth}Q-21 ${-18 - depth} -15 ${-18.5 - depth}`, '#fff', 2.4, 'opacity=".55"'),
  );

/** @type {(name: string, fill: string[], edge: string) => import('./svg.js').Drawing} */
const plate = (name, fill, edge) =>
  centred(
    name,
    64,
    64,
    box(-30, -30, 60, 60, 16, fill, inked(3)),
    box(-27.5, -27.5, 55, 55, 13.5, 'none', `stroke="${edge}" stroke-width="2"`),
  );

const STUD = path('M0 -4L4 0L0 4L-4 0Z', '#ffcf5a', '');

export const WIDGETS = [
  button('button', ['#ffd964', '#f59a2c'], '#b3561c'),
  button('button-lit', ['#ffeb9a', '#ffb03e'], '#b3561c'),
  button('button-down', ['#f0b040', '#e88a24'], '#b3561c', 1),
  button('button-off', ['#6a668c', '#56527a'], '#3c3860'),
  button('quiet', ['#5b55a8', '#423c8a'], '#2a2562'),
  button('quiet-lit', ['#726bc4', '#524ba2'], '#2a2562'),
  button('quiet-down', ['#463f90', '#3a347c'], '#2a2562', 1),
  plate('card', ['#38327a', '#2c2766'], '#544da0'),
  plate('card-lit', ['#4a4296', '#38327a'], '#ffcf5a'),
  plate('well', ['#171238', '#1d1846'], '#2c2766'),
  centred(
    'panel',
    96,
    96,
    box(-45, -45, 90, 90, 20, ['#27215c', '#1c1746'], inked(4)),
    box(-42, -42, 84, 84, 17, 'none', 'stroke="#d89a3c" stroke-width="3"'),
    ...[-30, 30].flatMap((x) => [-30, 30].map((y) => group(`translate(${x} ${y})`, STUD))),
  ),
  centred('track', 40, 18, box(-19, -8, 38, 16, 8, '#120e2e', inked())),
  centred('fill', 40, 18, box(-19, -8, 38, 16, 8, ['#ffd964', '#f59a2c'], inked())),
  centred('thumb', 38, 38, dot(0, 0, 16, ['#fffbe8', '#e8c890'], inked(3))),
  centred('box', 40, 40, box(-17, -17, 34, 34, 9, '#120e2e', 'stroke="#544da0" stroke-width="3"')),
  centred(
    'box-on',
    40,
    40,
    box(-17, -17, 34, 34, 9, ['#ffd964', '#f59a2c'], inked(3)),
    line('M-8 0L-2 7L9 -7', '#4a2410', 4.5),
  ),
  centred('dot', 16, 16, dot(0, 0, 5, '#6a64ac', inked(1.5))),
  centred('dot-on', 20, 20, dot(0, 0, 7.5, '#ffcf5a', inked(1.5))),
  centred(
    'stick-base',
    132,
    132,
    dot(0, 0, 62, '#0a0618', 'opacity=".25"'),
    dot(0, 0, 62, 'none', 'stroke="#fff" stroke-width="3" opacity=".35"'),
  ),
  centred('stick-knob', 60, 60, dot(0, 0, 27, ['#fff', '#ffd98a'], 'opacity=".55"')),
];
