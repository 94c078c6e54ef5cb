import type { Director, GameInput, Point, Scene } from 'cacao2d';
import { testGame } from 'cacao2d/node';
import { type Recorder, record } from 'cacao2d/replay';
import { createRandom } from '../src/math/random.js';
import { keepSmall, ownSeed, type Subject } from './examples.js';
import { type Move, RandomPlayer } from './moves.js';
import { ASSET_ROOT, describeError, type Run } from './run-report.js';

/** Frames. It is long enough for Live's song. */
const LONGEST_SPELL = 8000;
const LARGEST_FRAME = { width: 2560, height: 1600 };
const MOUSE_ID = 9;
const USUAL_DT = 1 / 60;
const ODD_DTS = [0, 1 / 144, 1 / 30, 0.25];
const SHARE_OF_ODD_FRAMES = 0.05;

/** Turns moves into what a host would push for them. */
function createDevices({ viewport }: Director): (move: Move) => GameInput[] {
  let wasMouseDown = false;
  const toDesign = ({ x, y }: Point): Point =>
    viewport.toDesign({ x: x * viewport.frameSize.width, y: y * viewport.frameSize.height });
  return (move) => {
    switch (move.kind) {
      case 'finger':
        return [{ type: 'touch', phase: move.phase, touches: [{ id: move.id, ...toDesign(move) }] }];
      case 'mouse': {
        const hover = { type: 'hover', ...toDesign(move) } as const;
        if (!move.isDown && !wasMouseDown) return [hover];
        const phase = move.isDown ? (wasMouseDown ? 'moved' : 'began') : 'ended';
        wasMouseDown = move.isDown;
        return [hover, { type: 'touch', phase, touches: [{ id: MOUSE_ID, pointerType: 'mouse', ...toDesign(move) }] }];
      }
      case 'wheel':
        return [{ type: 'wheel', deltaY: move.deltaY, ...toDesign(move) }];
      case 'key':
        return [{ type: move.isDown ? 'keyDown' : 'keyUp', code: move.code }];
      case 'text':
        return [
          { type: 'composition', text: move.text },
          { type: 'composition', text: '' },
          { type: 'text', text: move.text },
        ];
      case 'erase':
        return [{ type: 'deleteBackward' }];
      case 'back':
        return [{ type: 'back' }];
      case 'tilt':
        // A launcher's offset follows the tilt, so that wallpapers slide.
        return [
          { ...move, type: 'accelerate' },
          { type: 'slide', xOffset: Math.min(1, Math.abs(move.x)) },
        ];
      case 'gamepad':
        return [{ ...move, type: 'gamepad', index: 0 }];
      case 'unplug':
        return [{ type: 'gamepadDisconnected', index: 0 }];
      case 'resize':
        return [{ ...move, type: 'resize' }];
      case 'hide':
        return [{ type: 'blur' }];
      case 'loseContext':
        return [{ type: 'contextRestored' }];
    }
  };
}

/** The seed fixes all of the run. It stops at the first error. */
export async function playHeadless(subject: Subject, seed: number, frames: number): Promise<Run> {
  let recorder!: Recorder;
  const recorded = (director: Director): unknown => {
    recorder = record(director);
    return subject.game(director);
  };
  const test = await testGame(recorded, { ...subject.options, assetRoot: ASSET_ROOT, seed: ownSeed(subject, seed) });
  const { director } = test;
  const player = new RandomPlayer(director.seed, Math.min(LONGEST_SPELL, frames / 10), LARGEST_FRAME);
  const eventsOf = createDevices(director);
  const random = createRandom(-director.seed);
  const errors: string[] = [];
  let [moves, sceneChanges] = [0, 0];
  let scene: Scene | null = null;
  try {
    while (director.frameCount < frames) {
      for (const move of player.nextFrame()) {
        for (const event of eventsOf(move)) director.input.push(event);
        moves++;
      }
      keepSmall(subject.id, director);
      director.step(random() < SHARE_OF_ODD_FRAMES ? ODD_DTS[Math.floor(random() * ODD_DTS.length)] : USUAL_DT);
      await test.$settle();
      if (director.ended) throw new Error('The game has ended');
      if (scene !== director.scene) [scene, sceneChanges] = [director.scene, sceneChanges + 1];
    }
  } catch (error) {
    errors.push(describeError(error));
  }
  const recording = recorder.save();
  director.end();
  return { subject, host: 'node', seed, frames: director.frameCount, moves, sceneChanges, errors, recording };
}
