import { type Director, loadBytes } from 'cacao2d';
import { ViewerScene } from './viewer/viewer-scene.js';

const SAMPLES = [
  'grove.tmx',
  'tiles.tsx',
  'sprites.plist',
  'animations.plist',
  'font.fnt',
  'sparkle.plist',
  'clouds.png',
  'font.png',
  'mountains.png',
  'sprites.png',
  'tiles.png',
  'woods.png',
];

export default async function viewer(director: Director): Promise<void> {
  // The platformer's files go the same way as those that are dropped.
  const samples = await Promise.all(
    SAMPLES.map(async (name) => ({
      name,
      bytes: await loadBytes(director, `platformer/${name}`),
    })),
  );
  director.runScene(new ViewerScene(director, samples));
}
