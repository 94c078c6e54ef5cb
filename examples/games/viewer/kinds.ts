// Endings tell little: sheets, animations and particles all end in .plist.
import { type NamedBytes, parsePlist } from 'cacao2d';

/** The headings of the list, in its order. */
export const KINDS = {
  map: 'Maps',
  skeleton: 'Skeletons',
  sheet: 'Sprite sheets',
  animations: 'Animations',
  font: 'Fonts',
  particles: 'Particles',
  image: 'Images',
  damaged: 'Damaged',
};

export type Kind = keyof typeof KINDS;

const IMAGE =
  /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftypavif)/s;
const MARKS: readonly [Kind, RegExp][] = [
  ['skeleton', /^\W*\{\s*"skeleton"\s*:\s*\{/],
  ['font', /^BMF|^\W*info\s.*=|<font>\s*<info\s/],
  [
    'map',
    /<map\s[^>]*orientation=|^\W*\{.*"(infinite|nextobjectid|orientation)"\s*:/s,
  ],
  ['sheet', /^\W*\{.*"frames"\s*:.*"frame"\s*:/s],
];
const ENDINGS: readonly [Kind, RegExp][] = [
  ['map', /\.tm[xj]$/i],
  ['skeleton', /\.skel(\.bytes)?$/i],
  ['font', /\.fnt$/i],
  ['image', /\.(png|jpe?g|webp|gif|svg|pvr(\.ccz|\.gz)?)$/i],
  ['damaged', /\.plist$/i],
];
const PLIST_KEYS: readonly [Kind, string][] = [
  ['sheet', 'frames'],
  ['animations', 'animations'],
  ['particles', 'maxParticles'],
];

/** Null for a file that cannot be shown by itself, such as a tileset. */
export function kindOf({ name, bytes }: NamedBytes): Kind | null {
  const head = String.fromCharCode(...bytes.subarray(0, 4096));
  if (IMAGE.test(head)) return 'image';
  // Without its zeros, UTF-16 reads as plain text. A byte order mark goes too.
  const text = head.replace(/[^\t-~]/g, '');
  if (!/^bplist|<plist/.test(text)) {
    const marked = MARKS.find(([, mark]) => mark.test(text))?.[0];
    // If it is not what its ending promises, the loader will say why.
    return marked ?? ENDINGS.find(([, end]) => end.test(name))?.[0] ?? null;
  }
  try {
    const root = Object(parsePlist(bytes, name));
    return PLIST_KEYS.find(([, key]) => key in root)?.[0] ?? null;
  } catch {
    return 'damaged';
  }
}
