import { expect, inject, test } from 'vitest';
import { expectColor, useBrowser } from '../support/browser.js';

const open = useBrowser();

test('shapes cover their true area, with edges one pixel soft at any scale', async () => {
  const results = await (await open()).evaluate(async () => {
    await start();
    const at = (x, y) => ({ x, y });
    const shapes = {
      circle: [Math.PI * 400, (node, k) => node.drawCircle(at(0, 0), 20 * k)],
      ring: [Math.PI * 2 * 20 * 3, (node, k) => node.drawCircle(at(0, 0), 20 * k, { strokeWidth: 3 * k })],
      rounded: [
        1200 - (4 - Math.PI) * 64,
        (node, k) => node.drawRect({ x: -20 * k, y: -15 * k, width: 40 * k, height: 30 * k }, { radius: 8 * k }),
      ],
      hairline: [40 * 0.4, (node, k) => node.drawLine(at(-20 * k, 0), at(20 * k, 0), { strokeWidth: 0.4 * k })],
      concave: [
        1200,
        (node, k) =>
          node.drawPolygon(
            [
              [-1, -1],
              [1, -1],
              [1, 0],
              [0, 0],
              [0, 1],
              [-1, 1],
            ].map(([x, y]) => at(20 * k * x, 20 * k * y)),
          ),
      ],
    };
    return Object.entries(shapes).flatMap(([name, [area, paint]]) =>
      [1, 0.01, 50].map((k) => {
        scene.removeAllChildren();
        paint(scene.addChild(new DrawNode({ x: 32, y: 32, rotation: 17, scaleX: 1 / k, scaleY: 1 / k })), k);
        const values = draw().all.map((color) => Number.parseInt(color.slice(0, 2), 16) / 255);
        const soft = values.filter((value) => value > 0 && value < 1).length;
        return { name, share: values.reduce((sum, value) => sum + value) / area, soft };
      }),
    );
  });
  for (const { name, share, soft } of results) {
    expect(Math.abs(share - 1), name).toBeLessThan(0.03);
    expect([soft > 40, soft < 290], `${name} has ${soft} soft pixels`).toEqual([true, true]);
  }
});

test('see-through shapes have no seams or dark joints, take the node’s look, and batch with sprites in order', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const at = (x, y) => ({ x, y });
    const node = scene.addChild(new DrawNode({ color: 0xff0000, opacity: 0.5, cascadeOpacity: false }));
    node
      .drawPolygon([at(2, 2), at(30, 2), at(30, 30), at(16, 12), at(2, 30)])
      .drawPolyline([at(36, 6), at(58, 10), at(40, 28)], { strokeWidth: 6 });
    node.drawRect({ x: 4, y: 40, width: 20, height: 20 });
    node.addChild(new Sprite({ texture: textureOf([[0x00ff00]]), x: 14, y: 50, width: 4, height: 4 }));
    const picture = draw();
    const reds = picture.all.map((color) => Number.parseInt(color.slice(0, 2), 16));
    const { drawCalls } = frameStats(director);
    const crisp = [picture.at(3, 50), picture.at(4, 50), picture.at(14, 50), picture.at(16, 20)];
    node.clear();
    return { brightest: Math.max(...reds), crisp, drawCalls, left: draw().boxOf() };
  });
  expect(result).toEqual({
    brightest: 128,
    crisp: ['000000', '800000', '00ff00', '000000'],
    drawCalls: 1,
    left: [12, 48, 16, 52],
  });
});

test('nine-slice, mesh and progress show a packed frame as they show its source', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    // 6×6, of which the left column and the two top rows are black. The atlas holds the rest, turned clockwise.
    const rows = Array.from({ length: 6 }, (_, y) =>
      Array.from({ length: 6 }, (_, x) => (x < 1 || y < 2 ? 0 : ((x * 40) << 16) | ((y * 40) << 8) | 255)),
    );
    const turned = [1, 2, 3, 4, 5].map((x) => [0xffffff, ...[5, 4, 3, 2].map((y) => rows[y][x])]);
    const packed = new SpriteFrame({
      texture: textureOf(turned),
      rect: { x: 1, y: 0, width: 5, height: 4 },
      rotated: true,
      sourceSize: { width: 6, height: 6 },
      offset: { x: 0.5, y: -1 },
    });
    const texture = textureOf(rows);
    const at = (x, y) => ({ x, y });
    const place = { x: 32, y: 32, width: 48, height: 48 };
    const uvs = [at(0, 0), at(1, 0), at(1, 1), at(0, 1)];
    const makers = {
      nine: (art) => new NineSlice({ ...art, ...place, insets: 2 }),
      mesh: (art) =>
        new Mesh({
          ...art,
          x: 8,
          y: 8,
          uvs,
          vertices: uvs.map(({ x, y }) => at(48 * x, 48 * y)),
          triangles: [0, 1, 2, 0, 2, 3],
        }),
      bar: (art) => new ProgressBar({ ...art, ...place, progress: 0.25, direction: 'left' }),
      radial: (art) => new RadialProgress({ ...art, ...place, progress: 0.25, startAngle: 90 }),
      sprite: (art) => new Sprite({ ...art, ...place }),
    };
    const show = (node) => scene.removeAllChildren() ?? (scene.addChild(node) && draw());
    const pictures = Object.fromEntries(Object.entries(makers).map(([name, make]) => [name, show(make({ texture }))]));
    return {
      unlike: Object.keys(makers).filter(
        (name) => `${show(makers[name]({ frame: packed })).all}` !== `${pictures[name].all}`,
      ),
      meshIsSprite: `${pictures.mesh.all}` === `${pictures.sprite.all}`,
      corner: pictures.nine.boxOf('c8c8ff'),
      middle: pictures.nine.boxOf('5078ff'),
      boxes: [
        pictures.bar.boxOf(),
        pictures.radial.boxOf(),
        show(new ProgressBar({ ...place, progress: 0.5, direction: 'up' })).boxOf(),
      ],
      pie: show(new RadialProgress({ ...place, progress: 0.25, clockwise: false })).boxOf(),
    };
  });
  expect(result).toEqual({
    unlike: [],
    meshIsSprite: true,
    corner: [55, 8, 56, 9],
    middle: [10, 10, 32, 32],
    boxes: [
      [44, 8, 56, 40],
      [32, 8, 56, 32],
      [8, 8, 56, 32],
    ],
    pie: [8, 32, 32, 56],
  });
});

test.each([false, true])(
  'clips by rectangle and by shape nest, invert and keep blend modes (antialias %s)',
  async (antialias) => {
    const result = await (await open()).evaluate(async (antialias) => {
      await start({ antialias });
      const fill = (color, options) => new LayerColor({ x: -99, y: -99, width: 300, height: 300, color, ...options });
      const outer = scene.addChild(new ClippingNode({ x: 8, y: 16, width: 24, height: 40 }));
      outer.addChild(fill(0xffff00));
      const rect = draw().boxOf();
      const disc = outer.addChild(new ClippingNode({ stencil: new DrawNode().drawCircle({ x: 24, y: 16 }, 14) }));
      disc.addChild(fill(0x00ffff, { blendMode: 'multiply' }));
      const hole = new Sprite({ texture: textureOf([[0xff00ff]]), x: 20, y: 16, width: 4, height: 4 });
      disc.addChild(new ClippingNode({ stencil: hole, inverted: true })).addChild(fill(0x0000ff, { blendMode: 'add' }));
      const nested = draw();
      const soft = () => draw().all.filter((color) => !['000000', 'ffff00', '00ffff', '00ff00'].includes(color)).length;
      const softCounts = [soft(), Object.assign(disc, { alphaThreshold: 0.5 }) && soft()];
      scene.removeAllChildren();
      scene
        .addChild(new ClippingNode({ x: 32, y: 32, width: 30, height: 30, anchorX: 0.5, anchorY: 0.5, rotation: 45 }))
        .addChild(fill(0xffffff));
      const turned = draw();
      return {
        rect,
        colors: [
          [10, 50],
          [22, 32],
          [28, 32],
          [36, 32],
        ].map(([x, y]) => nested.at(x, y)),
        hole: nested.boxOf('00ff00'),
        softCounts,
        turned: [turned.at(32, 50), turned.at(45, 45)],
        area:
          Math.round(turned.all.reduce((sum, color) => sum + Number.parseInt(color.slice(0, 2), 16) / 255, 0) / 20) *
          20,
      };
    }, antialias);
    expect(result).toMatchObject({
      rect: [8, 16, 32, 56],
      colors: ['ffff00', '00ffff', '00ff00', '000000'],
      hole: [26, 30, 30, 34],
      turned: ['ffffff', '000000'],
      area: 900,
    });
    expect([result.softCounts[0] > 25, result.softCounts[1]]).toEqual([true, 0]);
  },
);

test('a camera moves the scene’s pixels and not a fixed layer’s', async () => {
  const boxes = await (await open()).evaluate(async () => {
    await start();
    scene.addChild(new LayerColor({ x: 100, y: 100, width: 4, height: 2, color: 0xff0000 }));
    scene.addChild(new FixedLayer()).addChild(new LayerColor({ x: 1, y: 2, width: 4, height: 2, color: 0x00ff00 }));
    scene.addChild(new Camera({ x: 100, y: 100, zoom: 4, rotation: 90 }));
    return [draw().boxOf('ff0000'), draw().boxOf('00ff00')];
  });
  expect(boxes).toEqual([
    [24, 32, 32, 48],
    [1, 2, 5, 4],
  ]);
});

test('a render texture takes stamps at once, the right way up, and may be drawn onto itself', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const pad = scene.addChild(
      new RenderTexture(director, { width: 32, height: 32, anchorX: 0, anchorY: 0, filter: 'nearest' }),
    );
    const brush = new Sprite({
      texture: textureOf([[0xff0000], [0x00ff00]]),
      anchorX: 0,
      anchorY: 0,
      width: 2,
      height: 4,
    });
    for (const x of [2, 10]) pad.draw(brush.setPosition(x, 20));
    const stamped = draw();
    // A running node is drawn at its own position, without its parent's, and stays in the scene.
    const parent = scene.addChild(new Node2D({ x: 40, y: 40, rotation: 90 }));
    const clip = parent.addChild(
      new ClippingNode({ x: 4, y: 4, stencil: new DrawNode().drawRect({ x: 0, y: 0, width: 3, height: 2 }) }),
    );
    clip.addChild(new LayerColor({ color: 0x0000ff }));
    parent.addChild(new LayerColor({ x: 20, width: 2, height: 2 }));
    pad.draw(clip);
    const running = draw();
    pad.draw(new Sprite({ texture: pad.texture, anchorX: 0, anchorY: 0, x: 16 }));
    const doubled = draw().boxOf('ff0000');
    const png = await readPng(await screenshot(pad));
    pad.clear(0xffffff, 0.5);
    return {
      stamped: [stamped.boxOf('ff0000'), stamped.boxOf('00ff00'), stamped.at(6, 22)],
      running: [running.boxOf('0000ff'), running.at(6, 5), running.at(7, 5), running.boxOf('ffffff')],
      doubled,
      png: [png.width, png.at(2, 23), png.at(0, 0)],
      cleared: draw().at(1, 1),
    };
  });
  expect(result).toMatchObject({
    stamped: [[2, 22, 12, 24], [2, 20, 12, 22], '000000'],
    running: [[4, 4, 46, 36], '0000ff', '000000', [40, 18, 42, 20]],
    doubled: [2, 22, 28, 24],
    png: [32, 'ff0000ff', '00000000'],
  });
  expectColor(result.cleared, '808080');
});

test('shaders get their uniforms and their picture, on a sprite and on a subtree', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    // Its names are also the engine's.
    const fragment = `uniform vec3 tint; uniform bool view; uniform sampler2D color; uniform float order[2];
      vec4 shade(vec2 uv) {
        if (view) return vec4(pictureSize / 255.0, order[1], 1);
        return picture(vec2(uv.x, 1.0 - uv.y)) + vec4(tint + texture(color, uv).rgb, 0);
      }`;
    const make = (tint) =>
      new Shader({ fragment, uniforms: { tint, view: false, color: textureOf([[0x000040]]), order: [0, 1] } });
    const [first, second] = [make([0, 0, 0]), make([0, 0, 0.5])];
    const frame = new SpriteFrame({
      texture: textureOf([[0xffffff, 0x00ff00, 0xff0000]]),
      rect: { x: 1, y: 0, width: 1, height: 2 },
      rotated: true,
    });
    const sprites = [first, first, second, null].map((shader, index) =>
      scene.addChild(new Sprite({ frame, shader, x: 4 + 8 * index, y: 8, width: 8, height: 16 })),
    );
    const group = scene.addChild(new ShaderNode({ shader: first, x: 8, y: 32, width: 32, height: 16 }));
    group.addChild(new LayerColor({ x: -8, width: 99, height: 4, color: 0xff0000 }));
    const before = draw();
    const { drawCalls } = frameStats(director);
    first.uniforms.view = true;
    sprites[0].shader = null;
    const after = draw();
    Object.assign(group, { shader: null, opacity: 0.5 }).addChild(
      new LayerColor({ width: 4, height: 4, color: 0x00ff00 }),
    );
    return {
      tops: [4, 12, 20, 28].map((x) => before.at(x, 12)),
      group: before.boxOf('ff0040').slice(2),
      drawCalls,
      after: [after.at(4, 12), after.at(12, 12), after.at(12, 40)],
      faded: draw().at(9, 33),
    };
  });
  expect(result).toMatchObject({ group: [40, 48], drawCalls: 5, after: ['ff0000', '0810ff', '2010ff'] });
  for (const [index, color] of ['00ff40', '00ff40', '00ffc0', 'ff0000'].entries())
    expectColor(result.tops[index], color);
  expectColor(result.faded, '008000');
});

test('a broken shader is reported once, with its line, and its nodes are drawn without it', async () => {
  const results = await (await open()).evaluate(async () => {
    await start();
    const typo = { fragment: '// first\nvec4 shade(vec2 uv) {\n  return pictur(uv);\n}' };
    const mistyped = { fragment: 'uniform vec4 a; vec4 shade(vec2 uv) { return a; }', uniforms: { a: [1, 2] } };
    const makers = [
      (shader) => new Sprite({ shader, texture: textureOf([[0xff0000]]), width: 200, height: 200 }),
      (shader) => new ShaderNode({ shader }).addChild(new LayerColor({ color: 0xff0000 })).parent,
    ];
    return [typo, mistyped].flatMap((options) =>
      makers.map((make) => {
        scene.removeAllChildren();
        scene.addChild(make(new Shader(options)));
        try {
          return draw();
        } catch ({ message }) {
          return `${draw().at(5, 5)} ${message}`;
        }
      }),
    );
  });
  const [typo, mistyped] = [
    /^ff0000 .*\nline 3: 'pictur'.*\n {4}return pictur\(uv\);/,
    /^ff0000 uniforms.a must be right for a vec4/,
  ];
  expect(results).toEqual([typo, typo, mistyped, mistyped].map((pattern) => expect.stringMatching(pattern)));
});

test('everything comes back after a lost context, and a screenshot waits for that', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const texture = textureOf([
      [0xff0000, 0x00ff00, 0x0000ff],
      [0xffffff, 0xffff00, 0x00ffff],
      [0, 0x808080, 0xff00ff],
    ]);
    const shader = new Shader({
      fragment: 'uniform float a; vec4 shade(vec2 uv) { return picture(uv).bgra * a; }',
      uniforms: { a: 0.8 },
    });
    let redraws = 0;
    const redraw = (pad) => ++redraws && pad.clear(0x204060).draw(new DrawNode().drawCircle({ x: 8, y: 8 }, 6));
    const size = { width: 16, height: 16 };
    scene.addChild(new RenderTexture(director, { ...size, x: 8, y: 8, redraw }));
    scene.addChild(new NineSlice({ texture, ...size, x: 24, y: 8 }));
    scene.addChild(new RadialProgress({ texture, ...size, x: 40, y: 8, progress: 0.7 }));
    scene.addChild(new Sprite({ texture, shader, ...size, x: 56, y: 8 }));
    const clip = scene.addChild(new ClippingNode({ stencil: new Label({ text: 'Ab', x: 32, y: 40, fontSize: 40 }) }));
    clip.addChild(new ShaderNode({ shader })).addChild(new LayerGradient({ startColor: 0xff8000 }));
    const before = draw();
    let shot;
    await loseContext(() => {
      director.step(1 / 60);
      shot = screenshot(director);
    });
    const after = draw();
    const png = await readPng(await shot);
    return {
      same: `${before.all}` === `${after.all}`,
      colors: new Set(before.all).size > 50,
      redraws,
      shot: [png.width, png.at(0, 0), png.at(8, 8)],
    };
  });
  expect(result).toEqual({ same: true, colors: true, redraws: 2, shot: [64, '204060ff', 'ffffffff'] });
});

test('effects give their GL objects back when they are idle, and at the end', async () => {
  const counts = await (await open()).evaluate(async () => {
    const live = new Set();
    for (const kind of ['Texture', 'Framebuffer', 'Program']) {
      const { prototype } = WebGL2RenderingContext;
      const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
      prototype[`create${kind}`] = function () {
        return [...live.add(create.call(this))].at(-1);
      };
      prototype[`delete${kind}`] = function (object) {
        return live.delete(object) && remove.call(this, object);
      };
    }
    await start({ canvas: document.createElement('canvas') });
    const visit = () => {
      const next = new Scene();
      next.addChild(new RenderTexture(director, { width: 8, height: 8 }));
      next.addChild(new ClippingNode({ stencil: new LayerColor() })).addChild(new ShaderNode());
      director.replaceScene(next, transitions.crossFade(0.02));
      for (let frame = 0; frame < 4; frame++) director.step(1 / 60);
      return live.size;
    };
    const busy = [visit(), visit(), visit(), visit(), visit()].slice(-2);
    director.replaceScene(new Scene());
    for (let frame = 0; frame < 302; frame++) director.step(1 / 60);
    const idle = [...live].filter((object) => object instanceof WebGLFramebuffer).length;
    director.end();
    return [busy[1] - busy[0], idle, live.size];
  });
  expect(counts).toEqual([0, 0, 0]);
});

test('the built package draws as the source does', async () => {
  const paint = async () => {
    await start();
    const texture = await loadTexture(director, 'ball.png', { filter: 'mipmap' });
    const shader = new Shader({
      fragment: 'uniform float tint; vec4 shade(vec2 uv) { return picture(uv) * tint; }',
      uniforms: { tint: 0.5 },
    });
    const size = { width: 24, height: 24 };
    scene
      .addChild(new VertexSprite({ texture, shader, ...size, x: 16, y: 16 }))
      .setVertices({ topLeft: { x: 0, y: 9 } });
    scene.addChild(new RadialProgress({ texture, ...size, x: 48, y: 16, progress: 0.6 }));
    scene.addChild(new DrawNode()).drawCircle({ x: 32, y: 48 }, 12);
    return draw().all;
  };
  const [source, built] = [
    await (await open()).evaluate(paint),
    await (await open({ url: inject('built') })).evaluate(paint),
  ];
  expect([new Set(source).size > 100, built]).toEqual([true, source]);
});

test('a mask works where the design area is larger than the canvas', async () => {
  const colors = await (await open()).evaluate(async () => {
    await start({ designSize: { width: 128, height: 64 }, policy: 'noBorder' });
    scene.addChild(new LayerColor({ color: 0x0000ff }));
    const stencil = new DrawNode().drawCircle({ x: 64, y: 32 }, 10);
    scene.addChild(new ClippingNode({ stencil, inverted: true })).addChild(new LayerColor({ color: 0xff0000 }));
    const picture = draw();
    return [picture.at(32, 32), picture.at(2, 2)];
  });
  expect(colors).toEqual(['0000ff', 'ff0000']);
});

test('a picture that is made of another comes back after it, and each only once', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const log = [];
    const size = { width: 16, height: 16 };
    const source = new RenderTexture(director, { ...size, redraw: (pad) => log.push('source') && pad.clear(0x00ff00) });
    const stamp = new Sprite({ texture: source.texture, x: 8, y: 8 });
    const redraw = (pad) => log.push('copy') && pad.draw(stamp);
    scene.addChild(new RenderTexture(director, { ...size, x: 40, y: 40, redraw }));
    scene.addChild(source);
    await loseContext();
    log.length = 0;
    const color = draw().at(40, 40);
    director.pushScene(new Scene());
    draw();
    director.popScene();
    draw();
    return [color, log];
  });
  expect(result).toEqual(['00ff00', ['copy', 'source']]);
});

test('a wrong uniform is reported once, and the shader works again when it is right', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const fragment = 'uniform vec3 game_rgb; vec4 shade(vec2 uv) { return vec4(game_rgb, 1); }';
    const shader = new Shader({ fragment, uniforms: { game_rgb: [1, 0] } });
    scene.addChild(new Sprite({ texture: textureOf([[0xffffff]]), shader, x: 8, y: 8, width: 16, height: 16 }));
    const error = await Promise.resolve().then(draw).catch(String);
    const plain = draw().at(8, 8);
    shader.uniforms.game_rgb = [1, 0, 0];
    return [error, plain, draw().at(8, 8)];
  });
  expect(result).toEqual([expect.stringContaining('uniforms.game_rgb must be right for a vec3'), 'ffffff', 'ff0000']);
});
