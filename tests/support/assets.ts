// Small assets in every format.
import { mountFiles } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { gzipSync, strToU8 } from 'fflate';
import { PNG } from 'pngjs';

export const base64 = (bytes) => Buffer.from(bytes).toString('base64');
export const cellBytes = (cells) => new Uint8Array(Uint32Array.from(cells).buffer);

/** Unless `colorAt` says otherwise, each pixel's red and green are its x and y. */
export function png(width, height, colorAt = (x, y) => [x, y, 128, 255]) {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) image.data.set(colorAt(at % width, Math.floor(at / width)), at * 4);
  return new Uint8Array(PNG.sync.write(image));
}

function plistValue(value) {
  if (typeof value === 'boolean') return `<${value}/>`;
  if (typeof value === 'number') return `<real>${value}</real>`;
  if (typeof value === 'string') return `<string>${value}</string>`;
  if (Array.isArray(value)) return `<array>${value.map(plistValue).join('')}</array>`;
  const pairs = Object.entries(value).map(([key, each]) => `<key>${key}</key>${plistValue(each)}\n`);
  return `<dict>\n${pairs.join('')}</dict>`;
}

export const plist = (value) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">${plistValue(value)}</plist>`;

const frame3 = (x, more = {}) => ({
  textureRect: `{{${x},2},{4,3}}`,
  spriteSize: '{3,4}',
  textureRotated: true,
  spriteOffset: '{0.5,-1}',
  spriteSourceSize: '{6,8}',
  ...more,
});
export const SHEET = plist({
  frames: {
    run10: frame3(1, { aliases: ['ten'], anchor: '{0.25,1}' }),
    run2: frame3(6, { aliases: ['two'] }),
    cut: frame3(11, { vertices: '2 3 5 3 2 7', verticesUV: '11 2 15 2 11 5', triangles: '0 1 2' }),
  },
  metadata: { format: 3, textureFileName: 'art\\图 #1.png' },
});

const asepriteFrame = (x, duration) => ({ filename: `f${x}`, frame: { x, y: 0, w: 1, h: 1 }, duration });
export const ASEPRITE = JSON.stringify(
  {
    frames: [100, 200, 300, 400].map((duration, x) => asepriteFrame(x, duration)),
    meta: {
      image: 'tiles.png',
      frameTags: [
        { name: 'on', from: 0, to: 1, direction: 'forward', repeat: '3' },
        { name: 'back', from: 1, to: 3, direction: 'reverse' },
        { name: 'bounce', from: 0, to: 2, direction: 'pingpong' },
        { name: 'thrice', from: 0, to: 2, direction: 'pingpong_reverse', repeat: '3' },
      ],
    },
  },
  null,
  1,
);

export const ANIMATIONS = plist({
  animations: {
    run: {
      delayPerUnit: 0.25,
      loops: 2,
      restoreOriginalFrame: true,
      frames: [
        { spriteframe: 'run2', delayUnits: 2, notification: { foot: 'left' } },
        { spriteframe: 'ten', delayUnits: 1 },
      ],
    },
    lost: { delay: 0.1, frames: ['absent'] },
  },
  properties: { format: 2, spritesheets: ['res/sheet.plist'] },
});

const GLYPHS = [
  { id: 32, x: 0, y: 0, width: 0, height: 0, xoffset: 0, yoffset: 0, xadvance: 3, page: 0 },
  { id: 65, x: 0, y: 0, width: 4, height: 6, xoffset: 1, yoffset: 2, xadvance: 6, page: 0 },
  { id: 86, x: 4, y: 0, width: 4, height: 6, xoffset: -1, yoffset: 2, xadvance: 5, page: 0 },
  { id: 0x1f600, x: 8, y: 8, width: 8, height: 8, xoffset: 0, yoffset: 0, xadvance: 9, page: 1 },
];
const FONT_TAGS = [
  ['info', { face: 'Tiny Face', size: -8 }],
  ['common', { lineHeight: 10, base: 8, alphaChnl: 0 }],
  ['page', { id: 0, file: 'tiles.png' }],
  ['page', { id: 1, file: 'other.png' }],
  ...GLYPHS.map((glyph) => ['char', glyph]),
  ['kerning', { first: 65, second: 86, amount: -2 }],
];
const attributes = (fields, quote) =>
  Object.entries(fields)
    .map(([key, value]) => `${key}=${quote(value)}`)
    .join(' ');
export const FONT_TEXT = FONT_TAGS.map(
  ([tag, fields]) => `${tag} ${attributes(fields, JSON.stringify)} letter="""`,
).join('\n');
export const FONT_XML = `<font>\n${FONT_TAGS.map(([tag, fields]) => `<${tag} ${attributes(fields, (value) => `"${value}"`)} letter="<"/>`).join('\n')}</font>`;

const little = (size, ...numbers) =>
  numbers.flatMap((number) => Array.from({ length: size }, (_, at) => (number >> (8 * at)) & 255));
const block = (type, bytes) => [type, ...little(4, bytes.length), ...bytes];
export const FONT_BINARY = Uint8Array.from([
  ...strToU8('BMF\x03'),
  ...block(1, [...little(2, -8), ...new Array(12).fill(0), ...strToU8('Tiny Face\0')]),
  ...block(2, [...little(2, 10, 8, 16, 16, 2), 0, 0, 0, 0, 0]),
  ...block(3, [...strToU8('tiles.png\0other.png\0')]),
  ...block(
    4,
    GLYPHS.flatMap(({ id, page, ...metrics }) => [...little(4, id), ...little(2, ...Object.values(metrics)), page, 15]),
  ),
  ...block(5, [...little(4, 65, 86), ...little(2, -2)]),
]);

export const particlesFile = (more = {}) =>
  plist({
    maxParticles: 50,
    duration: -1,
    particleLifespan: 2,
    angle: 30,
    speed: 10,
    gravityx: 1,
    gravityy: -2,
    tangentialAcceleration: 3,
    startParticleSize: 8,
    finishParticleSize: -1,
    startColorRed: 1,
    startColorBlue: 0.2,
    startColorAlpha: 0.5,
    blendFuncSource: 770,
    blendFuncDestination: 1,
    textureFileName: 'absent.png',
    textureImageData: base64(gzipSync(png(3, 2))),
    ...more,
  });

/** Sixteen tiles of 4×4 pixels. */
export const TILESET = `<tileset name="ground" tilewidth="4" tileheight="4" columns="4">
 <image source="../tiles.png"/>
 <tile id="1" type="ice"><properties><property name="slip" type="float" value="0.5"/></properties></tile>
 <tile id="2"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="200"/></animation></tile>
</tileset>`;

export const TEMPLATE = `<template>
 <tileset firstgid="1" source="ground.tsx"/>
 <object name="coin" gid="2" width="4" height="4"><properties><property name="worth" type="int" value="1"/><property name="shiny" type="bool" value="true"/></properties></object>
</template>`;

export const TMX = `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="4" tileheight="4" backgroundcolor="#ff102030">
 <properties>
  <property name="__proto__" value="data"/>
  <property name="story">two
lines</property>
  <property name="boss" type="class"><properties><property name="hits" type="int" value="3"/></properties></property>
 </properties>
 <tileset firstgid="1" name="first" tilewidth="8" tileheight="8"><image source="other.png"/></tileset>
 <tileset firstgid="11" source="sets\\ground.tsx"/>
 <layer name="floor" width="3" height="2"><data encoding="csv">
11,12,0,
2147483659,13,1
</data></layer>
 <group name="far" offsetx="2" offsety="1" opacity="0.5" parallaxx="0.5">
  <imagelayer name="sky" repeatx="1" tintcolor="#ff0000"><image source="tiles.png"/></imagelayer>
 </group>
 <objectgroup name="things">
  <object id="1" name="wall" type="solid" x="1" y="2" width="4" height="2"/>
  <object id="2" name="ramp" x="4" y="8"><polygon points="0,0 4,0 4,-2.5"/></object>
  <object id="3" name="ball" x="0" y="0" width="2" height="2"><ellipse/></object>
  <object id="4" name="start" x="6" y="1"><point/></object>
  <object id="5" template="sets/coin.tx" x="8" y="4"><properties><property name="worth" type="int" value="5"/></properties></object>
  <object id="6" name="sign" x="0" y="0" width="12" height="8"><text wrap="1">&lt;b&gt;</text></object>
 </objectgroup>
</map>`;

/** The same map. */
export const TMJ = JSON.stringify(
  {
    type: 'map',
    orientation: 'orthogonal',
    width: 3,
    height: 2,
    tilewidth: 4,
    tileheight: 4,
    backgroundcolor: '#102030',
    properties: [
      { name: '__proto__', type: 'string', value: 'data' },
      { name: 'story', type: 'string', value: 'two\nlines' },
      { name: 'boss', type: 'class', value: { hits: 3 } },
    ],
    tilesets: [
      { firstgid: 1, name: 'first', tilewidth: 8, tileheight: 8, image: 'other.png' },
      { firstgid: 11, source: 'sets/ground.tsx' },
    ],
    layers: [
      { type: 'tilelayer', name: 'floor', width: 3, height: 2, data: [11, 12, 0, 2147483659, 13, 1] },
      {
        type: 'group',
        name: 'far',
        offsetx: 2,
        offsety: 1,
        opacity: 0.5,
        parallaxx: 0.5,
        layers: [{ type: 'imagelayer', name: 'sky', repeatx: true, tintcolor: '#ff0000', image: 'tiles.png' }],
      },
      {
        type: 'objectgroup',
        name: 'things',
        objects: [
          { id: 1, name: 'wall', type: 'solid', x: 1, y: 2, width: 4, height: 2 },
          {
            id: 2,
            name: 'ramp',
            x: 4,
            y: 8,
            polygon: [
              { x: 0, y: 0 },
              { x: 4, y: 0 },
              { x: 4, y: -2.5 },
            ],
          },
          { id: 3, name: 'ball', x: 0, y: 0, width: 2, height: 2, ellipse: true },
          { id: 4, name: 'start', x: 6, y: 1, point: true },
          { id: 5, template: 'sets/coin.tx', x: 8, y: 4, properties: [{ name: 'worth', type: 'int', value: 5 }] },
          { id: 6, name: 'sign', x: 0, y: 0, width: 12, height: 8, text: { text: '<b>', wrap: true } },
        ],
      },
    ],
  },
  null,
  1,
);

/** A map of one layer, on `tiles.png`. `head` and `data` are XML. */
export const smallMap = (head, data, tileset = 'tilewidth="4" tileheight="4"') =>
  `<map ${head}>\n<tileset firstgid="1" ${tileset}><image source="tiles.png"/></tileset>\n<layer name="floor">\n${data}</layer></map>`;

export const FILES = {
  'res/art/图 #1.png': png(16, 16),
  'res/tiles.png': png(16, 16),
  'res/other.png': png(16, 16, (x, y) => [x, y, 255, 255]),
  'res/sheet.plist': SHEET,
  'res/aseprite.json': ASEPRITE,
  'res/moves/run.plist': ANIMATIONS,
  'res/font.fnt': FONT_TEXT,
  'res/spark.plist': particlesFile(),
  'res/sets/ground.tsx': TILESET,
  'res/sets/coin.tx': TEMPLATE,
  'res/map.tmx': TMX,
};

export const asBytes = (data) => (typeof data === 'string' ? strToU8(data) : data);

/** A director, and the URLs in `res/` of `FILES` with those changes. Null takes a file away. */
export async function withFiles(changes = {}, options = {}) {
  const director = await startHeadless(options);
  const all = { ...FILES, ...Object.fromEntries(Object.entries(changes).map(([name, data]) => [`res/${name}`, data])) };
  const files = Object.entries(all).flatMap(([name, data]) => (data === null ? [] : { name, bytes: asBytes(data) }));
  const mounted = mountFiles(director, files);
  return { director, mounted, url: (name) => mounted.urlOf(`res/${name}`) };
}
