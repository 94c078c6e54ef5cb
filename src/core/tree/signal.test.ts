import { Button, Director, Node2D, Scene, Signal, transitions } from 'cacao2d';
import { expect, test } from 'vitest';
import { runningScene, send, steps, thrower } from '../../../tests/support/game.js';
import { recordRun, replayRun } from '../../../tests/support/replay.js';

test('listeners hear by priority, and then in the order in which they subscribed', () => {
  const { scene } = runningScene();
  const [scored, log] = [new Signal(), []];
  const [early, late] = [new Node2D(), scene.addChild(new Button({ text: 'a' }))];
  early.on(scored, (points) => log.push(`early ${points}`));
  scored.on((points) => log.push(`own ${points}`));
  late.on(scored, (points) => log.push(`late ${points}`));
  late.on(scored, () => log.push('first'), { priority: -1 });
  scored.on(() => log.push('last'), { priority: 1 });
  scene.addChild(early);
  scored.emit(5);
  expect(log).toEqual(['first', 'early 5', 'own 5', 'late 5', 'last']);
});

test('a node hears only while it runs and is not paused, and never after it has unsubscribed', () => {
  const { director, scene } = runningScene();
  const [signal, heard, node] = [new Signal(), [], new Node2D()];
  const stop = node.on(signal, (step) => heard.push(step));
  const changes = {
    made: () => {},
    added: () => scene.addChild(node),
    paused: () => scene.pause(),
    resumed: () => scene.resume(),
    removed: () => node.removeFromParent(),
    back: () => scene.addChild(node),
    covered: () => [director.pushScene(new Scene()), steps(director, 1)],
    uncovered: () => [director.popScene(), steps(director, 1)],
    stopped: () => [stop(), scene.pause(), scene.resume()],
  };
  for (const [name, change] of Object.entries(changes)) {
    change();
    signal.emit(name);
  }
  expect(heard).toEqual(['added', 'resumed', 'back', 'uncovered']);
});

test('an error keeps no other listener from hearing, and endless recursion is an error', () => {
  const [signal, log] = [new Signal(), []];
  const stop = signal.on(thrower('planted'));
  signal.on(() => log.push('heard', signal.on(() => log.push('new')) && 'subscribed'));
  expect(() => signal.emit()).toThrow('planted');
  expect(log).toEqual(['heard', 'subscribed']);
  stop();
  const loop = new Signal();
  loop.on(() => loop.emit());
  expect(() => loop.emit()).toThrow('nested too deeply');
  expect(() => signal.on(5)).toThrow('listener must be a function');
  expect(() => new Node2D().on(signal, () => {}, { priority: Number.NaN })).toThrow('priority must be');
});

test('a message is a frozen copy, and comes during a transition and while input is off', () => {
  const { director, scene } = runningScene();
  const heard = [];
  scene.on('message', ({ name, data }) => heard.push([name, data, Object.isFrozen(data)]));
  director.replaceScene(new Scene(), transitions.fade(1));
  director.input.enabled = false;
  steps(director, 2);
  const data = { open: true };
  director.input.push({ type: 'message', name: 'advert', data });
  data.open = false;
  send(director, { type: 'message', name: 'bare' });
  expect(heard).toEqual([
    ['advert', { open: true }, true],
    ['bare', undefined, true],
  ]);
});

test.each([[new Date()], [{ speed: Number.NaN }], [() => {}], [new Map()]])('a message refuses %o', (data) => {
  expect(() => new Director().input.push({ type: 'message', name: 'a', data })).toThrow(/^data/);
});

test('messages of any shape replay, and add no columns to the recording', async () => {
  const manyKeys = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`key${index}`, index / 7]));
  const odd = JSON.parse('{ "__proto__": { "time": 1 }, "time": [0, 1], "data": "\\ud800" }');
  const sent = [manyKeys, odd, null, 0, 1, '', undefined];
  const game = (heard) => (director) => director.input.on('message', ({ data }) => heard.push(data));
  const { bytes } = await recordRun(game([]), (director) => {
    for (const data of sent) send(director, { type: 'message', name: 'socket', data });
  });
  const heard = [];
  await replayRun(bytes, game(heard));
  expect(JSON.stringify(heard)).toBe(JSON.stringify(sent));
  expect([heard.at(-1), Object.isFrozen(heard[1].time)]).toEqual([undefined, true]);
});
