import type { Director, Game } from 'cacao2d';
import { type Inspector, openInspector } from 'cacao2d/devtools';
import { record } from 'cacao2d/replay';

/** Records the run, and lets F2 open and close the inspector. Call it just before the game's function. */
export function addTools(director: Director, game: Game): void {
  const recorder = record(director);
  let inspector: Inspector | undefined;
  const toggle = ({ code }: KeyboardEvent): void => {
    if (code !== 'F2') return;
    if (inspector?.closed === false) inspector.close();
    else inspector = openInspector(director, { game, recorder });
  };
  // The inspector keeps the keys that are typed in it, so this listens before it does.
  addEventListener('keydown', toggle, { capture: true });
}
