import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

test('a custom transition crops, turns and shades the pictures of its scenes', async () => {
  const page = await open();
  const pictures = await page.evaluate(async () => {
    await start();
    const film = (...scenes) => {
      const next = new Scene();
      next.addChild(new LayerColor({ color: 0x0000ff }));
      next.addChild(new LayerColor({ color: 0x00ff00, width: 8, height: 4 }));
      director.replaceScene(
        next,
        customTransition(1, () => ({ backdrop: 0xff0000, scenes })),
      );
      const picture = draw();
      director.step(1);
      return ['0000ff', '00ff00'].map((color) => picture.boxOf(color));
    };
    const fragment =
      'uniform float edge; vec4 shade(vec2 uv) { return picture(uv) * step(uv.x * pictureSize.x, edge); }';
    return [
      film({ scene: 'new', crop: { x: 0.0625, y: 0, width: 0.25, height: 0.5 } }),
      film({ scene: 'new', rotation: 90 }),
      film({ scene: 'new', shader: new Shader({ fragment, uniforms: { edge: 20 } }) }),
    ];
  });
  expect(pictures).toEqual([
    [
      [4, 0, 20, 32],
      [4, 0, 8, 4],
    ],
    [
      [0, 0, 64, 64],
      [0, 56, 4, 64],
    ],
    [
      [0, 0, 20, 64],
      [0, 0, 8, 4],
    ],
  ]);
});

test('a plain object that fits Shading draws, follows its uniforms, and survives a lost context', async () => {
  const page = await open();
  const seen = await page.evaluate(async () => {
    await start();
    const shader = {
      fragment: 'uniform vec3 ink; vec4 shade(vec2 uv) { return vec4(ink, 1); }',
      uniforms: { ink: [1, 0, 0] },
    };
    scene.addChild(new Sprite({ texture: textureOf([[0xffffff]]), scale: 64, position: { x: 32, y: 32 }, shader }));
    const colors = [draw().at(9, 9)];
    shader.uniforms.ink = [0, 1, 0];
    await loseContext();
    colors.push(draw().at(9, 9));
    shader.uniforms.ink = 'green';
    try {
      draw();
    } catch ({ message }) {
      colors.push(message);
    }
    return [...colors, draw().at(9, 9)];
  });
  expect(seen).toEqual(['ff0000', '00ff00', expect.stringMatching(/^uniforms.ink must be a number/), 'ffffff']);
});
