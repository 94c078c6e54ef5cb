import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

test('preferredLanguage follows the browser, and a replay follows the recording', async () => {
  const page = await open({ locale: 'pt-PT' });
  const outcome = await page.evaluate(async () => {
    const { record, replay } = await importReplay();
    const offers = [
      ['en', 'pt-BR', 'PT-pt'],
      ['en', 'pt-BR', 'pt'],
      ['en', 'pt-BR'],
      ['ar', 'zh'],
    ];
    const chosen = [];
    const game = (director) => {
      chosen.push(offers.map((tags) => preferredLanguage(director, tags)).join());
      director.runScene(new Scene());
    };
    const director = await startGame({ autoStart: false });
    const recorder = record(director);
    game(director);
    director.step(0);
    await replay(recorder.save(), new Director(), game);
    game(new Director());
    return chosen;
  });
  expect(outcome).toEqual(['PT-pt,pt,pt-BR,ar', 'PT-pt,pt,pt-BR,ar', 'en,en,en,ar']);
});
