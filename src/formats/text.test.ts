import { expect, test } from 'vitest';
import {
  parseAnimations,
  parseBitmapFont,
  parseParticles,
  parsePlist,
  parseSpriteSheet,
  parseTileMap,
} from './exports.js';
import { textOf } from './text.js';

const bytesOf = (text) => Uint8Array.from(Buffer.from(text, 'latin1'));
const plist = (body) => `<plist><dict>${body}</dict></plist>`;
/** "Мир" in Windows-1251, which the guess does not know. */
const NAME = '\xcc\xe8\xf0';
const CYRILLIC = { encoding: 'windows-1251' };

test('Windows-1252 has its quotes, dashes and euro sign in Node too', () => {
  const bytes = bytesOf('It\x92s \x80 5 \x96 \x93caf\xe9\x94');
  expect(textOf(bytes)).toBe('It’s € 5 – “café”');
  expect(textOf(bytes, { encoding: 'Latin1' })).toBe('It’s € 5 – “café”');
});

test('a byte order mark outranks the option, which outranks UTF-8 and an XML declaration', () => {
  expect(textOf(Buffer.from('\ufeffé'), CYRILLIC)).toBe('é');
  expect(textOf(Buffer.from('\ufeffé', 'utf16le'), CYRILLIC)).toBe('é');
  expect(textOf(Buffer.from('é'), CYRILLIC)).toBe('Г©');
  const declared = bytesOf(`<?xml version="1.0" encoding="ISO-8859-1"?><plist><string>${NAME}</string></plist>`);
  expect(parsePlist(declared)).toBe('Ìèð');
  expect(parsePlist(declared, 'a', CYRILLIC)).toBe('Мир');
});

test('nothing is guessed once an encoding is named', () => {
  expect(textOf(bytesOf('caf\xe9'), { encoding: 'utf-8' })).toBe('caf\ufffd');
  expect(textOf(Buffer.from('\xef\xbb\xbfcaf\xe9', 'latin1'))).toBe('caf\ufffd');
});

test('every parser takes an encoding', () => {
  const frames = `{"frames":{"${NAME}":{"frame":{"x":0,"y":0,"w":1,"h":1}}}}`;
  expect([...parseSpriteSheet(bytesOf(frames), 'a', CYRILLIC).frames.keys()]).toEqual(['Мир']);
  const animation = '<dict><key>delay</key><real>1</real><key>frames</key><array/></dict>';
  const animations = plist(`<key>animations</key><dict><key>${NAME}</key>${animation}</dict>`);
  expect([...parseAnimations(bytesOf(animations), 'a', CYRILLIC).animations.keys()]).toEqual(['Мир']);
  const effect = plist(`<key>maxParticles</key><real>1</real><key>textureFileName</key><string>${NAME}</string>`);
  expect(parseParticles(bytesOf(effect), 'a', CYRILLIC).textureFile).toBe('Мир');
  const font = `info face="${NAME}"\ncommon lineHeight=1 base=1\npage id=0 file="a.png"\nchar id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1`;
  expect(parseBitmapFont(bytesOf(font), 'a', CYRILLIC).face).toBe('Мир');
  const size = 'tilewidth="1" tileheight="1"';
  const map = `<map orientation="orthogonal" width="1" height="1" ${size}><tileset firstgid="1" source="${NAME}"/></map>`;
  const others = { Мир: bytesOf(`<tileset name="${NAME}" ${size}/>`) };
  expect(parseTileMap(bytesOf(map), 'a', (path) => others[path], CYRILLIC).tilesets[0].name).toBe('Мир');
});

test.each(['klingon', '', 'iso-2022-kr', null, 1252])('the encoding %j is a wrong argument', (encoding) => {
  for (const data of ['<plist/>', bytesOf('bplist00')]) {
    expect(() => parsePlist(data, 'a', { encoding })).toThrow(/^encoding must be the name of a text encoding.* but is/);
  }
  expect(() => textOf('', { encoding })).toThrow(/^encoding must be/);
});
