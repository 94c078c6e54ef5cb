// Plays the game of docs/extending.md in plain Node, records it, replays it, and prints what it saw as JSON.
import { pathToFileURL } from 'node:url';
import { startHeadless, testGame } from 'cacao2d/node';
import { record, replay, stateHash } from 'cacao2d/replay';

const [folder] = process.argv.slice(2);
const { default: game } = await import(pathToFileURL(`${folder}/game.js`).href);
const seen = {};
let recorder;
const play = await testGame(
  (director) => {
    recorder = record(director, { hashEvery: 1 });
    return game(director);
  },
  { assetRoot: folder },
);
const [hero, bar] = [play.find('hero'), play.find('bar')];
const placeOf = ({ x, y }) => [Math.round(x), Math.round(y)];

await play.advance(61 / 60);
seen.afterOrbit = placeOf(hero);
await play.advance(1);
seen.afterReverse = placeOf(hero);
await play.press('ArrowLeft');
await play.send({ type: 'gamepad', index: 0, axes: [-1, 0] });
await play.send({ type: 'gamepad', index: 0, axes: [0, 0] });
seen.bar = [bar.health, bar.width, bar.height, bar.childCount];
await play.send({ type: 'message', name: 'reward', data: 30 });
await play.advance(0.25);
seen.halfway = play.director.changingScene;
await play.advance(0.3);
seen.texts = play.texts;

const director = await startHeadless({ assetRoot: folder });
const { reason, hashesChecked, frames } = await replay(recorder.save(), director, game);
seen.replay = {
  reason,
  everyFrameChecked: hashesChecked === frames,
  sameEnd: stateHash(director) === stateHash(play.director),
};
console.log(JSON.stringify(seen));
