// Puts the engine and a few helpers on `window`, for the functions that tests run in the page.
import * as cacao from 'cacao2d';
import * as host from 'cacao2d/browser';
import * as wallpaper from 'cacao2d/wallpaper';

/** A game that steps by hand. Unless the options say otherwise, a design point is a CSS pixel of the window. */
export async function start(options = {}) {
  const designSize = { width: innerWidth, height: innerHeight };
  window.director = await host.startGame({ designSize, autoStart: false, ...options });
  window.scene = new cacao.Scene();
  director.runScene(scene);
}

/** Rows of 0xRRGGBB, from the top. */
function textureOf(rows, filter = 'nearest') {
  const data = rows.flat().flatMap((color) => [color >> 16, (color >> 8) & 255, color & 255, 255]);
  return cacao.textureFromPixels({ width: rows[0].length, height: rows.length, data, filter });
}

/** Draws a frame and reads it back. `at` counts canvas pixels from the bottom left. */
function draw() {
  director.step(1 / 60);
  const gl = host.canvasOf(director).getContext('webgl2');
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const bytes = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  if (gl.getError() !== gl.NO_ERROR) throw new Error('WebGL reported an error');
  const hex = (pixel) =>
    ((bytes[pixel * 4] << 16) | (bytes[pixel * 4 + 1] << 8) | bytes[pixel * 4 + 2]).toString(16).padStart(6, '0');
  const all = Array.from({ length: width * height }, (_, pixel) => hex(pixel));
  return {
    width,
    height,
    all,
    at: (x, y) => all[Math.floor(y) * width + Math.floor(x)],
    /** [left, bottom, right, top] round the pixels of that colour, or of any but black. */
    boxOf(color) {
      const box = [width, height, 0, 0];
      all.forEach((each, pixel) => {
        if (color === undefined ? each === '000000' : each !== color) return;
        const [x, y] = [pixel % width, Math.floor(pixel / width)];
        box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x + 1), Math.max(box[3], y + 1));
      });
      return box;
    },
  };
}

/** Resolves after the browser has laid out the page and told its observers. */
const settle = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/** Loses the GL context, runs `meanwhile`, and resolves when the context is back. */
async function loseContext(meanwhile = () => {}) {
  const canvas = host.canvasOf(director);
  const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  const after = (type, action) =>
    new Promise((resolve) => {
      canvas.addEventListener(type, () => setTimeout(resolve), { once: true });
      action();
    });
  await after('webglcontextlost', () => extension.loseContext());
  meanwhile();
  await after('webglcontextrestored', () => extension.restoreContext());
}

/** Resolves with what `draw` would give, for a PNG, with its alpha as two more digits. */
async function readPng(blob) {
  const bitmap = await createImageBitmap(blob, { premultiplyAlpha: 'none' });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  const hex = (x, y) =>
    [...context.getImageData(x, height - 1 - y, 1, 1).data].map((byte) => byte.toString(16).padStart(2, '0'));
  return { width, height, at: (x, y) => hex(x, y).join('') };
}

Object.assign(window, cacao, host, wallpaper, {
  start,
  importReplay: () => import('cacao2d/replay'),
  importRhythm: () => import('cacao2d/rhythm'),
  importPhysics: () => import('cacao2d/physics'),
  importDevtools: async () => ({ ...(await import('cacao2d/devtools')), ...(await import('cacao2d/replay')) }),
  textureOf,
  draw,
  settle,
  loseContext,
  readPng,
  shadowed: Object.keys({ ...cacao, ...host, ...wallpaper }).filter((name) => name in window),
});
