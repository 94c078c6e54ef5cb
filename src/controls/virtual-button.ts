import { checkObject, checkPositive } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import type { GameInput } from '../core/input/game-input.js';
import { HitTest } from '../core/input/hit-test.js';
import type { InputDevice } from '../core/input/router.js';
import type { TouchPoint } from '../core/input/touch-types.js';
import { setNaturalSize } from '../core/tree/custom-nodes.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { Label } from '../nodes/text/label.js';
import { ChangeDetector } from '../ui/boxes.js';
import { addWidgetEvents, defineWidget, refreshWidget, widgetBody } from '../ui/custom-widgets.js';
import { applyFont } from '../ui/theme.js';
import { Widget, type WidgetEvents, type WidgetOptions } from '../ui/widget.js';
import { WidgetRegistry } from '../ui/widget-registry.js';
import type { Controls } from './controls.js';
import { type ControlTarget, checkTarget, drawDisc, isUsable } from './virtual-parts.js';

export interface VirtualButtonOptions extends WidgetOptions {
  /** With `control`, the button that this one holds down, such as `jump` or `move.left`. */
  readonly controls?: Controls;
  readonly control?: string;
  readonly radius?: number;
  readonly text?: string;
  /** A node to show at the button's centre. */
  readonly icon?: Node2D;
  /** A node to show in place of the drawn disc. Its position is the button's centre. */
  readonly face?: Node2D;
  /** A node to show in place of the face while the button is held. */
  readonly heldFace?: Node2D;
}

export interface VirtualButtonEvents extends WidgetEvents {
  /** The button went down, with true, or came up. */
  change: boolean;
}

/** Unscaled seconds for which a screen reader's press holds the button, so that a game which polls sees it. */
const ACTIVATION_SECONDS = 0.2;
/** Stands among the ids of fingers for a screen reader's press. */
const NO_FINGER = -1;

/** The focus passes a screen reader's press only to a widget that can take the focus, and these buttons do not take it. */
class ScreenReaderPresses implements InputDevice {
  constructor(readonly director: Director) {
    director.input.$router.devices.push(this);
  }

  handle(event: GameInput): void {
    if (event.type !== 'widget' || event.action !== 'activate' || !this.director.input.$open) return;
    const registry = serviceOf(this.director, WidgetRegistry);
    const widget = registry.withId(event.id);
    if (!(widget instanceof VirtualButton) || widget.focusable || !registry.reaches(widget)) return;
    this.director.$stage.errorBoundary.call(() => widget.$handleCommand('activate', false), undefined);
  }
}

/**
 * A button on the screen that is down for as long as a finger is. A finger may drift off it, and may slide onto a
 * sibling `VirtualButton`, which then takes over.
 */
export class VirtualButton extends Widget<VirtualButtonEvents> {
  #radius: number;
  #activationLeft = 0;
  /** The fingers that hold this button. */
  readonly #fingers = new Set<number>();
  /** For each finger that landed on this button: the button that it holds now. */
  readonly #landed = new Map<number, VirtualButton>();
  readonly #target: ControlTarget | null;
  readonly #disc = new DrawNode();
  readonly #face: Node2D;
  readonly #heldFace: Node2D | null;
  readonly #text: Label;
  readonly #parts: readonly Node2D[];
  readonly #changeDetector = new ChangeDetector();
  readonly #emit = addWidgetEvents<VirtualButtonEvents>(this, ['change']);

  constructor(options: VirtualButtonOptions = {}) {
    super({ ...checkObject('options', options), focusable: options.focusable ?? false });
    const { radius = 48, text = '', icon, face = this.#disc, heldFace } = options;
    this.#radius = checkPositive('radius', radius);
    this.#target = checkTarget(options);
    this.#target?.controls.isDown(this.#target.control);
    this.#face = checkNode('face', face);
    this.#heldFace = heldFace === undefined ? null : checkNode('heldFace', heldFace);
    this.#text = new Label({ text });
    this.#parts = [face, heldFace, icon && checkNode('icon', icon), this.#text].flatMap((part) => part ?? []);
    for (const part of this.#parts) widgetBody(this).addChild(part);
    const lift = ({ id }: TouchPoint): void => this.#pass(id, null);
    this.onTouch({
      hitTest: true,
      swallow: true,
      began: ({ id }) => {
        if (!this.enabled) return false;
        this.#pass(id, this);
        return true;
      },
      moved: (touch) => this.#slide(touch),
      ended: lift,
      cancelled: lift,
    });
    this.on('enter', () => serviceOf(this.director as Director, ScreenReaderPresses));
    this.on('exit', () => this.#letGo());
    this.on('beforeDraw', (dt) => this.#endFrame(dt));
    defineWidget(this, {
      refresh: () => this.#refresh(),
      command: (command) => command === 'activate' && this.#activate(),
      describe: () => ({ role: 'button', name: this.text || this.#target?.control }),
    });
  }

  get held(): boolean {
    return this.#fingers.size > 0;
  }

  /** Points, of the drawn disc. A larger `width` and `height` make the button easier to hit. Default 48. */
  get radius(): number {
    return this.#radius;
  }
  set radius(value: number) {
    this.#radius = checkPositive('radius', value);
    refreshWidget(this);
  }

  get text(): string {
    return this.#text.text;
  }
  set text(value: string) {
    this.#text.text = value;
    refreshWidget(this);
  }

  #slide(touch: TouchPoint): void {
    const isUnderFinger = (node: Node2D | undefined): node is VirtualButton =>
      node instanceof VirtualButton && isUsable(node) && new HitTest(touch).hits(node.$state);
    if (isUnderFinger(this.#landed.get(touch.id))) return;
    const next = this.parent?.children.findLast(isUnderFinger);
    if (next !== undefined) this.#pass(touch.id, next);
  }

  /** Takes a finger that landed here off the button that it holds, and puts it on another or on none. */
  #pass(id: number, next: VirtualButton | null): void {
    const last = this.#landed.get(id);
    if (next === null) this.#landed.delete(id);
    else this.#landed.set(id, next);
    if (last !== undefined) last.#setFinger(id, false);
    // A listener to the release may have ended the touch.
    if (next !== null && this.#landed.get(id) === next) next.#setFinger(id, true);
  }

  #setFinger(id: number, isDown: boolean): void {
    const wasHeld = this.held;
    this.#fingers[isDown ? 'add' : 'delete'](id);
    if (this.held === wasHeld) return;
    refreshWidget(this);
    // An error that escaped from a touch's `began` would lose the touch, and the button would stay held.
    const announce = (action: () => void): unknown =>
      this.$state.stage === null ? action() : this.$state.stage.errorBoundary.call(action, undefined);
    announce(() => this.#emit('change', isDown));
    announce(() => this.#target?.controls.drive(this, this.#target.control, Number(this.held)));
  }

  #letGo(): void {
    for (const id of [...this.#fingers]) this.#setFinger(id, false);
  }

  #activate(): boolean {
    this.#activationLeft = ACTIVATION_SECONDS;
    this.#setFinger(NO_FINGER, true);
    return true;
  }

  #endFrame(dt: number): void {
    if (!this.held) return;
    this.#activationLeft -= dt;
    if (this.#activationLeft <= 0) this.#setFinger(NO_FINGER, false);
    if (!isUsable(this)) this.#letGo();
  }

  #refresh(): void {
    const radius = this.#radius;
    setNaturalSize(this, 2 * radius, 2 * radius);
    const { theme, held, width, height } = this;
    if (!this.#changeDetector.hasChanged([theme, held, radius, width, height])) return;
    for (const part of this.#parts) part.setPosition(width / 2, height / 2);
    if (this.#heldFace !== null) [this.#face.visible, this.#heldFace.visible] = [!held, held];
    const isLit = held && this.#face === this.#disc;
    applyFont(this.#text, theme, isLit ? theme.accentTextColor : theme.textColor);
    drawDisc(this.#disc, radius, held ? theme.accentColor : theme.surfaceColor, held ? 0.9 : 0.55, theme.textColor);
  }
}
