import * as cacao from 'cacao2d';
import { expect, test, vi } from 'vitest';
import { asBytes, png } from '../support/assets.js';
import { expectColor, useBrowser } from '../support/browser.js';
import { replayRun } from '../support/replay.js';

const open = useBrowser();

/** A game with a 16×8 canvas, whose top half `paint` fills with a colour. The bottom half is half-clear white. */
async function openWithCanvas() {
  const page = await open();
  await page.evaluate(async () => {
    await start();
    window.canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 8 });
    window.paint = (color) => {
      const painter = canvas.getContext('2d');
      painter.clearRect(0, 0, 16, 8);
      painter.fillStyle = '#ffffff80';
      painter.fillRect(0, 4, 16, 4);
      painter.fillStyle = color;
      painter.fillRect(0, 0, 16, 4);
    };
    window.show = (texture) => scene.addChild(new Sprite({ texture, anchorX: 0, anchorY: 0 }));
    window.videoOf = (fields) => Object.assign(document.createElement('video'), { muted: true, ...fields });
  });
  return page;
}

test('a texture from encoded bytes shows them', async () => {
  const page = await openWithCanvas();
  const color = await page.evaluate(
    async (bytes) => {
      show(await decodeTexture(director, Uint8Array.from(bytes)));
      return draw().at(2, 0);
    },
    [...asBytes(png(4, 4))],
  );
  expect(color).toBe('020380');
});

test.each(['linear', 'mipmap'])(
  'a %s canvas texture changes only when it is updated, and outlives the context',
  async (filter) => {
    const page = await openWithCanvas();
    const colors = await page.evaluate(async (filter) => {
      paint('#f00');
      const texture = textureFromCanvas(director, canvas, { filter });
      show(texture);
      show(texture).setPosition(32, 0);
      scene.children[1].scale = 0.5;
      const seen = [draw().at(8, 1), draw().at(8, 6)];
      paint('#0f0');
      seen.push(draw().at(8, 6));
      updateTexture(texture);
      seen.push(draw().at(8, 6), draw().at(34, 3));
      paint('#00f');
      await loseContext();
      seen.push(draw().at(8, 6));
      canvas.width = 40;
      canvas.getContext('2d').fillStyle = '#ff0';
      canvas.getContext('2d').fillRect(0, 0, 40, 8);
      updateTexture(texture);
      return [...seen, draw().boxOf('ffff00').slice(0, 2), texture.width];
    }, filter);
    expect(colors).toEqual(['808080', 'ff0000', 'ff0000', '00ff00', '00ff00', '00ff00', [0, 0], 16]);
  },
);

test('a video texture follows a real file as it plays and seeks, and outlives the context', async () => {
  const page = await openWithCanvas();
  const size = await page.evaluate(async () => {
    const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
    Object.assign(canvas, { width: 48, height: 32 });
    const fill = (color) => Object.assign(canvas.getContext('2d'), { fillStyle: color }).fillRect(0, 0, 48, 32);
    fill('#f00');
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm;codecs=vp8' });
    const parts = [];
    recorder.ondataavailable = ({ data }) => data.size > 0 && parts.push(data);
    recorder.start(20);
    // The encoder lags on a busy machine, so blue is painted until as many parts have come as there were red frames.
    let redFrames = 0;
    for (; parts.length < 3; await settle(), redFrames++) fill('#f00');
    for (; parts.length < redFrames + 6; await settle()) fill('#00f');
    recorder.stop();
    await next(recorder, 'stop');

    const video = videoOf({ src: URL.createObjectURL(new Blob(parts)) });
    const texture = await textureFromVideo(director, video);
    show(texture);
    window.video = video;
    return [texture.width, texture.height];
  });
  expect(size).toEqual([48, 32]);
  const shows = (color) =>
    vi.waitFor(async () => expectColor(await page.evaluate(() => draw().at(24, 16)), color, 40), 20_000);
  await shows('ff0000');
  await page.evaluate(() => video.play());
  await shows('0000ff');
  await page.waitForFunction(() => video.ended);
  await page.evaluate(() => loseContext());
  await shows('0000ff');
  await page.evaluate(() => Object.assign(video, { currentTime: 0 }).seeking);
  await shows('ff0000');
  await expect.poll(() => page.evaluate(() => draw() && frameStats(director).uploadedBytes)).toBe(0);
});

test('a video that cannot be played, or whose game ends first, rejects', async () => {
  const page = await openWithCanvas();
  const messages = await page.evaluate(async () => {
    const messageOf = (video) => textureFromVideo(director, video).catch(({ message }) => message);
    const broken = await messageOf(videoOf({ src: 'data:video/webm,words' }));
    const never = messageOf(videoOf({}));
    director.end();
    return [broken, await never];
  });
  expect(messages).toEqual([
    expect.stringContaining('cannot be decoded'),
    expect.stringContaining('the director ended'),
  ]);
});

test('the sizes of a canvas and a video are recorded, and replay in Node without them', async () => {
  const page = await open();
  const bytes = await page.evaluate(async () => {
    const director = await startGame({ autoStart: false });
    const recorder = (await importReplay()).record(director);
    const canvas = Object.assign(document.createElement('canvas'), { width: 22, height: 14 });
    canvas.getContext('2d').fillRect(0, 0, 22, 14);
    const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() });
    video.play();
    const textures = [textureFromCanvas(director, canvas), await textureFromVideo(director, video)];
    director.runScene(new Scene());
    for (const texture of textures) director.scene.addChild(new Sprite({ texture }));
    director.advance(1);
    return [...recorder.save()];
  });
  const { director, reason } = await replayRun(Uint8Array.from(bytes), async (director) => {
    const { Scene, Sprite, textureFromCanvas, textureFromVideo } = cacao;
    const textures = [textureFromCanvas(director, null), await textureFromVideo(director, null)];
    director.runScene(new Scene());
    for (const texture of textures) director.scene.addChild(new Sprite({ texture }));
  });
  expect([reason, director.scene.children.map(({ width, height }) => [width, height])]).toEqual([
    null,
    [
      [22, 14],
      [22, 14],
    ],
  ]);
});
