import { expect, inject, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();
const WRITES = 40;

async function openTabs() {
  const context = await (await open()).context().browser().newContext();
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) {
    await tab.goto(inject('bare'));
    await tab.evaluate(async (count) => {
      window.director = await startGame({ autoStart: false });
      window.recorder = (await importReplay()).record(director);
      const ownKeys = ['a', 'b'].flatMap((letter) => Array.from({ length: count }, (_, index) => [letter + index, 0]));
      window.game = (director) => {
        const label = new Label();
        director.runScene(new Scene().addChild(label).parent);
        const settings = openSettings(director, {
          name: 'tabs',
          defaults: { coins: 0, ...Object.fromEntries(ownKeys) },
        });
        label.on(settings.changed, ({ key, isLocal }) => {
          label.text += `${key} ${isLocal} ${settings.get(key)};`;
        });
        return { label, settings };
      };
      Object.assign(window, game(director));
    }, WRITES);
  }
  return tabs;
}

const storedIn = (tab) => tab.evaluate(() => JSON.parse(localStorage['tabs.settings']).values);

test('two tabs that save at the same moments lose no key and no update, even with no frames running', async () => {
  const tabs = await openTabs();
  const write = ([letter, count]) =>
    new Promise((done) => {
      const channel = new BroadcastChannel('start');
      channel.onmessage = async () => {
        channel.onmessage = null;
        channel.postMessage('go');
        let saved = 0;
        for (let index = 0; index < count; index++) {
          saved += settings.set(letter + index, 1) + settings.update('coins', (coins) => coins + 1);
          // Within one task a tab cannot see the other's writes, so bursts are sure to collide.
          if (index % 10 === 9) await new Promise((resolve) => setTimeout(resolve));
        }
        done(saved);
      };
      setInterval(() => channel.onmessage && channel.postMessage('go'), 20);
    });
  const saved = await Promise.all(tabs.map((tab, index) => tab.evaluate(write, ['ab'[index], WRITES])));
  expect(saved).toEqual([2 * WRITES, 2 * WRITES]);
  for (const tab of tabs) {
    const summary = async () => {
      const { coins, ...keys } = await storedIn(tab);
      return [coins, Object.keys(keys).length];
    };
    await expect.poll(summary).toEqual([2 * WRITES, 2 * WRITES]);
  }
});

test('a tab hears of another’s change, replays it, and does not undo a cleared store', async () => {
  const [writer, reader] = await openTabs();
  const textIn = (tab) =>
    tab.evaluate(() => {
      director.step(0);
      return label.text;
    });
  await writer.evaluate(() => settings.set('coins', 7));
  await expect.poll(() => textIn(reader)).toBe('coins false 7;');
  const replayed = await reader.evaluate(async () => {
    const other = new Director();
    const { reason } = await (await importReplay()).replay(recorder.save(), other, game);
    localStorage.clear();
    return [reason, other.scene.children[0].text];
  });
  expect(replayed).toEqual([null, 'coins false 7;']);
  await expect.poll(() => textIn(writer)).toBe('coins true 7;coins false 0;');
  expect(await writer.evaluate(() => localStorage.length)).toBe(0);
});
