import {
  type Director,
  loadTexture,
  type Sound,
  SpriteFrame,
  soundFromSamples,
  type WidgetTheme,
} from 'cacao2d';

/** The sheet's pictures, row by row. Each has a cell of 128 pixels. */
const SHEET = [
  [
    'button',
    'buttonLit',
    'buttonDown',
    'buttonOff',
    'tab',
    'tabOn',
    'panel',
    'card',
  ],
  ['slot', 'slotLit', 'field', 'fieldLit', 'box', 'boxOn', 'radio', 'radioOn'],
  [
    'track',
    'fill',
    'thumb',
    'thumbLit',
    'barTrack',
    'barThumb',
    'dot',
    'dotOn',
  ],
  ['sword', 'shield', 'potion', 'gem', 'key', 'scroll', 'apple', 'ring'],
  ['coin', 'star', 'lock', 'arrow', 'options', 'toast', 'chosen'],
] as const;

export type PictureName = (typeof SHEET)[number][number];
export type Art = Readonly<Record<PictureName, SpriteFrame>>;

/** Pixels, for the pictures that are not 112 square. */
const SIZES: Partial<Record<PictureName, [number, number]>> = {
  box: [80, 80],
  boxOn: [80, 80],
  radio: [64, 64],
  radioOn: [64, 64],
  track: [64, 32],
  fill: [64, 32],
  thumb: [72, 72],
  thumbLit: [72, 72],
  barTrack: [24, 64],
  barThumb: [24, 64],
  dot: [32, 32],
  dotOn: [40, 40],
  coin: [56, 56],
  star: [48, 48],
  lock: [72, 72],
  arrow: [40, 28],
  options: [64, 64],
};

export const INK = 0x3b2213;
export const CREAM = 0xfff3d6;
/** Pixels at each edge of a 112-pixel picture that must not stretch. */
export const CORNERS = 44;

export async function loadArt(director: Director): Promise<Art> {
  const texture = await loadTexture(director, 'shop.png', { density: 2 });
  const frames = SHEET.flatMap((names, row) =>
    names.map((name, column) => {
      const [width, height] = SIZES[name] ?? [112, 112];
      const rect = { x: 128 * column + 8, y: 128 * row + 8, width, height };
      return [name, new SpriteFrame({ texture, rect })];
    }),
  );
  return Object.fromEntries(frames);
}

/** A short triangle wave that dies away. */
function blip(director: Director, hertz: number, seconds: number): Sound {
  const sampleRate = 22_050;
  const length = Math.round(seconds * sampleRate);
  const samples = Float32Array.from({ length }, (_, index) => {
    const phase = ((index * hertz) / sampleRate) % 1;
    return (Math.abs(4 * phase - 2) - 1) * 0.15 * (1 - index / length);
  });
  return soundFromSamples(director, { channels: [samples], sampleRate });
}

export function themeOf(director: Director, art: Art): Partial<WidgetTheme> {
  const insets = CORNERS;
  const ink = { textColor: INK };
  const pill = { left: 16, right: 16 };
  const bar = { top: 14, bottom: 14 };
  return {
    textColor: CREAM,
    focusColor: 0x2aa5ff,
    sounds: {
      press: blip(director, 520, 0.08),
      change: blip(director, 660, 0.06),
      focus: blip(director, 880, 0.02),
      close: blip(director, 330, 0.1),
    },
    skin: {
      button: {
        frame: art.button,
        insets,
        text: { textColor: 0xffffff, outline: { width: 2, color: 0x27541e } },
        contentOffset: { x: 0, y: 3 },
        hovered: { frame: art.buttonLit },
        pressed: { frame: art.buttonDown, contentOffset: { x: 0, y: -1 } },
        disabled: {
          frame: art.buttonOff,
          text: { textColor: 0xd8cec2, outline: { width: 2, color: 0x5b524b } },
        },
      },
      tab: {
        frame: art.tab,
        insets,
        text: { fontWeight: 'bold', textColor: 0xd9b98a },
        hovered: { text: { textColor: CREAM } },
        checked: { frame: art.tabOn, text: ink },
      },
      toggle: { frame: art.box, checked: { frame: art.boxOn } },
      radio: { frame: art.radio, checked: { frame: art.radioOn } },
      sliderTrack: { frame: art.track, insets: pill },
      sliderFill: { frame: art.fill, insets: pill },
      sliderThumb: {
        frame: art.thumb,
        hovered: { frame: art.thumbLit },
        pressed: { frame: art.thumbLit },
      },
      field: {
        frame: art.field,
        insets,
        text: ink,
        focused: { frame: art.fieldLit },
      },
      scrollTrack: { frame: art.barTrack, insets: bar },
      scrollThumb: { frame: art.barThumb, insets: bar },
      pageDot: { frame: art.dot, checked: { frame: art.dotOn } },
      dropDown: {
        frame: art.field,
        insets,
        text: ink,
        focused: { frame: art.fieldLit },
      },
      dropDownArrow: { frame: art.arrow },
      dropDownList: { frame: art.slotLit, insets },
      dropDownOption: { insets, checked: { frame: art.chosen, text: ink } },
      dialog: { frame: art.panel, insets },
      toast: { frame: art.toast, insets: 48 },
    },
  };
}
