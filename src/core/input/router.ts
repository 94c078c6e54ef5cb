import type { Point } from '../../math/geometry.js';
import type { Stage } from '../director/stage.js';
import type { LiveViewport } from '../director/viewport.js';
import type { Subscription } from '../tree/subscription.js';
import { Accelerometer } from './accelerometer.js';
import { dispatch, notify } from './dispatch.js';
import type { UserPropertyValue } from './events.js';
import type { GameInput } from './game-input.js';
import { HitTest } from './hit-test.js';
import { Keyboard } from './keyboard.js';
import { type Slide, slideFrom } from './slide.js';
import { Touches } from './touches.js';

/** An optional handler of input, such as gamepads or hovering, which adds itself to `Router.devices`. */
export interface InputDevice {
  /** Sees every event, after the router has. */
  handle?(event: GameInput, time: number): void;
  endFrame?(): void;
  interrupt?(): void;
}

/** Holds the queue, and hands each event to the part that knows its device. */
export class Router {
  readonly touches: Touches;
  readonly keyboard: Keyboard;
  readonly accelerometer: Accelerometer;
  readonly userProperties = new Map<string, UserPropertyValue>();
  slide: Slide | null = null;
  pointer: Point | null = null;
  readonly devices: InputDevice[] = [];
  /** Called when the game declines a back request, so that a host can give the request to the browser. */
  readonly backDeclinedObservers = new Set<() => void>();
  queue: GameInput[] = [];
  readonly #stage: Stage;
  readonly #viewport: LiveViewport;
  endOnBack: boolean;

  constructor(stage: Stage, viewport: LiveViewport, endOnBack: boolean) {
    this.#stage = stage;
    this.#viewport = viewport;
    this.endOnBack = endOnBack;
    this.touches = new Touches(stage);
    this.keyboard = new Keyboard(stage);
    this.accelerometer = new Accelerometer(stage, this.keyboard);
    stage.demandWatchers.add((type) => {
      if (type !== 'accelerate') return;
      this.accelerometer.reset();
      // Readings that were queued before the sensor was switched off must not undo the reset.
      if (!stage.wants(type))
        this.queue = this.queue.filter((event) => event.type !== type && event.type !== 'tiltStatus');
    });
  }

  deliver(dt: number, time: number): void {
    this.accelerometer.beginFrame(dt);
    if (this.queue.length > 0) {
      // Events that listeners push now wait for the next frame.
      const events = this.queue;
      this.queue = [];
      for (const event of events) this.#route(event, event.time ?? time);
    }
    this.touches.hold(time);
    for (const device of this.devices) device.endFrame?.();
    this.accelerometer.endFrame(dt, time);
  }

  /** Ends the touches, hovers and text focus of nodes that were just paused or are leaving. */
  interrupt(): void {
    this.touches.interrupt(this.#stage.director.time);
    for (const device of this.devices) device.interrupt?.();
  }

  #route(event: GameInput, time: number): void {
    const stage = this.#stage;
    switch (event.type) {
      case 'touch':
        this.touches.handle(event.phase, event.touches, time);
        break;
      case 'hover':
      case 'hoverEnd':
        this.pointer = event.type === 'hover' ? Object.freeze({ x: event.x, y: event.y }) : null;
        break;
      case 'wheel': {
        const { x, y, deltaX = 0, deltaY = 0 } = event;
        const hitTest = new HitTest(event);
        // Only a dialog's blocker has no options, and it hears the wheel anywhere.
        dispatch(
          stage,
          'wheel',
          { x, y, deltaX, deltaY, time },
          ({ owner, options }) => !options || hitTest.hits(owner),
        );
        break;
      }
      case 'keyDown': {
        const { code, key = '' } = event;
        const intent = this.keyboard.intentOf(code, key);
        // One press is one event: a menu that Escape's `keyDown` opens must not be closed by the same Escape.
        const audience = intent === null ? [] : stage.list(intent).snapshot();
        this.keyboard.press(code, key, time);
        if (intent !== null) this.#request(intent, audience, time);
        break;
      }
      case 'keyUp':
        this.keyboard.release(event.code, time);
        break;
      case 'back':
      case 'menu':
        this.#request(event.type, stage.list(event.type).snapshot(), time);
        break;
      case 'blur':
        notify(stage, 'windowBlur', { time });
        this.touches.cancelAll(time);
        this.pointer = null;
        this.keyboard.releaseAll(time);
        break;
      case 'text':
      case 'composition':
        dispatch(stage, event.type, { text: event.text, time });
        break;
      case 'deleteBackward':
        dispatch(stage, event.type, { time });
        break;
      case 'keyboardClosed':
        notify(stage, event.type, { time });
        break;
      case 'accelerate':
        this.accelerometer.read(event, time);
        break;
      case 'tiltStatus':
        this.accelerometer.setStatus(event.status, time);
        break;
      case 'slide':
        this.slide = slideFrom(event);
        dispatch(stage, 'slide', { ...this.slide, time });
        break;
      case 'userProperty':
        this.userProperties.set(event.name, event.value);
        notify(stage, event.type, { name: event.name, value: event.value, time });
        break;
      case 'message':
        notify(stage, event.type, { name: event.name, data: event.data, time });
        break;
      case 'resize':
        this.#viewport.resize(event, event.pixelRatio);
        stage.refitFollowers();
        stage.emit('resize', this.#viewport);
        break;
      case 'fontsChanged':
        stage.refitFollowers();
        break;
    }
    for (const device of this.devices) device.handle?.(event, time);
    this.accelerometer.pollKeys();
  }

  #request(intent: 'back' | 'menu', audience: readonly Subscription[], time: number): void {
    const { director } = this.#stage;
    if (intent === 'back' && this.endOnBack && audience.length === 0 && director.input.$open) director.end();
    else dispatch(this.#stage, intent, { time }, (subscription) => audience.includes(subscription));
  }
}
