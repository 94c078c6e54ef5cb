import { asBytes, png } from './assets.js';

/** Makes a runtime's own packages stand for the ones that the kit and the tests import. */
export const ALIASES_4_3 = [{ find: /^@esotericsoftware\/spine-(core|webgl)$/, replacement: 'spine-$1-4.3' }];

/** A rig of 4.2 in the form of that version. Version 4.3 lists all constraints together, and has other transform constraints. */
export function inVersion(rig, version) {
  if (version === '4.2') return rig;
  const { ik = [], physics = [], transform, animations = {}, ...rest } = structuredClone(rig);
  const constraints = [
    ...ik.map((each) => ({ ...each, type: 'ik' })),
    ...physics.map((each) => ({ ...each, type: 'physics' })),
  ];
  for (const animation of Object.values(animations)) delete animation.transform;
  constraints.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return { ...rest, skeleton: { ...rest.skeleton, spine: '4.3.13' }, constraints, animations };
}

/** A binary skeleton with no bones, since an exported one ends in lists whose counts may all be 0. */
export const emptyBinary = (version) =>
  Uint8Array.from([...new Array(8).fill(7), version.length + 1, ...asBytes(version), ...new Array(48).fill(0)]);

const region = (path, more) => ({ path, width: 32, height: 32, ...more });
const keys = (name, ...pairs) => pairs.map(([time, value]) => ({ time, [name]: value }));
const PICTURES = {
  turned: region('turned', { width: 48, x: 24 }),
  faint: region('faint', { x: -20, y: 40 }),
  added: region('faint', { x: -50, y: -40, color: 'ff8040ff' }),
  multiplied: region('faint', { x: -10, y: -40 }),
  screened: region('faint', { x: 30, y: -40, color: '40ff80c0' }),
  tinted: region('ramp', { x: -60 }),
  frames: region('frame', { x: 30, y: 44, sequence: { count: 2 } }),
  // A weighted mesh with one edge on each bone.
  flag: {
    type: 'mesh',
    path: 'ramp',
    uvs: [0, 1, 1, 1, 1, 0, 0, 0],
    triangles: [0, 1, 2, 2, 3, 0],
    vertices: [1, 0, -8, 8, 1, 1, 1, 30, 8, 1, 1, 1, 30, 24, 1, 1, 0, -8, 24, 1],
  },
  window: { type: 'clipping', end: 'clipped', vertexCount: 3, vertices: [40, -70, 96, -60, 60, -10] },
  clipped: region('ramp', { x: 70, y: -44, width: 44, height: 44 }),
  box: { type: 'boundingbox', vertexCount: 4, vertices: [0, -8, 48, -8, 48, 8, 0, 8] },
};
const SLOT_SETTINGS = {
  turned: { bone: 'arm' },
  added: { blend: 'additive' },
  multiplied: { blend: 'multiply' },
  screened: { blend: 'screen' },
  tinted: { color: '2080ffff', dark: 'ffc000' },
  box: { bone: 'arm' },
};

/** A small rig with one of everything. Its arm turns a quarter anticlockwise in a second. */
export const RIG = {
  skeleton: { spine: '4.2.43' },
  bones: [
    { name: 'root' },
    { name: 'arm', parent: 'root', length: 48 },
    { name: 'hand', parent: 'arm', x: 48, scaleY: -2, shearY: 20 },
    { name: 'tail', parent: 'root', y: -40, length: 40, rotation: -90, skin: true },
  ],
  physics: [{ name: 'sway', bone: 'tail', skin: true, rotate: 1, inertia: 0.8, strength: 20, damping: 0.8 }],
  slots: Object.keys(PICTURES).map((name) => ({ name, bone: 'root', attachment: name, ...SLOT_SETTINGS[name] })),
  skins: [
    {
      name: 'default',
      attachments: Object.fromEntries(Object.entries(PICTURES).map(([name, each]) => [name, { [name]: each }])),
    },
    { name: 'green', attachments: { turned: { turned: region('frame1', { x: 24 }) } } },
    { name: 'tailed', bones: ['tail'], physics: ['sway'], attachments: {} },
  ],
  events: { beat: { int: 3, string: 'drum' } },
  animations: {
    swing: {
      bones: { arm: { rotate: keys('value', [0, 0], [1, 90]) } },
      slots: { faint: { alpha: keys('value', [0, 1], [1, 0]) } },
      attachments: { default: { frames: { frames: { sequence: keys('index', [0, 0], [0.4, 1]) } } } },
      events: [{ time: 0.25, name: 'beat', float: 1.5 }],
    },
    lift: { bones: { root: { translate: keys('y', [0, 20], [0.5, 20]) } } },
  },
};

/** Its first page has straight alpha, and its second is premultiplied. */
export const ATLAS = `straight.png
size: 64, 32
filter: Linear, Linear
turned
bounds: 2, 2, 24, 12
rotate: 90
ramp
bounds: 20, 2, 16, 16
frame1
bounds: 42, 2, 8, 8

pages/premultiplied.png
size: 32, 32
filter: Linear, Linear
pma: true
faint
bounds: 2, 2, 12, 12
offsets: 2, 1, 16, 16
frame2
bounds: 20, 20, 8, 8
`;

export const rigFiles = (version, changes = {}) =>
  Object.entries({
    'rig.json': JSON.stringify(inVersion(RIG, version), null, 1),
    'rig.atlas': ATLAS,
    'straight.png': png(64, 32, (x, y) =>
      x < 16 ? [250, 16 * x, 9 * y, 255] : x < 40 ? [10 * (x - 16), 12 * y, 60, 255] : [0, 255, 0, 255],
    ),
    'pages/premultiplied.png': png(32, 32, (x, y) => (y < 16 ? [128, 4 * x, 96, 128] : [0, 0, 255, 255])),
    ...changes,
  }).flatMap(([name, data]) => (data === null ? [] : { name, bytes: asBytes(data) }));
