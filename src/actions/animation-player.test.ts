import { animate, delay, repeatForever, Sprite, SpriteAnimation, sequence, spawn, speed } from 'cacao2d';
import { expect, test } from 'vitest';
import { blankTexture, runningScene } from '../../tests/support/game.js';

test('between frames an animation rests, and shows and tells just what one does whose tree is always walked', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const { director, scene } = runningScene({ seed });
    const pick = (choices) => choices[Math.floor(director.random() * choices.length)];
    const frames = [1, 2, 3].map((side) => blankTexture(side, side));
    const frameDuration = frames.map(() => pick([0.1, 1 / 60, 0.25, 0.013]));
    const animation = new SpriteAnimation({ frames, frameDuration, loops: pick([1, 3]), restoreFrame: seed % 2 === 0 });
    const factor = pick([1, 0.3, 7]);
    const logs = [(action) => action, spawn].map((wrap) => {
      const log = [];
      const sprite = scene.addChild(new Sprite({ texture: frames[2] }));
      const round = sequence(animate(animation, { onFrame: ({ index }) => log.push(`frame ${index}`) }), delay(0.05));
      sprite.runAction(wrap(speed(repeatForever(round), factor)));
      sprite.on('update', () => {
        log.push(sprite.width);
        if (director.frameCount % 17 === 0) sprite.texture = null;
      });
      return log;
    });
    for (let frame = 0; frame < 300; frame++) director.step(pick([1 / 60, 1 / 60, 0.05, 0]));
    expect(logs[0].join(), `seed ${seed}`).toBe(logs[1].join());
    expect(logs[0].length).toBeGreaterThan(300);
  }
});
