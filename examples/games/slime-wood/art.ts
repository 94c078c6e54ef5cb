import { type Texture, textureFromPixels } from 'cacao2d';

/** By the letter that stands for the colour. A dot is clear. */
const PALETTE: Record<string, number> = {
  k: 0x1d2b34,
  g: 0x5fa04e,
  h: 0x6db35a,
  m: 0x539145,
  y: 0xffe27a,
  d: 0x24593a,
  e: 0x2f7a48,
  l: 0x4c9c55,
  b: 0x6b4226,
  s: 0xffd2a6,
  r: 0xd9453b,
  n: 0x3b5dc9,
  w: 0xffffff,
  p: 0xa35ccf,
  q: 0xd19af0,
};

function paint(picture: string): Texture {
  const rows = picture.trim().split(/\s+/);
  const data = [...rows.join('')].flatMap((letter) => {
    const color = PALETTE[letter];
    return color === undefined
      ? [0, 0, 0, 0]
      : [color >> 16, (color >> 8) & 255, color & 255, 255];
  });
  return textureFromPixels({
    width: rows[0].length,
    height: rows.length,
    data,
  });
}

export const GRASS = paint(`
  gggggggggggggggggggggggg
  ggghgggggggggggggggggggg
  gghghgggggggggggggmgmggg
  gggggggggggggggggggmgggg
  gggggggggggggggggggggggg
  gggggggggggmgggggggggggg
  gggggggggggggggggggggggg
  gggggggggggggggghggggggg
  gggggmgmggggggghghgggggg
  ggggggmggggggggggggggggg
  gggggggggggggggggggggggg
  gggggggggggggggggggggghg
  gggggggggggghggggggggggg
  gmgggggggggggggggggggggg`);

export const FLOWER = paint(`
  .w.
  wyw
  .w.
  .e.`);

export const TREE = paint(`
  ......kkkk......
  ....kklllekk....
  ...klllleeeek...
  ..kllllleeeeek..
  .kellleeeeleedk.
  .keeleeeelleedk.
  keeeeeeeeeeeeddk
  keeeeelleeeedddk
  kdeeeeleeeeddddk
  kddeeeeeeedddddk
  .kdddeeeddddddk.
  ..kddddddddddk..
  ...kkddddddkk...
  .....kkbbkk.....
  ......kbbk......
  ......kbbk......
  ....mkbbbbkm....
  ...mmmkkkkmmm...`);

export const HERO = paint(`
  ...kkk...
  ..krrrk..
  .krrrrrkk
  .kkkkkkkk
  .kssksk..
  .kssssk..
  .knnnnk..
  ksnnnnsk.
  .knnnnk..
  .kbkkbk..
  .kk..kk..`);

export const SLIME = paint(`
  ..kkkkk..
  .kqqpppk.
  kqqpppppk
  kppwkpwkk
  kpppppppk
  kpppppppk
  .kkkkkkk.`);
