// The starter's page makes the same test in a classic script, for browsers too old to parse the engine.

export const OLD_BROWSER =
  'This browser is too old for this game. It needs Safari 16.4, Chrome 110, Firefox 128, or a later version.';

/** The id of the element in which a page's own script has shown that message. */
export const OLD_BROWSER_ID = 'cacao2d-old-browser';

/** `toSorted` came with Chrome 110, and `registerProperty` with Safari 16.4 and Firefox 128. */
export function isSupportedBrowser(): boolean {
  return 'toSorted' in Array.prototype && 'registerProperty' in CSS;
}
