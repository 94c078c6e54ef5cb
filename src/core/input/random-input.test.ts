import { enableGamepads, Node2D, onDrag, onHover, onPinch, Scene } from 'cacao2d';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FRAME, runningScene } from '../../../tests/support/game.js';

const CODES = ['ArrowLeft', 'ArrowRight', 'Escape', 'KeyA'];
const IDS = [0, 1, 2, 3];

test('random input amid random changes and throws leaves no touch or key down', () => {
  let endings = 0;
  const play = (seed) => {
    const { director, scene } = runningScene({ seed });
    const { input, random } = director;
    const gamepads = enableGamepads(director);
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const nodes = Array.from({ length: 6 }, () =>
      scene.addChild(new Node2D({ width: 60, height: 60, x: random() * 40 })),
    );
    const listeners = [];
    const faults = [];
    let calm = false;

    /** Keeps the books of one listener: what it holds must end exactly once, unless it unsubscribes. */
    const addListener = () => {
      const held = new Set();
      const listener = { held, stop: null };
      const guarded = (work) => (subject, event) => {
        if (!listeners.includes(listener)) faults.push('called after unsubscribing');
        return work(subject, event);
      };
      const end = guarded(({ id = 'it' }, event) => {
        endings++;
        if (!held.delete(id)) faults.push('an end with no claim');
        meddle(event);
      });
      const moved = guarded(({ id = 'it' }, event) =>
        held.has(id) ? meddle(event) : faults.push('a move with no claim'),
      );
      const hold = (id = 'it') => (held.has(id) ? faults.push('began twice') : held.add(id));
      const common = { moved, ended: end, cancelled: end, swallow: random() < 0.3, priority: pick([0, 0, -1, 1]) };
      const claiming = guarded(({ id }, event) => meddle(event) ?? (random() < 0.8 && hold(id)));
      const starting = guarded(() => hold() && meddle());
      const ways = [
        () => pick([input, ...nodes]).onTouch({ ...common, hitTest: random() < 0.5, began: claiming }),
        () => pick([onDrag, onPinch, onHover])(pick(nodes), { ...common, began: starting }),
        () =>
          pick([input, ...nodes]).onTouches({
            began: (_, event) => meddle(event),
            ended: (_, event) => meddle(event),
            cancelled: () => meddle(),
          }),
        () => pick([input, ...nodes]).on(pick(['keyDown', 'keyUp', 'back', 'tap', 'accelerate', 'buttonDown']), meddle),
      ];
      listeners.push(listener);
      listener.stop = pick([ways[0], ...ways])();
    };
    const changes = [
      addListener,
      addListener,
      () => listeners.splice(Math.floor(random() * listeners.length), 1)[0]?.stop(),
      () => pick(nodes).removeFromParent(),
      () => pick(nodes).reparent(director.scene ?? scene),
      () => pick(nodes).reparent(director.scene ?? scene),
      () => pick(nodes)[pick(['pause', 'resume', 'resume'])](),
      () => Object.assign(pick(nodes), { zIndex: pick([-1, 0, 1]) }),
      () => Object.assign(input, { enabled: random() < 0.8 }),
      () => random() < 0.2 && director.replaceScene(new Scene()),
      (event) => event?.stopPropagation(),
      () => {
        throw new Error('planted');
      },
    ];
    function meddle(event) {
      if (!calm && random() < 0.25) pick(changes)(event);
    }
    const tolerating = (work) => {
      try {
        work();
      } catch (error) {
        if (error.message !== 'planted') throw error;
      }
    };
    const place = () => ({ x: random() * 100, y: random() * 70 });
    const events = [
      ...['began', 'began', 'moved', 'moved', 'ended', 'cancelled'].map((phase) => () => ({
        type: 'touch',
        phase,
        touches: IDS.filter(() => random() < 0.4).map((id) => ({ id, ...place() })),
      })),
      () => ({ type: pick(['keyDown', 'keyUp']), code: pick(CODES) }),
      () => ({ type: 'hover', ...place() }),
      () => ({ type: 'gamepad', index: 0, buttons: [random()] }),
      () => ({ type: pick(['blur', 'back', 'back', 'menu']) }),
    ];

    for (let count = 0; count < 12; count++) addListener();
    for (let frame = 0; frame < 60; frame++) {
      for (let count = 0; count < 3; count++) input.push(pick(events)());
      tolerating(meddle);
      tolerating(() => director.step(FRAME));
    }
    // Everything is let go in the ordinary way, with no blur to tidy up.
    input.push({ type: 'touch', phase: 'ended', touches: IDS.map((id) => ({ id, ...place() })) });
    for (const code of CODES) input.push({ type: 'keyUp', code });
    for (const event of [{ type: 'hoverEnd' }, { type: 'gamepad', index: 0 }]) input.push(event);
    tolerating(() => director.step(FRAME));
    calm = true;
    director.step(FRAME);

    expect(faults).toEqual([]);
    expect(listeners.flatMap(({ held }) => [...held])).toEqual([]);
    expect([CODES.filter((code) => input.isDown(code)), gamepads.isDown('south'), input.tilt.x]).toEqual([
      [],
      false,
      0,
    ]);
  };
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed: 1, numRuns: 1000 });
  expect(endings).toBeGreaterThan(20_000);
});
