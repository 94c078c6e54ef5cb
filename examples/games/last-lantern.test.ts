import { openSettings, RichText } from 'cacao2d';
import { startHeadless, testGame } from 'cacao2d/node';
import { record, replay } from 'cacao2d/replay';
import { expect, test } from 'vitest';
import { Autopilot } from './last-lantern/autopilot.js';
import { KINDS } from './last-lantern/night/bestiary.js';
import { WORDS } from './last-lantern/words/languages.js';
import lastLantern, { options } from './last-lantern.js';

const OPTIONS = {
  ...options,
  assetRoot: 'examples/public',
  frameSize: { width: 390, height: 800 },
};
const CLEARED = { cleared: true };
const [SOUTH, EAST, START] = [0, 1, 9];

/** Starts the game with those saved values. `saved` reads what it has stored since. */
async function open(values = {}) {
  const defaults = {
    purse: {},
    records: {},
    heard: [],
    language: null,
    music: 0,
  };
  const settingsOf = (director) =>
    openSettings(director, { name: 'last-lantern', defaults });
  const play = await testGame((director) => {
    for (const [key, value] of Object.entries(values))
      settingsOf(director).set(key, value);
    return lastLantern(director);
  }, OPTIONS);
  await play.until(() => play.has('play'));
  return Object.assign(play, {
    saved: (key) => settingsOf(play.director).get(key),
  });
}

async function setOut(values = {}, stage = 'grove') {
  const play = await open({ heard: [stage], ...values });
  await play.tap('play');
  await play.tap(`start ${stage}`);
  await play.advance(0.5);
  return [play, play.find('field')];
}

/** Plays with frames of a thirtieth of a second, for at most that many seconds. */
function flyUntil({ director }, isDone, seconds) {
  const autopilot = new Autopilot(director);
  for (let frame = 0; frame < 30 * seconds && !isDone(); frame++) {
    autopilot.act();
    director.step(1 / 30);
  }
  expect(isDone()).toBe(true);
}

async function pressPad(play, button) {
  const buttons = Array.from({ length: 17 }, (_, index) =>
    Number(index === button),
  );
  await play.send({ type: 'gamepad', index: 0, buttons });
  await play.send({ type: 'gamepad', index: 0, buttons: [] });
  await play.advance(0.5);
}

test('a new player can win the first night, which opens the second', async () => {
  const [play, field] = await setOut({ heard: [] });
  flyUntil(
    play,
    () => field.paused && field.seconds > 300 && play.has('result'),
    600,
  );
  expect(play.texts).toContain('Dawn!');
  expect(play.saved('records').grove).toMatchObject({
    cleared: true,
    kills: field.horde.kills,
  });
  expect(play.saved('purse').coins).toBe(field.loot.coins);
  expect(play.saved('heard')).toEqual(['grove', 'queen']);
  await play.tap('Go on');
  await play.advance(1);
  expect([
    play.find('nights').page,
    play.find('start marsh').enabled,
    play.find('start ridge').enabled,
  ]).toEqual([1, true, false]);
});

test('a hero who stands still falls, and can try again', async () => {
  const [play, field] = await setOut();
  field.seconds = 200;
  field.hero.level = 99;
  await play.until(() => field.hero.health === 0, { seconds: 60 });
  await play.tap('Again');
  await play.advance(1);
  expect(play.saved('records').grove).toMatchObject({
    cleared: false,
    seconds: Math.floor(field.seconds),
  });
  expect(play.find('hero').health).toBe(100);
});

test('the last swarm has 2,000 enemies, drawn from back to front, and the story ends', async () => {
  const [play, field] = await setOut(
    { records: { grove: CLEARED, marsh: CLEARED } },
    'ridge',
  );
  const { hero, horde, figures } = field;
  field.seconds = 585;
  flyUntil(play, () => hero.heal(100) ?? horde.count >= 2000, 14);
  const heights = figures.children.map(({ y }) => y);
  expect(
    heights.every((y, index) => index === 0 || y <= heights[index - 1]),
  ).toBe(true);
  field.seconds = 600;
  await play.advance(0.1);
  await play.tap('skip');
  hero.heal(100);
  figures.findChild('queen').hurt(1e6);
  await play.until(() => play.has('speech'));
  expect([horde.count, play.find('speech').label]).toEqual([
    0,
    expect.stringContaining('I only wanted to be warm'),
  ]);
});

test('keys, a finger and a stick all move the hero', async () => {
  const [play, { hero }] = await setOut();
  await play.press('KeyD', { seconds: 0.5 });
  expect([hero.x, hero.y]).toEqual([expect.closeTo(75, -1), 0]);
  await play.drag({ x: 200, y: 400 }, { x: 200, y: 100 }, { seconds: 0.5 });
  expect(hero.y).toBeLessThan(-50);
  await play.send({ type: 'gamepad', index: 0, axes: [-1, 0] });
  await play.advance(0.5);
  expect(hero.x).toBeCloseTo(0, -1);
});

test.each([
  [
    'keys',
    (play) => play.press('Enter').then(() => play.advance(0.5)),
    (play) => play.press('Escape'),
  ],
  [
    'a gamepad',
    (play) => pressPad(play, SOUTH),
    (play) => pressPad(play, START),
  ],
])(
  '%s alone lead through the menus, the talk, an upgrade and the pause',
  async (_, confirm, pause) => {
    const play = await open();
    for (
      let count = 0;
      count < 12 && play.director.scene.findChild('field')?.paused !== false;
      count++
    )
      await confirm(play);
    const field = play.find('field');
    field.hero.gather(field.hero.embersNeeded);
    await play.until(() => play.has('upgrade'));
    await confirm(play);
    expect(
      [...field.hero.loadout.ranks.values()].reduce((sum, rank) => sum + rank),
    ).toBe(2);
    await pause(play);
    await play.advance(0.1);
    const { seconds } = field;
    await play.advance(1);
    expect([play.has('paused'), field.seconds]).toEqual([true, seconds]);
    await pause(play);
    await play.advance(0.1);
    expect(field.seconds).toBeGreaterThan(seconds);
  },
);

test('leaving the window pauses the night, and saves the coins so far once', async () => {
  const [play, field] = await setOut({ purse: { coins: 5 } });
  field.loot.addCoins(7);
  await play.send({ type: 'blur' });
  await play.advance(0.2);
  expect([field.paused, play.saved('purse').coins]).toEqual([true, 12]);
  await play.tap('Give up');
  await play.advance(0.2);
  expect([play.has('result'), play.saved('purse').coins]).toEqual([true, 12]);
});

test('the shop sells what the purse allows, and a perk counts in the night', async () => {
  const play = await open({ purse: { coins: 100 }, heard: ['grove'] });
  await play.tap('Shop');
  for (let count = 0; count < 3; count++) await play.tap('buy heart');
  expect([play.find('coins').text, play.find('buy heart').enabled]).toEqual([
    '10',
    false,
  ]);
  await pressPad(play, EAST);
  await play.tap('play');
  await play.tap('start grove');
  await play.advance(0.5);
  expect(play.find('hero').health).toBe(130);
});

test('a hit flashes and shows its damage, and the feather saves the hero once', async () => {
  const [play, { hero, horde }] = await setOut({
    purse: { perks: { feather: 1 } },
  });
  const beetle = horde.spawn(KINDS.beetle, { x: 400, y: 0 }, 1);
  beetle.hurt(10);
  expect([beetle.flash, play.find('numbers').children[0].text]).toEqual([
    1,
    `${42 - beetle.health}`,
  ]);
  hero.wound(500);
  expect(hero.health).toBe(100);
  await play.advance(3.1);
  hero.wound(500);
  expect(hero.health).toBe(0);
});

test('saved values that make no sense do not stop the game', async () => {
  const [, { hero }] = await setOut({
    purse: { coins: 'many', perks: { heart: 1e9, boots: -4 } },
    language: 'tlh',
    music: -3,
  });
  expect([hero.health, hero.stats.speed]).toEqual([175, 150]);
});

test.each(Object.entries(WORDS))(
  '%s can be chosen, is kept, and has every speech',
  async (tag, words) => {
    const play = await open({ language: tag === 'en' ? 'zh' : 'en' });
    await play.tap(words.language);
    await play.tap(words.shop);
    await play.advance(0.5);
    expect(play.saved('language')).toBe(tag);
    expect(play.find('buy oil').worldBounds().x < 270).toBe(tag === 'ar');
    const icons = { ember: play.findAll('coins')[0].parent.children[0].frame };
    for (const [name, speeches] of Object.entries(words.talks)) {
      expect(speeches.map(([who]) => who)).toEqual(
        WORDS.en.talks[name].map(([who]) => who),
      );
      for (const [, text] of speeches)
        expect(
          new RichText({ text, icons: { ...icons, coin: icons.ember } })
            .plainText,
        ).not.toBe('');
    }
  },
);

test('a minute of play replays exactly', async () => {
  const director = await startHeadless(OPTIONS);
  const recorder = record(director);
  await lastLantern(director);
  const autopilot = new Autopilot(director, ['play', 'start grove']);
  while (director.time < 60) {
    autopilot.act();
    await director.advance(0.05, { dt: 0.05 });
  }
  const again = await startHeadless(OPTIONS);
  expect(await replay(recorder.save(), again, lastLantern)).toMatchObject({
    reason: null,
  });
  expect(again.scene.field.horde.kills).toBeGreaterThan(50);
});
