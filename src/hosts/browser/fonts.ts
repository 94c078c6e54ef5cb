import type { BrowserPage } from './browser-page.js';

const FRAMES_BETWEEN_CHECKS = 15;

/** Tells the game when the page's fonts have changed, so that labels are laid out again. */
export function watchFonts(page: BrowserPage): void {
  const { fonts } = document;
  const loadedFaces = (): FontFace[] => [...fonts].filter(({ status }) => status === 'loaded');
  let known = loadedFaces();
  const report = (): void => {
    known = loadedFaces();
    page.send({ type: 'fontsChanged' });
  };
  fonts.addEventListener('loadingdone', report, { signal: page.signal });
  // Safari never fires `loadingdone`, and no browser fires it for a face that was loaded before it was added.
  page.polls.push(() => {
    if (page.director.frameCount % FRAMES_BETWEEN_CHECKS !== 0) return;
    const loaded = loadedFaces();
    if (loaded.length !== known.length || loaded.some((face, index) => face !== known[index])) report();
  });
}
