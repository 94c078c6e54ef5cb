// One of the things among which the player chooses, in a `RadioGroup` or a `DropDown`.
import { checkArray, checkInteger, checkString, wrongValue } from '../base/checks.js';
import { setNaturalSize } from '../core/tree/custom-nodes.js';
import { WHITE } from '../math/color.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { Label } from '../nodes/text/label.js';
import { ChangeDetector } from './boxes.js';
import { defineWidget, refreshWidget, widgetBody } from './custom-widgets.js';
import { skinHooks, statesOf, trackHover } from './feedback.js';
import { isSideSet } from './flex.js';
import { onPress } from './press.js';
import { lookOf, type SkinLook, type SkinStates } from './skin.js';
import { applyTextLook, centredOn, pictureSizeOf, SkinPicture } from './skin-picture.js';
import { mixColors } from './theme.js';
import { Widget } from './widget.js';
import type { WidgetDescription } from './widget-hooks.js';

/** It is also the name of the choice's part of the skin. */
export type ChoiceKind = 'radio' | 'tab' | 'dropDownOption';

/** In font sizes. */
export const CHOICE_HEIGHT = 1.9;
const MARK_SIZE = 1.15;
const MARK_STROKE = 0.1;
const DOT_RADIUS = 0.3;
const MARK_GAP = 0.45;
const PADDING = { radio: 0.3, tab: 0.7, dropDownOption: 0.5 };

const HOVER_LIGHT = 0.12;

export function checkItems(items: readonly string[]): readonly string[] {
  return Object.freeze(checkArray('items', items).map((item, index) => checkString(`items[${index}]`, item)));
}

export function checkSelectedIndex(index: number | null, { length }: readonly string[]): number | null {
  if (index !== null && checkInteger('selectedIndex', index, 0) >= length)
    throw wrongValue('selectedIndex', `null or below the number of items (${length})`, index);
  return index;
}

export class Choice extends Widget {
  index = 0;
  #count = 0;
  #isChosen = false;
  #held = false;
  readonly #kind: ChoiceKind;
  readonly #drawing = widgetBody(this).addChild(new DrawNode());
  readonly #picture = new SkinPicture(widgetBody(this));
  readonly #label = widgetBody(this).addChild(new Label({ anchorX: 0, overflow: 'ellipsis' }));
  readonly #changeDetector = new ChangeDetector();
  readonly #isHovered = trackHover(this);

  constructor(kind: ChoiceKind, choose: (index: number) => void) {
    super();
    this.#kind = kind;
    const setHeld = (held: boolean): void => {
      this.#held = held;
      refreshWidget(this);
    };
    onPress(this, { pressed: () => choose(this.index), heldChanged: setHeld });
    defineWidget(this, {
      refresh: () => this.#refresh(),
      isIdle: () => true,
      command: (command) => {
        if (command !== 'activate') return false;
        setHeld(true);
        choose(this.index);
        return true;
      },
      released: () => setHeld(false),
      describe: () => this.#describe(),
      ...skinHooks(this, kind),
    });
  }

  get text(): string {
    return this.#label.text;
  }

  show(items: readonly string[], index: number, selectedIndex: number | null): void {
    this.index = index;
    this.#count = items.length;
    this.#isChosen = index === selectedIndex;
    this.#label.text = items[index];
    refreshWidget(this);
  }

  #describe(): WidgetDescription {
    const [role, state] = this.#kind === 'dropDownOption' ? ['option', 'selected'] : ['radio', 'checked'];
    return {
      role,
      name: this.text,
      states: { [state]: this.#isChosen, posinset: this.index + 1, setsize: this.#count },
    };
  }

  #refresh(): void {
    const { theme } = this;
    const { fontSize: em } = theme;
    const kind = this.#kind;
    const states = statesOf(this, this.#isHovered(), this.#held, this.#isChosen);
    const look = lookOf(theme.skin?.[kind], states);
    const art = pictureSizeOf(lookOf(theme.skin?.[kind]));
    const isOnAccent = kind !== 'radio' && this.#isChosen && !look.frame;
    const label = applyTextLook(this.#label, theme, look, isOnAccent ? { textColor: theme.accentTextColor } : {});
    const padding = PADDING[kind] * em;
    const markWidth = art?.width ?? MARK_SIZE * em;
    const textStart = kind === 'radio' ? padding + markWidth + MARK_GAP * em : padding;
    label.maxWidth = isSideSet(this, 'width') ? Math.max(1, this.width - textStart - padding / 2) : null;
    const tallest = Math.max(CHOICE_HEIGHT * em, label.height, art?.height ?? 0);
    setNaturalSize(this, Math.ceil(textStart + label.width + padding), Math.ceil(tallest));
    const { width, height } = this;
    if (!this.#changeDetector.hasChanged([width, height, theme, label.width, ...Object.values(states)])) return;
    const { x, y } = look.contentOffset ?? { x: 0, y: 0 };
    label.setPosition((kind === 'tab' ? (width - label.width) / 2 : textStart) + x, height / 2 + y);
    this.#drawing.clear();
    if (kind === 'radio') this.#drawMark(look, states, padding + markWidth / 2);
    else this.#drawFace(look, states);
  }

  #drawMark(look: SkinLook, { hovered, checked }: SkinStates, x: number): void {
    const { fontSize: em, surfaceColor, textColor, accentColor } = this.theme;
    const centre = { x, y: this.height / 2 };
    if (this.#picture.show(look, centredOn(x, centre.y, pictureSizeOf(look) ?? { width: 0, height: 0 }))) return;
    const fill = mixColors(surfaceColor, WHITE, hovered ? HOVER_LIGHT : 0);
    const stroke = checked ? accentColor : mixColors(surfaceColor, textColor, 0.5);
    this.#drawing.drawCircle(centre, (MARK_SIZE * em) / 2, { fill, stroke, strokeWidth: MARK_STROKE * em });
    if (checked) this.#drawing.drawCircle(centre, DOT_RADIUS * em, { fill: accentColor });
  }

  #drawFace(look: SkinLook, { hovered, pressed, checked }: SkinStates): void {
    const { surfaceColor, accentColor, radius } = this.theme;
    const rect = { x: 0, y: 0, width: this.width, height: this.height };
    const isLit = hovered || pressed;
    if (this.#picture.show(look, rect) || (this.#kind === 'dropDownOption' && !checked && !isLit)) return;
    const fill = mixColors(checked ? accentColor : surfaceColor, WHITE, isLit ? HOVER_LIGHT : 0);
    this.#drawing.drawRect(rect, { fill, radius });
  }
}
