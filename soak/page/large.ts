import { type Director, loadBytes, Scene, Sprite, textureFromPixels } from 'cacao2d';
import { canvasOf, startGame } from 'cacao2d/browser';
import { contextOf, stage } from './start.js';

const CHANNELS = 4;
const WHITE = 255;

export async function downloadSize(url: string): Promise<number> {
  const director = await startGame({ parent: stage, autoStart: false });
  try {
    return (await loadBytes(director, url)).length;
  } finally {
    director.end();
  }
}

function limitTextureSize(size: number): void {
  const { prototype } = WebGL2RenderingContext;
  const { getParameter } = prototype;
  prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? size : getParameter.call(this, name);
  };
}

function drawAndCountLit(director: Director): number {
  director.step(0);
  const gl = contextOf(canvasOf(director));
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const pixels = new Uint8Array(width * height * CHANNELS);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels.reduce((sum, value, index) => sum + Number(index % CHANNELS === 0 && value === WHITE), 0);
}

/** Draws that many sprites, each on a pixel of its own; then with one more; and then without it again. */
export async function drawCrowd(
  textureSize: number,
  count: number,
): Promise<{ lit: number; refusal: string; litAfterwards: number | string }> {
  limitTextureSize(textureSize);
  const side = Math.ceil(Math.sqrt(count + 1));
  Object.assign(stage.style, { width: `${side}px`, height: `${side}px` });
  const director = await startGame({ parent: stage, designSize: { width: side, height: side }, autoStart: false });
  const texture = textureFromPixels({ width: 1, height: 1, data: [WHITE, WHITE, WHITE, WHITE] });
  const scene = new Scene();
  const add = (index: number): Sprite =>
    scene.addChild(new Sprite({ texture, x: (index % side) + 0.5, y: Math.floor(index / side) + 0.5 }));
  const attempt = (): number | string => {
    try {
      return drawAndCountLit(director);
    } catch (error) {
      return String(error);
    }
  };
  for (let index = 0; index < count; index++) add(index);
  director.runScene(scene);
  const lit = drawAndCountLit(director);
  const oneMore = add(count);
  const refusal = String(attempt());
  oneMore.removeFromParent();
  return { lit, refusal, litAfterwards: attempt() };
}
