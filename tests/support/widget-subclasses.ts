// Subclasses as games write them. `src/ui/custom-widgets.test.ts` runs them, and compiles them against the built package.
import { addWidgetEvents, onPress, ScrollView, Widget } from 'cacao2d';
import { Knob, type KnobEvents } from './knob.js';

export class Bare extends Widget {}

/** Written against 0.1.0, with members whose names a widget kit might want. */
export class Shop extends ScrollView {
  calls: string[] = [];
  body = 'wares';
  hooks = 3;
  hovered = 'sword';
  refresh(): void {
    this.calls.push('refresh');
  }
  describe(): void {
    this.calls.push('describe');
  }
  emit(): void {
    this.calls.push('emit');
  }
  animate(): void {
    this.calls.push('animate');
  }
  command(): void {
    this.calls.push('command');
  }
}

/** Only compiled. */
export function checkTypes(knob = new Knob()): Widget[] {
  knob.on('change', (value) => value.toFixed());
  onPress(knob, { heldChanged: (held) => held.valueOf() });
  const emit = addWidgetEvents<KnobEvents>(knob, ['change']);
  // @ts-expect-error: the event carries a number.
  emit('change', 'loud');
  // @ts-expect-error: a knob has no such event.
  knob.on('press', () => {});
  // @ts-expect-error: a knob has no such event.
  addWidgetEvents<KnobEvents>(knob, ['turn']);
  return [knob, new Bare()];
}
