import { FormatError } from 'cacao2d';
import { createChart, findChartAudio, parseCharts, writeChart } from 'cacao2d/rhythm';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LLPRACTICE, OSU, SIF, SIFTRAIN, SM, SSC, VERSION_1 } from '../../../tests/support/charts.js';
import { mutationsOf } from '../../../tests/support/mutations.js';

const SAMPLES = { SIF, SIFTRAIN, LLPRACTICE, OSU, SM, SSC, VERSION_1 };
const brief = ({ notes }) => notes.map(({ time, lane, endTime }) => [time, lane, ...(endTime ? [endTime] : [])]);
const zip = (files, level = 6) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]),
    ),
    { level },
  );
const reasons = ({ dropped }) => Object.fromEntries(dropped.map(({ reason, count }) => [reason, count]));

describe('formats', () => {
  test('SIF, bare or in either wrapper', () => {
    const [chart] = parseCharts(SIF, 'songs/Live_01.json');
    expect(chart).toMatchObject({ title: 'Live_01', format: 'sif', lanes: 9, duration: 4.25 });
    expect(chart.notes).toEqual([
      { time: 1, lane: 0, star: true, sameTime: true },
      { time: 1.0005, lane: 4, token: true, sameTime: true },
      { time: 2, lane: 8, endTime: 2.5 },
      { time: 3, lane: 6, swing: 'left' },
      { time: 3.25, lane: 5, endTime: 4.25, swing: 'left' },
    ]);
    for (const wrapped of [
      `{"response_data":{"live_info":[{"notes_list":${SIF}}]}}`,
      `{"live_list":[{"live_info":{"notes_list":${SIF}}}]}`,
    ]) {
      expect(parseCharts(wrapped)[0].notes).toEqual(chart.notes);
    }
  });

  test('SIFTrain, whose bit 32 is no swing, and whose music may have no quotes', () => {
    const [chart] = parseCharts(SIFTRAIN, 'cocoa_Hard.rs');
    expect(chart).toMatchObject({ title: 'ココアの歌', difficulty: 'Hard', approachTime: 1.3, audioFile: 'cocoa' });
    expect(chart.notes).toEqual([
      { time: 1, lane: 0, star: true },
      { time: 2, lane: 8, endTime: 2.5 },
    ]);
    expect(parseCharts(SIFTRAIN.replace('{', '{"music_file": my song.mp3,'))[0].audioFile).toBe('my song.mp3');
  });

  test('LLPractice', () => {
    expect(brief(parseCharts(LLPRACTICE)[0])).toEqual([
      [1, 0],
      [2, 2, 2.5],
    ]);
  });

  test('osu!mania, with a slider, and 24 ms more before version 5', () => {
    const [chart] = parseCharts(OSU);
    expect(chart).toMatchObject({ title: 'ココアの歌: Part 1', difficulty: 'Warm', audioFile: 'Song.MP3', lanes: 4 });
    expect(brief(chart)).toEqual([
      [1, 0],
      [2, 3, 2.5],
      [3, 1, 3.5],
    ]);
    expect(parseCharts(OSU.replace('v14', 'v4'))[0].notes[0].time).toBe(1.024);
  });

  test('StepMania: a note comes before a stop and after a delay, and a chart’s own timing replaces the song’s', () => {
    const [chart] = parseCharts(SM);
    expect([chart.title, brief(chart), reasons(chart)]).toEqual([
      'ココアの歌: Part 1',
      [
        [1, 0],
        [2, 1],
        [3.5, 2, 5.5],
        [6.5, 3],
      ],
      { mines: 1 },
    ]);
    const [easy, hard] = parseCharts(SSC);
    expect([easy.lanes, brief(easy)]).toEqual([
      5,
      [
        [1, 0],
        [12, 1],
      ],
    ]);
    expect(brief(hard)).toEqual([
      [1, 0],
      [2.25, 0],
      [3.25, 0],
      [5.25, 0],
    ]);
    expect(reasons(hard)).toEqual({ keysounds: 1, 'unjudged notes': 4, 'lifts, which are played as taps': 1 });
  });

  test.each(['#BPMS:0=60,1=-60,2=60;', '#BPMS:0=60;#STOPS:1=-2;'])('%s is a warp', (timing) => {
    const [chart] = parseCharts(`${timing}#NOTES:dance-single:::::\n${'1000\n'.repeat(4)},\n1000;`);
    expect([brief(chart), reasons(chart)]).toEqual([
      [
        [0, 0],
        [1, 0],
        [2, 0],
      ],
      { 'unjudged notes': 2 },
    ]);
  });

  test('version 1 of our own format is read whole, and written again as it was', () => {
    const [chart] = parseCharts(VERSION_1);
    expect(chart.notes[1]).toEqual({ time: 0.5, lane: 4, endTime: 1.75, swing: 'left', token: true, sameTime: true });
    expect(writeChart(chart)).toBe(VERSION_1);
    expect(parseCharts(writeChart(createChart({ notes: [] })))[0]).toMatchObject({ title: '', notes: [] });
  });
});

describe('files as people save them', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const inShiftJis = { コ: [0x83, 0x52], ア: [0x83, 0x41], の: [0x82, 0xcc], 歌: [0x89, 0xcc] };
  const shiftJis = (text) => Uint8Array.from([...text].flatMap((each) => inShiftJis[each] ?? each.charCodeAt(0)));

  test.each(Object.entries(SAMPLES))('%s is the same in any encoding', (_, text) => {
    const forms = [`\ufeff${text}`, text.replaceAll('\n', '\r\n'), text.replaceAll('\n', '\r'), `\n\n${text}`].map(
      (each) => Buffer.from(each),
    );
    forms.push(utf16(`\ufeff${text}`), utf16(`\ufeff${text}`).swap16(), utf16(text), shiftJis(text));
    for (const form of forms) expect(parseCharts(form)).toEqual(parseCharts(text));
  });

  const titleOf = (bytes) =>
    parseCharts(Buffer.concat([Buffer.from('#TITLE:'), Buffer.from(bytes), Buffer.from(SM.slice(SM.indexOf(';')))]))[0]
      .title;

  test.each([
    'Pokémon',
    'éléphant',
    'Ça va',
    'ça',
    'Ação',
    'Grüße',
    'ÄÖlig',
    '© 2001',
    '¡¡Hola',
    'CAFÉ',
    'Don’t',
    'rock’n’roll',
    'l’étoile',
    'Œuvre',
    'Škoda',
  ])('%s is not taken for Japanese', (title) => {
    const bytes = [...title].map((each) => ({ '’': 0x92, Œ: 0x8c, Š: 0x8a })[each] ?? each.charCodeAt(0));
    expect(titleOf(bytes)).toBe(title);
  });

  test.each([
    ['桜', '8df7'],
    ['恋', '97f6'],
    ['表', '955c'],
    ['海', '8a43'],
    ['凛', '997a'],
    ['ｺｺｱ', 'babab1'],
    ['L☆V', '4c819956'],
    ['DJ恋歌', '444a97f689cc'],
  ])('%s is read as Shift-JIS', (title, hex) => {
    expect(titleOf(Buffer.from(hex, 'hex'))).toBe(title);
  });

  test('a named encoding is used for a file, and for the files of an archive', () => {
    const bytes = Buffer.concat([
      Buffer.from('#TITLE:'),
      Buffer.from('cff0e8e2e5f2', 'hex'),
      Buffer.from(SM.slice(SM.indexOf(';'))),
    ]);
    for (const data of [bytes, zip({ 'a.sm': bytes })])
      expect(parseCharts(data, 'a', { encoding: 'windows-1251' })[0].title).toBe('Привет');
    expect(() => parseCharts(SM, 'a', { encoding: 'klingon' })).toThrow(/encoding.*klingon/);
  });

  test('a chart’s music is looked for only in its own archive, and only by the name that it gives', () => {
    const osz = (name, files) => ({ name, bytes: zip({ 'a.osu': OSU, ...files }) });
    const [a, b] = ['A', 'B'].map((name) => osz(`${name}.osz`, { 'song.mp3': name }));
    const cut = { name: 'cut.osz', bytes: a.bytes.slice(0, 60) };
    const nameFor = (file, ...others) => findChartAudio(parseCharts(file.bytes, file.name)[0], [...others, file])?.name;
    const loose = (name, text = '') => ({ name, bytes: strToU8(text) });
    expect([
      nameFor(b, cut, a),
      nameFor(osz('C.osz', { 'soft-hitclap.wav': '' }), a),
      nameFor(osz('D.osz', { 'other/b.osu': OSU, 'other/song.mp3': '' })),
      nameFor(osz('E.osz', { 'sounds/song.ogg': '' })),
      nameFor(loose('d.osu', OSU), loose('c.wav'), loose('d.wav'), a),
      nameFor(loose('d.json', SIF), loose('c.json', SIF), loose('c.wav')),
      nameFor(loose('d.json', SIF), loose('c.wav')),
      nameFor(loose('x/y/d.sm', SM.replace('song', '../song')), loose('x/song.ogg'), loose('x/y/song.ogg')),
    ]).toEqual([
      'B.osz/song.mp3',
      undefined,
      undefined,
      'E.osz/sounds/song.ogg',
      undefined,
      undefined,
      'c.wav',
      'x/song.ogg',
    ]);
  });

  test('a broken chart, or one for lights, does not take the others with it', () => {
    const more = '#NOTES:dance-single:Edit:5:\n1000\n0100;\n#NOTES:lights-cabinet::Easy:1::\n10000000;';
    const charts = parseCharts(SM + more, 'a.sm');
    expect(charts.map(({ dropped }) => dropped)).toEqual([
      [
        { code: 'mine', reason: 'mines', count: 1 },
        { code: 'brokenChart', reason: expect.stringContaining('a.sm, line 15: #NOTES must have 6 parts'), count: 1 },
        { code: 'otherMode', reason: 'charts of other game modes', count: 1 },
      ],
    ]);
    const [older] = parseCharts(zip({ 'a.sm': SM, 'a.ssc': '#VERSION:0.83;', 'b.osz': zip({ 'b.osu': OSU }) }));
    expect([older.format, older.dropped.map(({ code }) => code)]).toEqual([
      'sm',
      ['mine', 'brokenChart', 'innerArchive'],
    ]);
  });

  test('the list of what is dropped does not grow with the archive', () => {
    const files = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`${index}.json`, '{']));
    const [{ dropped }] = parseCharts(zip({ ...files, 'a.osu': OSU }, 0));
    expect([dropped.length, dropped.at(-1)]).toEqual([
      12,
      { code: 'brokenChart', reason: 'more broken charts', count: 490 },
    ]);
  });

  test('an archive gives its charts and their music, and tells what it left out', () => {
    const bytes = zip({
      'Pack/A/HARD.OSU': OSU,
      'Pack/A/song.mp3': 'first',
      'Pack/A/hit.wav': 'hit',
      'Pack/A/taiko.osu': OSU.replace('Mode: 3', 'Mode: 1'),
      '__MACOSX/Pack/A/._HARD.OSU': 'junk',
      'Pack/B/two.ssc': SSC,
      'Pack/B/two.sm': SM,
      'Pack/B/whatever.ogg': 'second',
      'Pack/C/broken.sm': SM.slice(0, -4),
      'Pack/info.json': '{}',
    });
    const charts = parseCharts(bytes, 'pack.zip');
    expect(charts.map(({ difficulty }) => difficulty)).toEqual(['Warm', 'Easy', 'Hard']);
    expect(Object.keys(reasons(charts[1]))).toEqual([
      'charts of other game modes',
      'pack.zip/Pack/C/broken.sm, line 14: #NOTES has no closing semicolon: the file may be cut off. If it is whole, add one',
      'files that are not charts',
    ]);
    const audio = charts.map((chart) =>
      Buffer.from(findChartAudio(chart, [{ name: 'pack.zip', bytes }]).bytes).toString(),
    );
    expect(audio).toEqual(['first', 'second', 'second']);
    const loose = ['x.ogg', 'SONG.wav'].map((name) => ({ name, bytes: new Uint8Array(1) }));
    expect([findChartAudio(parseCharts(SM)[0], loose).name, findChartAudio(parseCharts(SIF)[0], loose)]).toEqual([
      'SONG.wav',
      null,
    ]);
  });

  test('names in an archive may be in Shift-JIS', () => {
    const bytes = Buffer.from(zip({ 'XXXXXX.sm': SM }, 0));
    for (let at = bytes.indexOf('XXXXXX'); at !== -1; at = bytes.indexOf('XXXXXX')) bytes.set(shiftJis('ココア'), at);
    expect(parseCharts(bytes, 'a.zip')[0].file).toBe('a.zip/ココア.sm');
  });
});

describe('bad files', () => {
  const lying = (size) => {
    const bytes = Buffer.from(zip({ 'a.sm': new Uint8Array(40_000_000) }));
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  };
  const cases = {
    'f: the file is empty': () => new Uint8Array(),
    'f: this is an HTML page': () => strToU8('<!doctype html>'),
    'f, line 1: this is not a chart of a format that is known': () => 'hello',
    'f, line 3: the JSON ends too soon': () => SIF.slice(0, 120),
    'f, line 1: this is not JSON': () => `// Mine\n${SIF}`,
    'f, line 2: this is not JSON': () => SIF.replace('0.5', 'NaN'),
    'f, line 3: [1].position must be a whole number from 1 to 9, but is 10': () =>
      SIF.replace('"position":9', '"position":10'),
    'f, line 2: [0].effect must be one of 1, 2, 3': () => SIF.replace('"effect":3', '"effect":7'),
    'f, line 2: a hold ends at 1.5 seconds, before it starts at 2': () => SIF.replace('0.5', '-0.5'),
    'f, line 4: song_info[0].notes[1].timing_sec must be a number, but is missing': () =>
      SIFTRAIN.replace('"timing_sec":2,', ''),
    'f, line 3: the chart is of version 2': () => VERSION_1.replace('"version": 1', '"version": 2'),
    'f, line 5: this is a chart for osu!standard': () => OSU.replace('Mode: 3', 'Mode: 0'),
    'f, line 22: the last line is incomplete': () => OSU.slice(0, OSU.indexOf(',5,0')),
    'there is no [HitObjects] section': () => OSU.slice(0, 100),
    '#NOTES is missing': () => SSC.slice(0, SSC.indexOf('#DELAYS')),
    'more than the limit of 200000 notes': () => `#BPMS:0=90;#NOTES:dance-single:::::\n${'1111,'.repeat(50_001)};`,
    'larger than the limit of 128 MiB': () => new Uint8Array(128 * 1024 * 1024 + 1),
    'the archive has no directory at its end': () => zip({ 'a.sm': SM }).slice(0, -30),
    'f/a.sm, line 6: #NOTES must have 6 parts': () => zip({ 'a.sm': SM.replace('::', ':') }),
    'holds no chart with lanes, only charts of other game modes': () => zip({ 'a.osu': OSU.replace('Mode: 3', '') }),
    'only archives inside it, which must be unpacked first': () => zip({ 'a.osz': zip({ 'a.osu': OSU }) }),
    'f: it has only charts for lights': () => SM.replace('dance-single', 'lights-cabinet'),
    'a.sm is damaged': () => lying(100),
    'unpacks to more than the limit of 512 MiB': () => lying(600_000_000),
  };
  test.each(Object.entries(cases))('%s', (message, make) => {
    const parse = () => parseCharts(make(), 'f');
    expect(parse).toThrow(expect.objectContaining({ name: 'FormatError', message: expect.stringContaining(message) }));
  });

  test('200,000 notes are read', () => {
    expect(parseCharts(`#BPMS:0=90;#NOTES:dance-single:::::\n${'1111,'.repeat(50_000)};`)[0].notes.length).toBe(
      200_000,
    );
  });

  test('any damage gives charts or a FormatError', () => {
    const files = [
      ...Object.values(SAMPLES).map((text) => strToU8(text)),
      zip({ 'a.sm': SM, 'b.osu': OSU }),
      zip({ 'a.rs': SIFTRAIN }, 0),
    ];
    const property = fc.property(fc.oneof(...files.map(mutationsOf)), (bytes) => {
      try {
        for (const chart of parseCharts(bytes)) expect(Number.isFinite(chart.duration)).toBe(true);
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
      }
    });
    fc.assert(property, { seed: 6, numRuns: Number(process.env.RUNS ?? 5000) });
  });
});
