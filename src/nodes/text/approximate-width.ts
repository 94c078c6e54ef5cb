// Widths as a share of the font size.
const WIDE_EMS = 1;
const SPACE_EMS = 0.28;
const OTHER_EMS = 0.55;

/** Marks, joiners and skin tones, and whatever a joiner attaches to an emoji. */
const NO_WIDTH = /\u200d\p{Extended_Pictographic}|\p{M}|\p{Cf}|\p{Emoji_Modifier}/gu;
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{1f300}-\u{1faff}\u{20000}-\u{3ffff}]/u;

/** Estimates a text's width where there are no fonts: in Node, and for a label that has not run yet. */
export function approximateWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const character of text.replace(NO_WIDTH, '')) {
    ems += character === ' ' ? SPACE_EMS : WIDE.test(character) ? WIDE_EMS : OTHER_EMS;
  }
  return ems * fontSize;
}
