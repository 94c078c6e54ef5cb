import { checkLanes } from '../formats/charts/chart.js';

/** From the middle outwards. */
const LEFT_HAND = ['KeyF', 'KeyD', 'KeyS', 'KeyA', 'KeyR', 'KeyE', 'KeyW', 'KeyQ', 'KeyZ'];
const RIGHT_HAND = ['KeyJ', 'KeyK', 'KeyL', 'Semicolon', 'KeyU', 'KeyI', 'KeyO', 'KeyP', 'Slash'];

/** A key code for each lane, along the home row. Nine lanes are A S D F, Space, and J K L ;. */
export function defaultKeys(lanes: number): string[] {
  const half = Math.floor(checkLanes(lanes) / 2);
  return [...LEFT_HAND.slice(0, half).reverse(), ...(lanes % 2 === 1 ? ['Space'] : []), ...RIGHT_HAND.slice(0, half)];
}
