import { Label, LayerGradient, Node2D, Sprite, SpriteFrame, textureFromPixels, VertexSprite } from 'cacao2d';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankTexture } from '../../tests/support/game.js';

describe('Sprite', () => {
  const texture = blankTexture(32, 16);

  test('is as large as its untrimmed picture, in points', () => {
    const frame = new SpriteFrame({
      texture,
      rect: { x: 0, y: 0, width: 4, height: 20 },
      rotated: true,
      sourceSize: { width: 10, height: 30 },
    });
    expect(new Sprite({ frame }).bounds()).toEqual({ x: -5, y: -15, width: 10, height: 30 });
    expect(new Sprite({ texture: blankTexture(32, 16, { density: 2 }) }).width).toBe(16);
  });

  test('keeps a set side through a change of picture, and leaves its children alone', () => {
    const sprite = new Sprite({ texture, anchorX: 0, anchorY: 0 });
    const child = sprite.addChild(new Node2D({ x: 3 }));
    sprite.width = 100;
    sprite.texture = blankTexture(8, 8);
    expect([sprite.width, sprite.height, sprite.scaleX, child.toWorld({ x: 1, y: 0 }).x]).toEqual([100, 8, 1, 4]);
    expect(sprite.resetSize().width).toBe(8);
  });

  test("takes a frame's anchor, unless the options give one", () => {
    const frame = new SpriteFrame({ texture, anchor: { x: 0.25, y: 1 } });
    const sprite = new Sprite({ frame, anchorY: 0 });
    expect([sprite.anchorX, sprite.anchorY]).toEqual([0.25, 0]);
    sprite.frame = frame;
    expect(sprite.anchorY).toBe(1);
  });

  test('refuses what it cannot show', () => {
    expect(() => new Sprite({ texture: 'ball.png' })).toThrow('texture must be a Texture, but is "ball.png"');
    expect(() => new Sprite({ texture: Promise.resolve(texture) })).toThrow('await');
    expect(() => new Sprite({ texture, frame: new SpriteFrame({ texture }) })).toThrow('both');
    expect(() => new Sprite(texture)).toThrow('new Sprite({ texture })');
    expect(() => new Sprite({ blendMode: 'plus' })).toThrow('blendMode must be one of');
    expect(() => new SpriteFrame({ texture, rect: { x: 0, y: 0, width: 20, height: 4 }, rotated: true })).toThrow(
      'outside the 32×16 texture',
    );
    expect(() => textureFromPixels({ width: 2, height: 1, data: [0, 0, 0, 0] })).toThrow('data.length must be 8');
    expect(() => new LayerGradient({ direction: { x: 0, y: 0 } })).toThrow('direction');
  });
});

describe('VertexSprite', () => {
  const vertices = {
    topLeft: { x: -10, y: 50 },
    topRight: { x: 10, y: 50 },
    bottomLeft: { x: -40, y: 0 },
    bottomRight: { x: 40, y: 0 },
  };

  test('has the bounds and shape of its corners, whatever its anchor and size', () => {
    const sprite = new VertexSprite({ texture: blankTexture(), x: 100, y: 10 }).setVertices(vertices);
    Object.assign(sprite, { anchorX: 1, width: 500, ignoreAnchor: true, texture: blankTexture(2, 2) });
    expect(sprite.worldBounds()).toEqual({ x: 60, y: 10, width: 80, height: 50 });
    const inside = [
      [100, 59],
      [135, 12],
      [135, 55],
      [140, 10],
      [141, 10],
    ].map(([x, y]) => sprite.contains({ x, y }));
    expect(inside).toEqual([true, true, false, true, false]);
  });

  test('starts as a centred rectangle, and can move one corner', () => {
    const sprite = new VertexSprite({ texture: blankTexture(8, 4) });
    expect(sprite.bounds()).toEqual({ x: -4, y: -2, width: 8, height: 4 });
    expect(sprite.setVertices({ topRight: { x: 9, y: 9 } }).bounds()).toEqual({ x: -4, y: -2, width: 13, height: 11 });
  });

  test('changes nothing when one corner is bad', () => {
    const sprite = new VertexSprite({ vertices });
    expect(() => sprite.setVertices({ bottomLeft: { x: 0, y: 0 }, topLeft: { x: Number.NaN, y: 0 } })).toThrow(
      'topLeft.x must be',
    );
    expect(sprite.vertices).toEqual(vertices);
  });
});

describe('Label', () => {
  // At this size a letter is 55 wide, a space 28, and a Chinese character or an emoji 100.
  const wrap = (text, maxWidth) => new Label({ text, maxWidth, fontSize: 100 }).lines;

  test('has documented metrics where there are no fonts', () => {
    const label = new Label({ text: 'ab c\n日本👨‍👩‍👧', fontSize: 100 });
    expect([label.width, label.height]).toEqual([300, 250]);
    label.text = 'ab c';
    expect(label.width).toBeCloseTo(193);
  });

  test.each([
    ['one two three', 400, ['one two', 'three']],
    ['a\r\n\nb', 400, ['a', '', 'b']],
    ['well-known -5', 340, ['well-', 'known', '-5']],
    ['a bc ! d', 200, ['a', 'bc !', 'd']],
    ['abcdefgh', 170, ['abc', 'def', 'gh']],
    ['天地玄黄宇宙', 250, ['天地', '玄黄', '宇宙']],
    ['あいう。えお', 300, ['あい', 'う。え', 'お']],
    ['あい「う」', 300, ['あい', '「う」']],
    ['キャッチ', 300, ['キャッ', 'チ']],
    ['日本Cacao語', 300, ['日本', 'Cacao', '語']],
    ['👨‍👩‍👧👍🏽', 10, ['👨‍👩‍👧', '👍🏽']],
  ])('wraps %j at %i', (text, width, lines) => {
    expect(wrap(text, width)).toEqual(lines);
  });

  test('loses no character and never overflows when it wraps', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab -。「日っ\n👍'), maxLength: 60 });
    const holds = (source, width) => {
      const label = new Label({ text: source, maxWidth: width, fontSize: 100 });
      expect(label.lines.join('').replaceAll(' ', '')).toBe(source.replace(/[ \n]/g, ''));
      expect(label.width).toBeLessThanOrEqual(width);
    };
    fc.assert(fc.property(text, fc.integer({ min: 100, max: 900 }), holds), { seed: 1, numRuns: 500 });
  });

  test('wraps in a set width, and keeps it', () => {
    const label = new Label({ text: 'one two', fontSize: 100, width: 200, lineHeight: 90 });
    expect([label.lines, label.width, label.height]).toEqual([['one', 'two'], 200, 180]);
  });

  test('refuses a bad style and keeps the old one', () => {
    const label = new Label({ text: 'a', fontSize: undefined });
    expect(() => Object.assign(label, { text: 5 })).toThrow('text must be a string, but is 5');
    expect(() => Object.assign(label, { outline: { width: -1 } })).toThrow('outline.width must be');
    expect([label.text, label.outline, label.fontSize]).toEqual(['a', null, 24]);
  });
});
