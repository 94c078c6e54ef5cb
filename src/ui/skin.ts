// A game's own art and text styles for the widgets, as plain data.
import { checkChoice, checkColor, checkInsets, checkObject, checkPoint, checkShare } from '../base/checks.js';
import { frameFrom, type PictureOptions } from '../core/draw/sprite-frame.js';
import type { Insets, Point } from '../math/geometry.js';
import { NineSlice } from '../nodes/sprites/nine-slice.js';
import { checkTextStyle, DEFAULT_TEXT_STYLE, type TextStyle } from '../nodes/text/text-style.js';

/** The fields of a `Label` that a skin can set. */
export type SkinTextStyle = Partial<
  Pick<TextStyle, 'fontFamily' | 'fontSize' | 'fontWeight' | 'italic' | 'textColor' | 'outline' | 'shadow'>
>;

/** How one part of a widget looks in one state. With no `frame` or `texture`, the part keeps its plain shape. */
export interface SkinLook extends PictureOptions {
  /** Makes the picture a nine-slice, as in `NineSlice`. Default 0: all of the picture is stretched. */
  readonly insets?: number | Partial<Insets>;
  /** 0xRRGGBB, which tints the picture. */
  readonly color?: number;
  /** The picture's opacity, from 0 to 1. */
  readonly opacity?: number;
  readonly text?: SkinTextStyle;
  /** Points by which the text and the icon of a button, a tab, an option or a drop-down are moved. */
  readonly contentOffset?: Point;
}

/** The normal look, and for each other state what differs from it. Of two states that hold at once, the later here wins. */
export interface SkinLooks extends SkinLook {
  readonly focused?: SkinLook;
  readonly hovered?: SkinLook;
  readonly pressed?: SkinLook;
  readonly disabled?: SkinLook;
}

/** The looks of one part of a widget. */
export interface PartSkin extends SkinLooks {
  /** What differs while the part is switched on or chosen. It outranks the other states, and may have its own. */
  readonly checked?: SkinLooks;
}

/** The states that hold for a part of a widget. */
export type SkinStates = { readonly [State in 'focused' | 'hovered' | 'pressed' | 'disabled' | 'checked']?: boolean };

/** The art for each part of the widgets. A part that is null is plain, whatever the themes round it say. */
export interface WidgetSkin {
  readonly button?: PartSkin | null;
  /** The whole switch or check box, at its picture's size. */
  readonly toggle?: PartSkin | null;
  /** As high as its picture. Its `text` styles the slider's value. */
  readonly sliderTrack?: PartSkin | null;
  /** The track from its start to the thumb. */
  readonly sliderFill?: PartSkin | null;
  readonly sliderThumb?: PartSkin | null;
  /** The box of a `TextField`. */
  readonly field?: PartSkin | null;
  /** Draw a scroll bar's pictures upright. They are turned for a level bar. */
  readonly scrollTrack?: PartSkin | null;
  readonly scrollThumb?: PartSkin | null;
  /** One mark of a `PageView`'s indicator. The present page's is checked. */
  readonly pageDot?: PartSkin | null;
  /** The mark beside each text of a `RadioGroup`, at its picture's size. */
  readonly radio?: PartSkin | null;
  /** Each item of a `RadioGroup` that is shown as tabs. */
  readonly tab?: PartSkin | null;
  /** The box of a `DropDown`, which is checked while it is open. */
  readonly dropDown?: PartSkin | null;
  readonly dropDownArrow?: PartSkin | null;
  /** What lies behind the options of an open `DropDown`. */
  readonly dropDownList?: PartSkin | null;
  readonly dropDownOption?: PartSkin | null;
  readonly dialog?: PartSkin | null;
  readonly toast?: PartSkin | null;
}

const PARTS: readonly (keyof WidgetSkin)[] = [
  'button',
  'toggle',
  'sliderTrack',
  'sliderFill',
  'sliderThumb',
  'field',
  'scrollTrack',
  'scrollThumb',
  'pageDot',
  'radio',
  'tab',
  'dropDown',
  'dropDownArrow',
  'dropDownList',
  'dropDownOption',
  'dialog',
  'toast',
];
const STATES = ['focused', 'hovered', 'pressed', 'disabled'] as const;
const LOOK_FIELDS = ['texture', 'frame', 'insets', 'color', 'opacity', 'text', 'contentOffset'] as const;
const TEXT_FIELDS = ['fontFamily', 'fontSize', 'fontWeight', 'italic', 'textColor', 'outline', 'shadow'] as const;

/**
 * The look of a part in those states, for a widget of your own. Its picture, if it has one, is in `frame`.
 * A part that has no skin gives an empty look.
 */
export function lookOf(skin: PartSkin | null | undefined, states: SkinStates = {}): SkinLook {
  checkObject('states', states);
  const layersOf = (looks: SkinLooks | null | undefined): SkinLook[] =>
    looks ? [looks, ...STATES.flatMap((state) => (states[state] && looks[state]) || [])] : [];
  return [...layersOf(skin), ...layersOf(states.checked ? skin?.checked : null)].reduce<SkinLook>(
    (below, layer) => ({
      frame: layer.frame === undefined && layer.texture === undefined ? below.frame : frameFrom(layer),
      insets: layer.insets ?? below.insets,
      color: layer.color ?? below.color,
      opacity: layer.opacity ?? below.opacity,
      text: layer.text === undefined ? below.text : { ...below.text, ...layer.text },
      contentOffset: layer.contentOffset ?? below.contentOffset,
    }),
    {},
  );
}

/** @internal Whether the skin has a look of its own for a state, which then replaces the widget's plain sign of it. */
export function showsState(skin: PartSkin | null | undefined, state: (typeof STATES)[number]): boolean {
  return skin?.[state] !== undefined;
}

function entriesOf<T extends object>(name: string, given: T, keys: readonly string[]): [string, never][] {
  const entries = Object.entries(checkObject(name, given)).filter(([, value]) => value !== undefined);
  for (const [key] of entries) checkChoice(`each key of ${name}`, key, keys);
  return entries as [string, never][];
}

/** Puts the place in the skin before the message of a check that does not know it. */
function naming<T>(name: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    (error as Error).message = `${name}: ${(error as Error).message}`;
    throw error;
  }
}

function checkText(name: string, text: SkinTextStyle): SkinTextStyle {
  const entries = entriesOf(name, text, TEXT_FIELDS);
  const style = naming(name, () => checkTextStyle({ ...DEFAULT_TEXT_STYLE, ...Object.fromEntries(entries) }));
  return Object.freeze(Object.fromEntries(entries.map(([key]) => [key, style[key as keyof SkinTextStyle]])));
}

function checkLooks(name: string, looks: PartSkin, states: readonly string[]): PartSkin {
  const checkField = (key: string, value: never): unknown => {
    const check = {
      insets: checkInsets,
      color: checkColor,
      opacity: checkShare,
      text: checkText,
      contentOffset: checkPoint,
    }[key];
    if (check !== undefined) return check(`${name}.${key}`, value);
    return states.includes(key) ? checkLooks(`${name}.${key}`, value, key === 'checked' ? STATES : []) : value;
  };
  naming(name, () => frameFrom(checkObject('it', looks)));
  const entries = entriesOf(name, looks, [...LOOK_FIELDS, ...states]);
  return Object.freeze(Object.fromEntries(entries.map(([key, value]) => [key, checkField(key, value)])));
}

function checkPart(name: string, given: PartSkin): PartSkin {
  const part = checkLooks(name, given, [...STATES, 'checked']);
  // Insets that do not fit a state's picture must fail now, and not when the player first reaches that state.
  for (const checked of part.checked === undefined ? [false] : [false, true]) {
    for (const state of ['normal', ...STATES]) {
      const { frame, insets } = lookOf(part, { checked, [state]: true });
      if (frame && insets !== undefined) naming(name, () => new NineSlice({ frame, insets }));
    }
  }
  return part;
}

/** @internal Returns a frozen copy. */
export function checkSkin(name: string, skin: WidgetSkin): WidgetSkin {
  const parts = entriesOf(name, skin, PARTS);
  return Object.freeze(
    Object.fromEntries(parts.map(([key, part]) => [key, part === null ? null : checkPart(`${name}.${key}`, part)])),
  );
}
