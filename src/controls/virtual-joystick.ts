import { checkBoolean, checkFinite, checkObject, checkPositive, wrongValue } from '../base/checks.js';
import type { TouchPoint } from '../core/input/touch-types.js';
import { setNaturalSize } from '../core/tree/custom-nodes.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { distance, type Point } from '../math/geometry.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { ChangeDetector } from '../ui/boxes.js';
import { addWidgetEvents, defineWidget, refreshWidget, widgetBody } from '../ui/custom-widgets.js';
import { Widget, type WidgetEvents, type WidgetOptions } from '../ui/widget.js';
import type { Controls } from './controls.js';
import { type ControlTarget, checkTarget, drawDisc, isUsable } from './virtual-parts.js';

export interface VirtualJoystickOptions extends WidgetOptions {
  /** With `control`, the direction that the joystick drives. */
  readonly controls?: Controls;
  readonly control?: string;
  readonly radius?: number;
  readonly deadZone?: number;
  readonly floating?: boolean;
  /** A node to show in place of the drawn base. Its position is the base's centre. */
  readonly base?: Node2D;
  /** A node to show in place of the drawn knob. */
  readonly knob?: Node2D;
}

export interface VirtualJoystickEvents extends WidgetEvents {
  change: Point;
}

const CENTRED: Point = /* @__PURE__ */ Object.freeze({ x: 0, y: 0 });
/** A share of the radius. */
const KNOB_RADIUS = 0.45;

function checkDeadZone(value: number): number {
  if (checkFinite('deadZone', value) < 0 || value >= 1) throw wrongValue('deadZone', 'at least 0 and below 1', value);
  return value;
}

/** A stick on the screen. It takes one finger that lands anywhere in its `width` and `height`, and follows it anywhere. */
export class VirtualJoystick extends Widget<VirtualJoystickEvents> {
  #radius: number;
  #deadZone: number;
  #floating: boolean;
  #value = CENTRED;
  /** The finger, the base's centre, and the way from there to the knob, in the joystick's own space. */
  #grip: { readonly id: number; readonly centre: Point; reach: Point } | null = null;
  readonly #target: ControlTarget | null;
  readonly #base: Node2D;
  readonly #knob: Node2D;
  readonly #drawings = { base: new DrawNode(), knob: new DrawNode() };
  readonly #changeDetector = new ChangeDetector();
  readonly #emit = addWidgetEvents<VirtualJoystickEvents>(this, ['change']);

  constructor(options: VirtualJoystickOptions = {}) {
    super({ ...checkObject('options', options), focusable: options.focusable ?? false });
    const { radius = 70, deadZone = 0.15, floating = false } = options;
    this.#radius = checkPositive('radius', radius);
    this.#deadZone = checkDeadZone(deadZone);
    this.#floating = checkBoolean('floating', floating);
    this.#target = checkTarget(options);
    this.#target?.controls.direction(this.#target.control);
    this.#base = checkNode('base', options.base ?? this.#drawings.base);
    this.#knob = checkNode('knob', options.knob ?? this.#drawings.knob);
    for (const part of [this.#base, this.#knob]) widgetBody(this).addChild(part);
    const letGo = ({ id }: TouchPoint): unknown => id === this.#grip?.id && this.#letGo();
    this.onTouch({
      hitTest: true,
      swallow: true,
      began: (touch) => this.#take(touch),
      moved: (touch) => this.#follow(touch),
      ended: letGo,
      cancelled: letGo,
    });
    this.on('beforeDraw', () => this.#grip !== null && !isUsable(this) && this.#letGo());
    defineWidget(this, {
      refresh: () => this.#refresh(),
      describe: () => ({ role: 'group', name: this.#target?.control, states: { roledescription: 'joystick' } }),
    });
  }

  /** Within the unit circle, y up, and (0, 0) inside the dead zone. */
  get value(): Point {
    return this.#value;
  }

  /** Whether a finger is on the joystick. */
  get held(): boolean {
    return this.#grip !== null;
  }

  /** Points from the base's centre to a full lean. The natural size is twice that. Default 70. */
  get radius(): number {
    return this.#radius;
  }
  set radius(value: number) {
    this.#radius = checkPositive('radius', value);
    refreshWidget(this);
  }

  /** The share of the radius that counts as centred, from 0 up to but not including 1. Default 0.15. */
  get deadZone(): number {
    return this.#deadZone;
  }
  set deadZone(value: number) {
    this.#deadZone = checkDeadZone(value);
  }

  /** Whether the base jumps to where the finger lands. Give such a joystick a large `width` and `height`. Default false. */
  get floating(): boolean {
    return this.#floating;
  }
  set floating(value: boolean) {
    this.#floating = checkBoolean('floating', value);
  }

  get #middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** A second finger is left to the nodes behind, so that the game can be tapped through a large floating joystick. */
  #take(touch: TouchPoint): boolean {
    if (!this.enabled || this.#grip !== null) return false;
    this.#grip = { id: touch.id, centre: this.#floating ? this.toLocal(touch) : this.#middle, reach: CENTRED };
    // An error that escaped from here would lose the touch, and the joystick would stay held.
    this.$state.stage?.errorBoundary.call(() => this.#follow(touch), undefined);
    return true;
  }

  #follow(touch: TouchPoint): void {
    const grip = this.#grip;
    if (grip?.id !== touch.id) return;
    const finger = this.toLocal(touch);
    const length = distance(grip.centre, finger);
    const toward = (reach: number): Point =>
      reach > 0
        ? { x: ((finger.x - grip.centre.x) / length) * reach, y: ((finger.y - grip.centre.y) / length) * reach }
        : CENTRED;
    const lean = Math.min(1, length / this.#radius);
    grip.reach = toward(lean * this.#radius);
    // The travel beyond the dead zone starts from 0, as a gamepad's does, so there is no jump at its edge.
    this.#setValue(toward((lean - this.#deadZone) / (1 - this.#deadZone)));
  }

  #letGo(): void {
    this.#grip = null;
    this.#setValue(CENTRED);
  }

  #setValue(value: Point): void {
    refreshWidget(this);
    if (value.x === this.#value.x && value.y === this.#value.y) return;
    this.#value = Object.freeze(value);
    this.#target?.controls.drive(this, this.#target.control, value);
    // A listener of the control may have ended the touch, and that change has then been announced already.
    if (this.#value === value) this.#emit('change', value);
  }

  #refresh(): void {
    const { theme, held } = this;
    const radius = this.#radius;
    setNaturalSize(this, 2 * radius, 2 * radius);
    const { centre, reach } = this.#grip ?? { centre: this.#middle, reach: CENTRED };
    if (!this.#changeDetector.hasChanged([theme, radius, held, centre.x, centre.y, reach])) return;
    this.#base.setPosition(centre.x, centre.y);
    this.#knob.setPosition(centre.x + reach.x, centre.y + reach.y);
    const { surfaceColor, accentColor, textColor } = theme;
    drawDisc(this.#drawings.base, radius, surfaceColor, 0.45, textColor);
    drawDisc(this.#drawings.knob, KNOB_RADIUS * radius, held ? accentColor : textColor, held ? 0.9 : 0.45, textColor);
  }
}
