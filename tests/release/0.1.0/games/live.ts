import type { Director } from 'cacao2d';
import { createGame } from './live/game.js';
import { SelectScene } from './live/select-scene.js';

export default async function live(director: Director): Promise<void> {
  const game = await createGame(director);
  director.runScene(new SelectScene(game));
}
