import { Director, moveBy, Node2D, Scene, transitions } from 'cacao2d';
import { expect, test } from 'vitest';
import { logEvents, logPhases, send, steps, thrower, touch } from '../../tests/support/game.js';

const FADE = transitions.fade(1);

function setUp() {
  const log = [];
  const director = new Director();
  const [a, b, c] = ['a', 'b', 'c'].map((name) => logEvents(log, new Scene({ name })));
  director.runScene(a);
  const taken = () => log.splice(0).join(', ');
  taken();
  return { director, a, b, c, log, taken };
}

test.each([
  ['replaceScene', 'a exit, b enterFinished, a cleanup'],
  ['pushScene', 'a exit, b enterFinished'],
])("%s has Cocos2d-x's order", (method, ending) => {
  const { director, b, taken } = setUp();
  director[method](b, FADE);
  expect(taken()).toBe('');
  steps(director, 60);
  expect([taken(), director.scene]).toEqual(['a exitStarting, b enter', b]);
  steps(director, 1);
  expect(taken()).toBe(ending);
});

test('popScene takes a transition, and so does the first scene', () => {
  const { director, b, c, taken } = setUp();
  director.pushScene(b);
  steps(director, 1);
  taken();
  director.popScene(FADE);
  steps(director, 2, 1);
  expect(taken()).toBe('b exitStarting, a enter, b exit, a enterFinished, b cleanup');
  const other = new Director();
  other.runScene(c, FADE);
  expect(taken()).toBe('c enter');
  other.step(1);
  expect(taken()).toBe('c enterFinished');
});

test('both scenes run meanwhile, and nodes added to either hear each notification once', () => {
  const { director, a, b, log, taken } = setUp();
  director.replaceScene(b, FADE);
  director.step(0);
  taken();
  const nodes = [a, b].map((scene) => scene.addChild(logEvents(log, new Node2D({ name: `in ${scene.name}` }))));
  for (const node of nodes) node.runAction(moveBy(1, { x: 8, y: 0 }));
  steps(director, 2, 0.25);
  expect([nodes[0].x, nodes[1].x, taken()]).toEqual([2, 2, 'in a enter, in a enterFinished, in b enter']);
  director.step(0.5);
  expect(taken()).toBe(
    'in a exitStarting, a exit, in a exit, b enterFinished, in b enterFinished, a cleanup, in a cleanup',
  );
});

test('input is off meanwhile, without touching the game’s own switch', () => {
  const { director, a, b } = setUp();
  const heard = [];
  a.onTouch(logPhases(heard, 'a'));
  b.onTouch(logPhases(heard, 'b'));
  for (const type of ['keyDown', 'back']) director.input.on(type, () => heard.push(type));
  touch(director, 'began', [1, 1]);
  director.replaceScene(b, FADE);
  director.step(0);
  touch(director, 'began', [1, 1, 1]);
  send(director, { type: 'keyDown', code: 'KeyA' }, { type: 'back' });
  expect([heard, director.input.enabled]).toEqual([['a began', 'a cancelled'], true]);
  director.step(1);
  touch(director, 'began', [1, 1, 2]);
  expect(heard.at(-1)).toBe('b began');
});

test.each([
  [
    'a replacement',
    ({ director, c }) => director.replaceScene(c),
    'b exitStarting, b exit, b cleanup, c enter, c enterFinished',
  ],
  [
    'another transition',
    ({ director, c }) => director.pushScene(c, FADE),
    'b exitStarting, c enter, b exit, c enterFinished',
  ],
  ['a pop', ({ director }) => director.popScene(), 'b exitStarting, b exit, b cleanup, a enter, a enterFinished'],
])('%s that is requested meanwhile follows it', (_, request, following) => {
  const game = setUp();
  const { director, b, taken } = game;
  director.pushScene(b, FADE);
  steps(director, 10);
  request(game);
  taken();
  steps(director, 200);
  expect(taken()).toBe(`a exit, b enterFinished, ${following}`);
});

test('it ends in a paused game, at the end of the game, and when listeners throw', () => {
  const paused = setUp();
  paused.director.pause();
  paused.director.timeScale = 0;
  paused.b.on('enter', thrower('planted'));
  paused.director.replaceScene(paused.b, FADE);
  expect(() => paused.director.step(0)).toThrow('planted');
  paused.director.step(1);
  expect(paused.a.director).toBe(null);

  const { director, b, taken } = setUp();
  director.replaceScene(b, FADE);
  steps(director, 5);
  taken();
  director.end();
  expect(taken()).toBe('a exit, b enterFinished, b exitStarting, b exit, a cleanup, b cleanup');
});

test('random requests, also from listeners, always settle on the top scene with every exit paired', () => {
  for (let seed = 1; seed <= 300; seed++) {
    const director = new Director({ seed });
    const pick = (choices) => choices[Math.floor(director.random() * choices.length)];
    const running = new Set();
    const uncleaned = new Set();
    const stack = [];
    let budget = 12;
    const request = () => {
      if (budget-- <= 0) return;
      const transition = pick([undefined, transitions.slide(0.05), transitions.zoom(0)]);
      const kind = stack.length > 1 ? pick(['push', 'replace', 'pop']) : pick(['push', 'replace']);
      if (kind !== 'push') stack.pop();
      if (kind === 'pop') return director.popScene(transition);
      const scene = new Scene();
      scene.on('enter', () => expect(running.size < running.add(scene).size).toBe(true));
      scene.on('exit', () => expect(running.delete(scene)).toBe(true));
      scene.on('cleanup', () => expect(uncleaned.delete(scene)).toBe(true));
      scene.on(pick(['enter', 'enterFinished', 'exitStarting', 'exit', 'cleanup']), request);
      stack.push(scene);
      uncleaned.add(scene);
      director[`${kind}Scene`](scene, transition);
    };
    for (let frame = 0; frame < 120; frame++) {
      if (frame % 3 === 0) request();
      steps(director, 1);
    }
    expect(
      [...running].map((scene) => stack.indexOf(scene)),
      `seed ${seed}`,
    ).toEqual([stack.length - 1]);
    director.end();
    expect(running.size + uncleaned.size).toBe(0);
  }
});

test('wrong calls change nothing', () => {
  const { director, a, b } = setUp();
  expect(() => director.replaceScene(b, transitions.fade)).toThrow('transition must be a Transition');
  expect(() => transitions.slide(1, { from: 'up' })).toThrow('from must be one of');
  expect(() => transitions.flip(-1)).toThrow('duration must be');
  steps(director, 1);
  expect(director.scene).toBe(a);
});
