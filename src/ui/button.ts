import { checkFunction } from '../base/checks.js';
import { setNaturalSize } from '../core/tree/custom-nodes.js';
import { checkNode, Node2D } from '../core/tree/node.js';
import { WIDTH_SET } from '../core/tree/node-state.js';
import { tellWatchers, watchNode } from '../core/tree/watch-node.js';
import { WHITE } from '../math/color.js';
import type { Size } from '../math/geometry.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { Label } from '../nodes/text/label.js';
import type { TextOverflow } from '../nodes/text/text-style.js';
import { boxOf, ChangeDetector, placeBox } from './boxes.js';
import { ButtonRepeat, type ButtonRepeatOptions } from './button-repeat.js';
import { addWidgetEvents, defineWidget, refreshWidget, wakeWidget, widgetBody } from './custom-widgets.js';
import { glide, skinHooks, statesOf, trackHover } from './feedback.js';
import { onPress } from './press.js';
import { lookOf, showsState } from './skin.js';
import { applyTextLook, pictureSizeOf, SkinPicture } from './skin-picture.js';
import { mixColors } from './theme.js';
import { Widget, type WidgetEvents, type WidgetOptions } from './widget.js';
import type { WidgetCommand, WidgetDescription } from './widget-hooks.js';

export interface ButtonOptions extends WidgetOptions {
  readonly text?: string;
  /** Shown to the left of the text. A button with only an icon needs a `label`. */
  readonly icon?: Node2D | null;
  /** Art in place of the plain face, such as a `Sprite` or a `NineSlice`. It is stretched to the button's size. */
  readonly background?: Node2D | null;
  /** What happens to text that is too long for a set `width`. Default `visible`. */
  readonly overflow?: TextOverflow;
  /** Sends `press` again and again while the button is held. Default false. */
  readonly repeat?: boolean | ButtonRepeatOptions;
  /** A listener for the `press` event. */
  readonly onPress?: () => void;
}

export interface ButtonEvents extends WidgetEvents {
  press: undefined;
  /** A finger, a key or a gamepad has begun to hold the button. */
  down: undefined;
  /** The button is no longer held, whether or not it was pressed. One follows each `down`. */
  up: undefined;
}

// In font sizes.
const HEIGHT = 2.3;
const SIDE_PADDING = 1.1;
const LEAST_PADDING = 0.5;
const ICON_GAP = 0.4;
/** The darker edge that shows below the face. */
const LIP = 0.14;

const PRESSED_SHRINK = 0.05;
const PRESSED_SHADE = 0.15;
/** A skin's pressed look lasts until the button has risen this far, so that the shortest press is seen. */
const SHOWN_DEPTH = 0.3;
const HOVER_LIGHT = 0.18;
const LIP_SHADE = 0.35;

/** Makes `child` the holder's only child. Returns whether that changed anything. */
function replaceChild(holder: Node2D, name: string, child: Node2D | null): boolean {
  const [old = null] = holder.children;
  if (child === old) return false;
  if (child !== null) holder.addChild(checkNode(name, child));
  old?.removeFromParent();
  return true;
}

/** Pressed by a tap, by Enter or Space, or by a gamepad's south button. */
export class Button extends Widget<ButtonEvents> {
  /** @internal A `Menu` sets this to make its buttons equally wide. Unlike `width`, it yields to the game's own setting. */
  $leastWidth = 0;
  /** @internal A `Dialog` sets this to keep its buttons inside its panel. Text that is too long for it shrinks. */
  $mostWidth = Number.POSITIVE_INFINITY;
  /** @internal The natural width without `$leastWidth`, from which a `Menu` finds its widest button. */
  $ownWidth = 0;
  /** From 0 at rest to 1 when pressed down. */
  #pressDepth = 0;
  readonly #face = widgetBody(this).addChild(new Node2D({ anchorX: 0.5, anchorY: 0.5, cascadeColor: true }));
  readonly #plain = this.#face.addChild(new DrawNode());
  readonly #artHolder = this.#face.addChild(new Node2D({ cascadeColor: true }));
  readonly #iconHolder = this.#face.addChild(new Node2D({ cascadeColor: true }));
  readonly #picture = new SkinPicture(this.#face);
  #artSize: Size | null = null;
  #stopWatchingIcon: (() => void) | null = null;
  readonly #text: Label;
  #held = false;
  #heldByKey = false;
  /** Whether the last of `down` and `up` that was sent is `down`. */
  #isDown = false;
  readonly #repeat: ButtonRepeat;
  readonly #menuChanges = new ChangeDetector();
  readonly #changeDetector = new ChangeDetector();
  readonly #emit = addWidgetEvents<ButtonEvents>(this, ['press', 'down', 'up']);
  readonly #isHovered = trackHover(this);

  constructor(options: ButtonOptions = {}) {
    super(options);
    const { text = '', icon = null, background = null } = options;
    this.#repeat = new ButtonRepeat(options.repeat ?? false);
    this.#text = new Label({ text, fontWeight: 'bold', overflow: options.overflow });
    if (options.onPress !== undefined) this.on('press', checkFunction('onPress', options.onPress));
    this.#face.addChild(this.#text);
    onPress(this, {
      pressed: () => this.#repeat.hasRepeated || this.#press(),
      heldChanged: (held) => {
        this.#held = held;
        this.#announceHold();
      },
    });
    this.background = background;
    defineWidget(this, {
      refresh: () => this.#refresh(),
      animate: (dt) => this.#animate(dt),
      isIdle: () => !this.#isDown && !this.pressed && this.#pressDepth === 0,
      command: (command) => this.#handleCommand(command),
      released: () => {
        this.#heldByKey = false;
        this.#announceHold();
      },
      ...skinHooks(this, 'button'),
      describe: () => this.#describe(),
    });
    this.icon = icon;
  }

  get icon(): Node2D | null {
    return this.#iconHolder.children[0] ?? null;
  }
  set icon(value: Node2D | null) {
    replaceChild(this.#iconHolder, 'icon', value);
    this.#stopWatchingIcon?.();
    this.#stopWatchingIcon = value && watchNode(value.$state, this.$refresher.invalidate);
    refreshWidget(this);
  }

  get background(): Node2D | null {
    return this.#artHolder.children[0] ?? null;
  }
  set background(value: Node2D | null) {
    if (replaceChild(this.#artHolder, 'background', value)) this.#artSize = value && boxOf(value);
    refreshWidget(this);
  }

  get text(): string {
    return this.#text.text;
  }
  set text(value: string) {
    this.#text.text = value;
    refreshWidget(this);
  }

  /** Whether a finger is holding the button down. Read it each frame for a button that steers. */
  get pressed(): boolean {
    return this.#held && this.enabled;
  }

  #describe(): WidgetDescription {
    return { role: 'button', name: this.text };
  }

  #handleCommand(command: WidgetCommand): boolean {
    if (command !== 'activate') return false;
    this.#pressDepth = 1;
    this.#heldByKey = true;
    this.#announceHold();
    this.#press();
    return true;
  }

  #press(): void {
    this.theme.sounds?.press?.play();
    this.#emit('press', undefined);
  }

  #announceHold(): void {
    const isDown = (this.#held || this.#heldByKey) && this.enabled;
    if (isDown === this.#isDown) return;
    this.#isDown = isDown;
    if (isDown) this.#repeat.restart();
    wakeWidget(this);
    this.#emit(isDown ? 'down' : 'up', undefined);
  }

  #animate(dt: number): void {
    this.#pressDepth = glide(this.#pressDepth, Number(this.pressed), dt);
    this.#announceHold();
    if (this.#isDown && this.#repeat.advance(dt)) this.#press();
  }

  #refresh(): void {
    const { theme } = this;
    const { fontSize } = theme;
    const skin = theme.skin?.button;
    const states = statesOf(this, this.#isHovered(), this.#isDown || this.#pressDepth > SHOWN_DEPTH);
    const look = lookOf(skin, states);
    const textColor = this.enabled ? theme.accentTextColor : theme.textColor;
    const text = applyTextLook(this.#text, theme, look, { textColor, fontWeight: 'bold' });
    const icon = this.icon && boxOf(this.icon);
    const gap = icon !== null && text.text !== '' ? ICON_GAP * fontSize : 0;
    const isConfined = text.overflow !== 'visible' && this.$state.flags & WIDTH_SET;
    const widest = isConfined ? this.width : this.$mostWidth;
    const room = widest - 2 * LEAST_PADDING * fontSize - (icon?.width ?? 0) - gap;
    text.maxWidth = Number.isFinite(room) ? Math.max(1, room) : null;
    const contentWidth = (icon?.width ?? 0) + gap + text.width;
    const contentHeight = Math.max(icon?.height ?? 0, text.text === '' ? 0 : text.height);
    const plainHeight = Math.max(HEIGHT * fontSize, contentHeight + fontSize);
    const plainWidth =
      text.text === '' ? Math.max(plainHeight, contentWidth + fontSize) : contentWidth + 2 * SIDE_PADDING * fontSize;
    const art = this.#artSize ?? pictureSizeOf(lookOf(skin));
    const isBare = art !== null && contentWidth === 0;
    this.$ownWidth = Math.min(this.$mostWidth, Math.ceil(Math.max(art?.width ?? 0, isBare ? 0 : plainWidth)));
    setNaturalSize(
      this,
      Math.max(this.$ownWidth, this.$leastWidth),
      Math.ceil(Math.max(art?.height ?? 0, isBare ? 0 : plainHeight)),
    );
    if (this.#menuChanges.hasChanged([this.$ownWidth, text.text === ''])) tellWatchers(this.$state);

    const { width, height } = this;
    const looks = [width, height, contentWidth, text.width, theme, states.hovered, this.enabled, this.#pressDepth];
    const skinStates = skin ? Object.values(states) : [];
    if (!this.#changeDetector.hasChanged([...looks, this.icon, this.#artSize, ...skinStates])) return;
    this.#plain.clear();
    Object.assign(this.#face, { x: width / 2, y: height / 2, width, height });
    const depth = showsState(skin, 'pressed') ? 0 : this.#pressDepth;
    this.#face.setScale(1 - PRESSED_SHRINK * depth);
    this.#face.color = mixColors(WHITE, 0, PRESSED_SHADE * depth);
    const hasPicture = this.#picture.show(this.#artSize === null ? look : {}, { x: 0, y: 0, width, height });
    const isPlain = this.#artSize === null && !hasPicture;
    const lip = isPlain ? LIP * fontSize : 0;
    if (isPlain) this.#drawFace(lip, states.hovered === true);
    else if (this.background !== null) this.#stretchArt();
    const left = (width - contentWidth) / 2 + (look.contentOffset?.x ?? 0);
    const middle = (height + lip) / 2 + (look.contentOffset?.y ?? 0);
    if (icon !== null) placeBox(this.icon as Node2D, icon, left, middle - icon.height / 2);
    text.setPosition(left + contentWidth - text.width / 2, middle);
  }

  #drawFace(lip: number, lit: boolean): void {
    const { width, height } = this;
    const { accentColor, surfaceColor, radius } = this.theme;
    const fill = this.enabled ? mixColors(accentColor, WHITE, lit ? HOVER_LIGHT : 0) : surfaceColor;
    const face = this.#plain;
    // A disabled button is see-through, and its lip would show through its face.
    if (this.enabled)
      face.drawRect(
        { x: 0, y: 0, width, height: Math.max(0, height - lip) },
        { fill: mixColors(accentColor, 0, LIP_SHADE), radius },
      );
    face.drawRect({ x: 0, y: lip, width, height: Math.max(0, height - lip) }, { fill, radius });
  }

  #stretchArt(): void {
    const art = this.background as Node2D;
    art.width = this.width / (Math.abs(art.scaleX) || 1);
    art.height = this.height / (Math.abs(art.scaleY) || 1);
    placeBox(art, boxOf(art), 0, 0);
  }
}
