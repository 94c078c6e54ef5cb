import { startGame } from 'cacao2d/browser';
import game, { designSize } from './game.js';

const director = await startGame({ designSize, background: 0x1c1230 });

// A build for players leaves all of this out.
if (import.meta.env.DEV) {
  const { record } = await import('cacao2d/replay');
  const recorder = record(director);
  addEventListener('keydown', ({ code }) => {
    if (code !== 'F8') return;
    const href = URL.createObjectURL(new Blob([new Uint8Array(recorder.save())]));
    Object.assign(document.createElement('a'), { href, download: 'run.c2dr' }).click();
  });
}

await game(director);
