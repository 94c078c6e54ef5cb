import {
  type Director,
  DrawNode,
  enableGamepads,
  FixedLayer,
  type Gamepads,
  Node2D,
  type Point,
  pin,
  Sprite,
  type TouchPoint,
} from 'cacao2d';
import { type Assets, ZOOM } from './assets.js';

const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  jump: ['Space', 'ArrowUp', 'KeyW'],
};
const PAD_BUTTONS = { left: 'left', right: 'right', jump: 'south' } as const;
const RADIUS = 46;

type Control = keyof typeof KEYS;

/** Keys, a gamepad and buttons on the screen, as one. */
export class Controls extends FixedLayer {
  readonly #input: Director['input'];
  readonly #gamepads: Gamepads;
  readonly #fingers = new Map<number, Control>();
  readonly #buttons: Record<Control, Node2D>;
  /** A press can be over before the next tick. */
  #pressedJump = false;

  constructor(director: Director, { sprites }: Assets) {
    super({ zIndex: 1 });
    this.#input = director.input;
    this.#gamepads = enableGamepads(director);
    const button = (name: Control, rotation: number): Node2D => {
      const size = { width: 2 * RADIUS, height: 2 * RADIUS };
      const node = this.addChild(new Node2D({ name, ...size }));
      const middle = { x: RADIUS, y: RADIUS };
      node
        .addChild(new DrawNode())
        .drawCircle(middle, RADIUS, { fill: 0x2b1a24, opacity: 0.6 })
        .drawCircle(middle, RADIUS, { stroke: 0xffefcf, strokeWidth: 3 });
      const frame = sprites.frame('arrow.png');
      node.addChild(new Sprite({ frame, rotation, ...middle })).setScale(ZOOM);
      node.on('update', () => {
        node.opacity = this.#holds(name) ? 0.95 : 0.5;
      });
      return node;
    };
    this.#buttons = {
      left: button('left', 180),
      right: button('right', 0),
      jump: button('jump', -90),
    };
    pin(this.#buttons.left, { left: 24, bottom: 20 });
    pin(this.#buttons.right, { left: 140, bottom: 20 });
    pin(this.#buttons.jump, { right: 24, bottom: 20 });

    this.on('keyDown', () => this.#pressJump(), { keys: KEYS.jump });
    this.on('buttonDown', ({ button }) => {
      if (button === PAD_BUTTONS.jump) this.#pressJump();
    });
    const follow = (touch: TouchPoint): boolean => {
      const control = this.#nearest(touch);
      if (control === 'jump' && this.#fingers.get(touch.id) !== 'jump')
        this.#pressJump();
      this.#fingers.set(touch.id, control);
      return true;
    };
    const lift = ({ id }: TouchPoint): boolean => this.#fingers.delete(id);
    this.onTouch({
      began: follow,
      moved: follow,
      ended: lift,
      cancelled: lift,
    });
  }

  /** From −1 for left to 1 for right. */
  get way(): number {
    const stick = this.#gamepads.pads[0]?.leftStick.x ?? 0;
    return Number(this.#holds('right')) - Number(this.#holds('left')) || stick;
  }

  get holdsJump(): boolean {
    return this.#holds('jump');
  }

  /** Whether jump was pressed since the last call. */
  takeJump(): boolean {
    const pressed = this.#pressedJump;
    this.#pressedJump = false;
    return pressed;
  }

  #pressJump(): void {
    this.#pressedJump = true;
  }

  #holds(control: Control): boolean {
    return (
      KEYS[control].filter((code) => this.#input.isDown(code)).length > 0 ||
      this.#gamepads.isDown(PAD_BUTTONS[control]) ||
      [...this.#fingers.values()].includes(control)
    );
  }

  /** A thumb need not hit a button, and may slide from one to the next. */
  #nearest({ x }: Point): Control {
    const away = (control: Control): number =>
      Math.abs(this.#buttons[control].worldBounds().x + RADIUS - x);
    return (Object.keys(KEYS) as Control[]).sort(
      (a, b) => away(a) - away(b),
    )[0];
  }
}
