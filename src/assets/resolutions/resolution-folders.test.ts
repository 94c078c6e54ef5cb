import { loadAssets } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { expect, test } from 'vitest';
import { checkFolders, foldersToTry, pathInFolder } from './resolution-folders.js';

test.each([
  [0.5, []],
  [1.1, []],
  [1.25, [1.5]],
  [2.25, [2, 1.5]],
  [9, [3, 2, 1.5]],
])('a screen of resolution %d tries the folders %j', (wanted, resolutions) => {
  const folders = checkFolders({ 1: 'a', 3: 'd', 2: 'c', 1.5: 'b' });
  expect(foldersToTry(folders, wanted).map(({ resolution }) => resolution)).toEqual(resolutions);
});

test.each([
  ['art/1x', 'art/1x/ui/a.png?v=2', 'ui/a.png?v=2'],
  ['./art/1x/', 'art/./1x/a.png', 'a.png'],
  ['art/1x', 'art/1x-old/a.png', null],
  ['art/1x', 'art/1x/../a.png', null],
  ['', 'a.png', 'a.png'],
  ['', '/a.png', null],
  ['', 'data:;base64,AA', null],
  ['/', '/a.png', 'a.png'],
  ['https://example.com/sd', 'https://example.com/sd/a.png', 'a.png'],
])('in the folder %j, %s has the path %s', (folder, url, path) => {
  expect(pathInFolder(url, checkFolders({ 1: folder })[0])).toBe(path);
});

test.each([
  [{ resolutionFolders: { 2: 'hd' } }, 'resolutionFolders[1] must be a string'],
  [{ resolutionFolders: { 1: 'sd', '2x': 'hd' } }, 'from 1 to 8, but is "2x"'],
  [{ resolutionFolders: { 1: 'sd', 9: 'hd' } }, 'from 1 to 8, but is "9"'],
  [{ resolutionFolders: { 1: 'sd', 2: 2 } }, 'resolutionFolders[2] must be a string'],
  [{ resolution: 0 }, 'resolution must be'],
])('%j is refused', async (options, message) => {
  await expect(loadAssets(await startHeadless(), {}, options)).rejects.toThrow(message);
});
