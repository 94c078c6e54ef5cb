import type { Node2D, Slider } from 'cacao2d';
import type { Chart } from 'cacao2d/rhythm';
import { button, clockText, dialog, sliderRow, THEME } from './look.js';
import type { Mode } from './play-scene.js';

/** Seconds. */
const SHORTEST_LOOP = 2;

export function practiceDialog(
  chart: Chart,
  start: (mode: Mode) => void,
): Node2D {
  const range = {
    min: 0,
    // A section stops short of its end, so that must lie beyond the last note.
    max: Math.max(SHORTEST_LOOP, Math.floor(chart.duration) + 1),
    step: 1,
  };
  const first = Math.max(
    0,
    Math.min(Math.floor(chart.notes[0].time), range.max - SHORTEST_LOOP),
  );
  const rows = [
    sliderRow('From', clockText, { ...range, value: first }),
    sliderRow('To', clockText, { ...range, value: first + 15 }),
    sliderRow('Speed', (value) => `${value}%`, {
      min: 50,
      max: 100,
      step: 5,
      value: 75,
    }),
  ];
  const [from, to, speed] = rows.map(({ children }) => children[1] as Slider);
  from.on('change', (value) => {
    to.value = Math.max(to.value, value + SHORTEST_LOOP);
    from.value = Math.min(value, to.value - SHORTEST_LOOP);
  });
  to.on('change', (value) => {
    from.value = Math.min(from.value, value - SHORTEST_LOOP);
    to.value = Math.max(value, from.value + SHORTEST_LOOP);
  });
  const close = (): void => node.removeFromParent();
  const begin = (): void => {
    close();
    start({
      kind: 'practice',
      from: from.value,
      to: to.value,
      rate: speed.value / 100,
    });
  };
  const node = dialog('Practise a section', rows, [
    button('Loop it', begin, { theme: THEME }),
    button('Cancel', close),
  ]);
  node.on('back', close);
  return node;
}
