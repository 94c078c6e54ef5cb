// Thai, Lao and Khmer put no spaces between words, and Unicode leaves their line breaks to a dictionary, which differs from
// host to host. These patterns match only where a syllable is sure to start, so a line may break inside a word but not
// inside a syllable.

/** `clusters` matches two consonants that start a syllable together. */
function syllableStart(
  consonants: string,
  leadingVowels: string,
  vowels: string,
  tones: string,
  clusters: string,
): string {
  const beforeLeadingVowel = `(?<![${leadingVowels}])(?=[${leadingVowels}])`;
  const ownVowel = `(?=(?:${clusters}|[${consonants}])(?:[${tones}]|[${vowels}](?![\u0e4c\u0ecc])))`;
  // The consonant after a leading vowel, and the one after that, may both belong to that vowel.
  const isFree = `(?<![${leadingVowels}][${consonants}]?)(?<!(?=${clusters})[${consonants}])`;
  return `${beforeLeadingVowel}|${isFree}${ownVowel}`;
}

const THAI = /* @__PURE__ */ syllableStart(
  '\u0e01-\u0e2e',
  '\u0e40-\u0e44',
  '\u0e30-\u0e39\u0e47',
  '\u0e48-\u0e4b',
  '[กขคตปพผทบฟดจซศส][รลว]|ห[งญนมยรลว]|อย',
);
const LAO = /* @__PURE__ */ syllableStart(
  '\u0e81-\u0eae\u0edc-\u0edf',
  '\u0ec0-\u0ec4',
  '\u0eb0-\u0ebd\u0ecd',
  '\u0ec8-\u0ecb',
  '[ກຂຄງຈຊສຖທລ]ວ|ຫ[ງຍນມລວ]',
);
/** A consonant that is not subscript and has a vowel sign, after any subscript consonants of its own. */
const KHMER = '(?<!\u17d2)(?=[\u1780-\u17a2](?:\u17d2[\u1780-\u17a2]|[\u17c9\u17ca])*[\u17b6-\u17c8](?!\u17cd))';

const AFTER_OWN_SCRIPT = '(?<=[\u0e01-\u0e4e\u0e81-\u0ecd\u0edc-\u0edf\u1780-\u17d3])';
const SYLLABLE_START = /* @__PURE__ */ new RegExp(`${AFTER_OWN_SCRIPT}(?:${THAI}|${LAO}|${KHMER})`, 'g');

/** The offsets at which a syllable starts directly after another. */
export const syllableStarts = (text: string): number[] =>
  Array.from(text.matchAll(SYLLABLE_START), ({ index }) => index as number);
