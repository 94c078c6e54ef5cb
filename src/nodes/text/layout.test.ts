import { Button, escapeRichText, Label, RichText, revealText, Sprite } from 'cacao2d';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankTexture, runningScene, steps, touch } from '../../../tests/support/game.js';
import { syllableStarts } from './syllables.js';

/** In Node, a Latin letter of this size is 11 points wide, a space 5.6, and a line 25 high. */
const label = (text, options) => new Label({ text, fontSize: 20, ...options });
const rich = (text, options) => new RichText({ text, fontSize: 20, icons: { coin: blankTexture(8, 4) }, ...options });
const drawn = (node) => node.$layout.placed.runs.map(({ text }) => text);

describe('line breaking', () => {
  test.each([
    ['this and/or that', 100, ['this and/', 'or that']],
    ['costs $1,234.50 now', 105, ['costs', '$1,234.50', 'now']],
    ['a 10\u00a0km walk', 60, ['a', '10\u00a0km', 'walk']],
    ['Il dit « oui » !', 90, ['Il dit', '« oui » !']],
    ['「はい」と言った。', 85, ['「はい」', 'と言っ', 'た。']],
    ['안녕하세요 여러분', 150, ['안녕하세요', '여러분']],
    ['새 물약(소)을 50%를', 110, ['새', '물약(소)을', '50%를']],
  ])('%s wraps by Unicode’s rules', (text, maxWidth, lines) => {
    expect(label(text, { maxWidth }).lines).toEqual(lines);
  });

  test.each([
    ['a 10-20 b', 50, ['a', '10-', '20', 'b', 'a 10-', 'a 10-20', '20 b'], ['a 10-', '20 b'], ['a', '10-20', 'b']],
    ['a and/or', 60, ['a', 'and/or'], ['a', 'and/or'], ['a and/', 'or']],
  ])('%s wraps in a replay as it did when it was recorded', (text, maxWidth, measuredByFirstRelease, first, later) => {
    const wrapped = (measureText) => {
      const node = Object.assign(label(text, { maxWidth }), { $measureText: measureText });
      node.$fit();
      return node.lines;
    };
    const replayed = (recorded) => wrapped((part) => (recorded.includes(part) ? 10 * part.length : undefined));
    const measuredNow = [];
    expect(wrapped((part) => measuredNow.push(part) && 10 * part.length)).toEqual(later);
    expect([replayed([text, ...measuredByFirstRelease]), replayed(measuredNow)]).toEqual([first, later]);
  });

  // The syllables are model-labelled.
  test.each([
    'วัน|นี้|เรา|จะ|ไป|เล่น|เกม|ที่|โรง|เรียน|แล้ว|ไป|กิน|ข้าว|เย็น',
    'ความ|รัก|ของ|หญิง|สาว|อยู่|ใกล้|กว่า|เปล่า|หลาย|ครั้ง',
    'ยิน|ดี|ต้อน|รับ|เส้น|ทาง|เหนือ|ต้อง|ผ่าน|ตะ|เกียง|จันทร์|สิทธิ์|มาก',
    'ສະ|ບາຍ|ດີ|ເຈົ້າ|ໄປ|ໃສ|ຫວານ|ຫຼາຍ',
    'ខ្ញុំ|ស្រ|ឡាញ់|ភា|សា|ខ្មែរ',
  ])('%s breaks only between syllables', (marked) => {
    const syllables = marked.split('|');
    const allowed = syllables.map((_, index) => syllables.slice(0, index).join('').length);
    const found = syllableStarts(syllables.join(''));
    expect(found.filter((offset) => !allowed.includes(offset))).toEqual([]);
    expect(found.length).toBeGreaterThanOrEqual(syllables.length / 2);
  });

  test('no text is lost, and no line is too wide unless it is one character', () => {
    const parts = fc.constantFrom('a', 'word', ' ', '-', '\n', '中', '。', 'ภา', 'سلام', '👨‍👩‍👧', '(', '1.5', 'é');
    const check = (pieces, maxWidth) => {
      const text = pieces.join('');
      const { lines } = label(text, { maxWidth });
      expect(lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(lines.filter((line) => label(line.trim()).width > maxWidth)).toEqual([]);
      expect(rich(escapeRichText(text), { maxWidth }).lines).toEqual(lines);
    };
    fc.assert(fc.property(fc.array(parts, { maxLength: 30 }), fc.integer({ min: 25, max: 200 }), check), { seed: 1 });
  });
});

describe('fitting', () => {
  test('letterSpacing goes between characters, and not inside joined words', () => {
    const gaps = (text) => label(text, { letterSpacing: 4 }).width - label(text).width;
    expect(['GAME', 'e\u0301👨‍👩‍👧', 'سلام', 'سلام عليكم', ''].map(gaps)).toEqual(
      [12, 4, 0, 8, 0].map((gap) => expect.closeTo(gap)),
    );
  });

  test('an ellipsis ends a single line, or the last line that fits the height', () => {
    const text = 'one two three four five';
    expect(label(text, { maxWidth: 95, overflow: 'ellipsis' }).lines).toEqual(['one two…']);
    expect(label(text, { width: 95, height: 60, overflow: 'ellipsis' }).lines).toEqual(['one two', 'three…']);
    expect(label('one', { maxWidth: 95, overflow: 'ellipsis' }).lines).toEqual(['one']);
    expect(drawn(label('שלום עולם גדול', { maxWidth: 70, overflow: 'ellipsis' }))).toEqual(['…', 'שלום']);
  });

  test('spaces and blank lines that do not fit bring no ellipsis', () => {
    const lines = (text) => label(text, { width: 40, height: 30, overflow: 'ellipsis' }).lines;
    expect(['ab\n', 'ab\n \n', 'ab\n\nc'].map(lines)).toEqual([['ab'], ['ab'], ['ab…']]);
    expect(label('abc    ', { maxWidth: 40, overflow: 'ellipsis' }).lines).toEqual(['abc']);
  });

  test('shrinking finds about the largest size at which no word is cut', () => {
    const single = label('abcdefghij', { maxWidth: 55, overflow: 'shrink' });
    expect([single.lines, single.width, single.height]).toEqual([
      ['abcdefghij'],
      expect.closeTo(55, -0.5),
      expect.closeTo(12.5, 0),
    ]);
    const boxed = label('extraordinary long words', { width: 100, height: 40, overflow: 'shrink' });
    expect([boxed.lines, boxed.$layout.fitted.scale]).toEqual([
      ['extraordinary', 'long words'],
      expect.closeTo(100 / 143, 1),
    ]);
    expect(label('ok', { width: 100, height: 40, overflow: 'shrink' }).$layout.fitted.scale).toBe(1);
  });

  test.each(['shrink', 'ellipsis'])('with %s, a button keeps its text inside its width', (overflow) => {
    const { director, scene } = runningScene();
    const button = scene.addChild(new Button({ text: 'Einstellungen zurücksetzen', width: 160, overflow }));
    steps(director, 1);
    const face = button.$state.firstChild;
    const text = [
      face,
      ...(function* all(state) {
        for (let child = state.firstChild; child; child = child.next) yield* [child, ...all(child)];
      })(face),
    ].find(({ node }) => node instanceof Label).node;
    expect([text.width > 100, text.width < 140, text.lines.length]).toEqual([true, true, 1]);
  });

  test('`start` and `end` follow each paragraph', () => {
    const lefts = (align) => label('ab\nאב', { width: 100, align }).$layout.fitted.lines.map(({ x }) => x);
    expect(['start', 'end', 'left'].map(lefts)).toEqual([
      [0, 78],
      [78, 0],
      [0, 0],
    ]);
  });

  test('revealText counts characters as a reader does, and moves nothing', () => {
    const { director, scene } = runningScene();
    const node = scene.addChild(rich('[b]a👨‍👩‍👧[/b][icon=coin]e\u0301'));
    const { width } = node;
    node.runAction(revealText(1));
    const seen = new Set(Array.from({ length: 62 }, () => steps(director, 1) ?? `${node.reveal} ${node.width}`));
    expect([...seen]).toEqual([0, 1, 2, 3, Number.POSITIVE_INFINITY].map((count) => `${count} ${width}`));
    expect(() => scene.addChild(new Sprite()).runAction(revealText(1))).toThrow('must be a Label, a RichText or');
  });
});

describe('RichText', () => {
  test('markup and spans say the same', () => {
    const node = rich(
      'a[b]b[color=#f00][size=30]c[/size][icon=coin][/color][/b][[d] [outline=2 #00ff00][u][i]e[/i][/u][/outline]',
    );
    expect(node.spans).toEqual([
      { text: 'a' },
      { text: 'b', fontWeight: 'bold' },
      { text: 'c', fontWeight: 'bold', color: 0xff0000, fontSize: 30 },
      { icon: 'coin', fontWeight: 'bold', color: 0xff0000 },
      { text: '[d] ' },
      { text: 'e', outline: { width: 2, color: 0x00ff00 }, underline: true, italic: true },
    ]);
    expect([node.plainText, node.height]).toEqual(['abc[d] e', 37.5]);
    expect(rich(undefined, { spans: node.spans }).width).toBe(node.width);
    expect(rich('[icon=coin]').width).toBe(40);
  });

  test.each([
    ['ok\nab[b]c', 'line 2, column 3: this tag has no [/b]'],
    ['[b][i]x[/b][/i]', 'column 8: [/b] comes where [/i] is due'],
    ['x[/b]', 'column 2: [/b] closes nothing'],
    ['😀[color=red]x[/color]', 'column 2: [color=red] must be written like [color=#ff8000]'],
    ['[size=0]x[/size]', 'must be written like [size=32]'],
    ['[GM] Ana', 'column 1: [GM] is no tag'],
    ['a [ b', 'column 3: this [ has no ]'],
    ['[icon=gem]', '[icon=gem] is not in icons, which has coin'],
    ['[constructor]', 'is no tag'],
  ])('%j is refused with its place, and changes nothing', (text, message) => {
    const node = rich('fine');
    expect(() => Object.assign(node, { text })).toThrow(message);
    expect([node.text, node.lines]).toEqual(['fine', ['fine']]);
  });

  test('a blank line is as high as the text round it', () => {
    expect(['[size=8]a\n\nb[/size]', '[size=8]a[/size]\n\n'].map((text) => rich(text).height)).toEqual([30, 60]);
  });

  test('spans are checked by name, and copied', () => {
    expect(() => rich(undefined, { spans: [{ text: 'a', color: 'red' }] })).toThrow('spans[0].color must be');
    const outline = { width: 2 };
    const node = rich(undefined, { spans: [{ text: 'a', outline }] });
    outline.width = -1;
    node.fontSize = 30;
    expect(node.spans).toEqual([{ text: 'a', outline: { width: 2 } }]);
  });

  test('an isolated name leaves the direction of its sentence alone', () => {
    expect(drawn(rich('\u2068דן\u2069: 3 coins'))).toEqual(['\u2068', 'דן', '\u2069: 3 coins']);
  });

  test('escaped text stays text between any tags', () => {
    const name = fc
      .array(fc.constantFrom('[', ']', '[b]', '[/b]', '[[', '/', 'a', '=', '\n'))
      .map((parts) => parts.join(''));
    const check = (text) => {
      expect(rich(`[u]${escapeRichText(text)}[/u]![i]${escapeRichText(text)}[/i]`).plainText).toBe(`${text}!${text}`);
    };
    fc.assert(fc.property(name, check), { seed: 1 });
  });

  test('a tag neither offers a break nor changes the order of directions', () => {
    expect(rich('aa b[b]b[/b]b', { maxWidth: 55 }).lines).toEqual(['aa', 'bbb']);
    expect(drawn(rich('إلى [b]Dark[/b] [i]Forest[/i] الآن'))).toEqual([' الآن', 'Dark', ' ', 'Forest', 'إلى ']);
    expect(drawn(label('אב 12 😀 גד cd!'))).toEqual(['!', 'cd', ' 😀 גד ', '12', 'אב ']);
  });

  test('a link that overflows the box hears its taps', () => {
    const { director, scene } = runningScene();
    const heard = [];
    const onLink = (link) => heard.push(link);
    scene.addChild(rich('a\n[link=shop]bbbb[/link]', { x: 100, y: 100, height: 25, onLink }));
    for (const phase of ['began', 'ended']) touch(director, phase, [100, 75]);
    expect(heard).toEqual(['shop']);
  });

  test('a link hears its taps once it is shown, and other taps go through', () => {
    const { director, scene } = runningScene();
    const heard = [];
    scene.on('tap', () => heard.push('scene'));
    const node = scene.addChild(
      rich('aaaa[link=shop]bbbb[/link]', { x: 100, y: 100, reveal: 4, onLink: (link) => heard.push(link) }),
    );
    const tap = (x) => ['began', 'ended'].map((phase) => touch(director, phase, [x, 100]));
    tap(120);
    node.reveal = 8;
    tap(120);
    tap(80);
    expect(heard).toEqual(['scene', 'shop', 'scene']);
  });
});
