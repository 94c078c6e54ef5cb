import { startGame } from 'cacao2d/browser';
import game, { options } from './game.js';

// A build for players leaves the tools out.
const tools = import.meta.env.DEV ? await import('./tools.js') : null;

const director = await startGame({ background: 0x1c1230, ...options });
tools?.addTools(director, game);
await game(director);
