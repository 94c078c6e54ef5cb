// A BMFont in text form. Small letters share the pictures of the capitals.
import { Picture, rowsOf } from './picture.js';

const STRIPS = {
  ABCDEFGHIJKLM: `
    .####. #####. .####. #####. ##### ##### .####. ##..## #### ...## ##..## ##... ##...##
    ##..## ##..## ##..## ##..## ##... ##... ##.... ##..## .##. ...## ##.##. ##... ###.###
    ##..## ##..## ##.... ##..## ##... ##... ##.... ##..## .##. ...## ####.. ##... #######
    ###### #####. ##.... ##..## ####. ####. ##.### ###### .##. ...## ###... ##... ##.#.##
    ##..## ##..## ##.... ##..## ##... ##... ##..## ##..## .##. ...## ####.. ##... ##...##
    ##..## ##..## ##..## ##..## ##... ##... ##..## ##..## .##. ##.## ##.##. ##... ##...##
    ##..## #####. .####. #####. ##### ##... .##### ##..## #### .###. ##..## ##### ##...##`,
  NOPQRSTUVWXYZ: `
    ##..## .####. #####. .####. #####. .##### ###### ##..## ##..## ##...## ##..## ##..## ######
    ###.## ##..## ##..## ##..## ##..## ##.... ..##.. ##..## ##..## ##...## ##..## ##..## ....##
    ###### ##..## ##..## ##..## ##..## ##.... ..##.. ##..## ##..## ##...## .####. ##..## ...##.
    ##.### ##..## #####. ##..## #####. .####. ..##.. ##..## ##..## ##.#.## ..##.. .####. ..##..
    ##..## ##..## ##.... ##..## ##.##. ....## ..##.. ##..## ##..## ####### .####. ..##.. .##...
    ##..## ##..## ##.... ##.##. ##..## ....## ..##.. ##..## .####. ###.### ##..## ..##.. ##....
    ##..## .####. ##.... .##.## ##..## #####. ..##.. .####. ..##.. ##...## ##..## ..##.. ######`,
  '0123456789': `
    .####. ..##.. .####. #####. ...### ###### .####. ###### .####. .####.
    ##..## .###.. ##..## ....## ..#### ##.... ##.... ....## ##..## ##..##
    ##..## ..##.. ....## ....## .##.## #####. ##.... ...##. ##..## ##..##
    ##..## ..##.. ..###. .####. ##..## ....## #####. ...##. .####. .#####
    ##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## ....##
    ##..## ..##.. ##.... ....## ....## ##..## ##..## ..##.. ##..## ....##
    .####. ###### ###### #####. ....## .####. .####. ..##.. .####. .####.`,
  '!?.,:/+-': `
    ## .####. .. .. .. ...## ...... ....
    ## ##..## .. .. ## ...## ..##.. ....
    ## ....## .. .. ## ..##. ..##.. ....
    ## ..###. .. .. .. .###. ###### ####
    ## ..##.. .. ## ## .##.. ..##.. ....
    .. ...... ## ## ## ##... ..##.. ....
    ## ..##.. ## #. .. ##... ...... ....`,
};
const CELL = { width: 10, height: 11 };
const KERNED = ['LT', 'LY'];

export function fontFiles() {
  const image = new Picture(13 * CELL.width, 4 * CELL.height);
  const chars = ['char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15'];
  for (const [line, [letters, strip]] of Object.entries(STRIPS).entries()) {
    for (const [place, letter] of [...letters].entries()) {
      const rows = rowsOf(strip).map((row) => row.split(' ')[place]);
      const face = new Picture(rows[0].length, 7, (x, y) => rows[y][x] === '#' && (y < 4 ? 'w' : 'W'));
      const shadow = new Picture(face.width, 7, (x, y) => rows[y][x] === '#' && 'k');
      const glyph = new Picture(face.width + 2, 10).stamp(shadow, 1, 2).stamp(face, 1, 1).outline();
      const [x, y] = [place * CELL.width, line * CELL.height];
      image.stamp(glyph, x, y);
      for (const each of new Set([letter, letter.toLowerCase()])) {
        const metrics = `width=${glyph.width} height=10 xoffset=0 yoffset=1 xadvance=${face.width + 1}`;
        chars.push(`char id=${each.charCodeAt(0)} x=${x} y=${y} ${metrics} page=0 chnl=15`);
      }
    }
  }
  const lines = [
    'info face="Grove" size=10 bold=1 italic=0 charset="" unicode=1 stretchH=100 smooth=0 aa=1 padding=0,0,0,0 spacing=1,1',
    `common lineHeight=12 base=9 scaleW=${image.width} scaleH=${image.height} pages=1 packed=0`,
    'page id=0 file="font.png"',
    `chars count=${chars.length}`,
    ...chars,
    `kernings count=${KERNED.length}`,
    ...KERNED.map((pair) => `kerning first=${pair.charCodeAt(0)} second=${pair.charCodeAt(1)} amount=-1`),
  ];
  return { 'font.png': image.png(), 'font.fnt': `${lines.join('\n')}\n` };
}
