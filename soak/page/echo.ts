// A game that only says what input it heard.
import { type Director, LayerColor, Scene, TextInput } from 'cacao2d';
import { startGame } from 'cacao2d/browser';
import { nextFrame, stage } from './start.js';

const SIZE = { width: 120, height: 80 };
const heard: string[] = [];
let director: Director | undefined;
let input: TextInput;

/** Starts the game in a holder with that style. Untransformed, it is 120×80 with its top left at (60, 50). */
export async function startEcho(style: string): Promise<void> {
  director?.end();
  stage.innerHTML = `<div style="position:absolute;left:60px;top:50px;width:${SIZE.width}px;height:${SIZE.height}px;${style}"></div>`;
  const parent = stage.firstElementChild as HTMLElement;
  director = await startGame({ parent, designSize: SIZE });
  const scene = new Scene();
  const layer = scene.addChild(new LayerColor());
  layer.on('tap', ({ x, y }) => heard.push(`tap ${Math.round(x)},${Math.round(y)}`));
  layer.on('wheel', ({ deltaY }) => heard.push(`wheel ${deltaY < 0 ? 'down' : 'up'}`));
  scene.on('keyDown', ({ code }) => heard.push(code));
  scene.on('back', () => heard.push('back'));
  input = new TextInput(scene, { focusOnTap: false });
  director.runScene(scene);
}

export function focusEcho(): void {
  input.focus();
}

/** Waits until the game has heard that many events, or for a few seconds. Returns them, and the text input's text. */
export async function takeEcho(count: number): Promise<{ heard: string[]; text: string }> {
  for (let frame = 0; frame < 3 || (heard.length < count && frame < 200); frame++) await nextFrame();
  return { heard: heard.splice(0), text: input.text };
}
