import { expect, test } from 'vitest';
import { expectColor, useBrowser } from '../support/browser.js';

const open = useBrowser();

/**
 * Runs `build` in the page. It returns cases by name, each a function that sets the scene up and gives [x, y, colour,
 * tolerance] for some pixels. Every case must give the same picture after a lost context.
 */
async function expectCases(build, options = {}) {
  const page = await open(options);
  const results = await page.evaluate(
    `(${async (makeCases) => {
      await start();
      const run = () =>
        Object.entries(cases).map(([name, arrange]) => {
          const wanted = arrange();
          director.step(0);
          const frame = draw();
          scene.removeAllChildren();
          return {
            name,
            all: frame.all.join(),
            pixels: wanted.map(([x, y, ...rest]) => [
              x,
              y,
              frame.at(x * devicePixelRatio, y * devicePixelRatio),
              ...rest,
            ]),
          };
        });
      const cases = makeCases();
      const before = run();
      await loseContext();
      const after = run();
      return before.map(({ name, all, pixels }, index) => ({ name, pixels, isRestored: all === after[index].all }));
    }})(${build})`,
  );
  const problems = results.flatMap(({ name, pixels, isRestored }) => [
    ...(isRestored ? [] : [`${name} differs after a lost context`]),
    ...pixels.flatMap(([x, y, actual, wanted, tolerance]) => {
      try {
        expectColor(actual, wanted, tolerance);
        return [];
      } catch {
        return `${name}: (${x}, ${y}) is ${actual}, and not ${wanted}`;
      }
    }),
  ]);
  expect(problems).toEqual([]);
  expect(results.length).toBeGreaterThan(0);
}

test.each([1, 2])('each filter gives its picture, at %i pixels a point', (deviceScaleFactor) =>
  expectCases(
    () => {
      // A square from 24 to 40.
      const square = (filters, color = 0xffffff, options = {}) => {
        const node = scene.addChild(new FilterNode({ filters, x: 32, y: 32, ...options }));
        return node.addChild(new LayerColor({ color, x: -8, y: -8, width: 16, height: 16 })).parent;
      };
      const grey = () => scene.addChild(new LayerColor({ color: 0x808080 }));
      return {
        blur: () =>
          square([new BlurFilter({ radius: 6 })]) && [
            [32, 32, 'ffffff'],
            [39.9, 32, '909090', 12],
            [40, 32, '6f6f6f', 12],
            [47, 32, '000000'],
          ],
        // The mean of a Gaussian with a deviation of 12 over that square is a quarter, and its foot makes it a little more.
        'long blur': () =>
          square([new BlurFilter({ radius: 30 })]) && [
            [32, 32, '444444', 8],
            [12, 32, '121212', 6],
            [52, 32, '121212', 6],
            [32, 52, '121212', 6],
          ],
        bloom: () =>
          square([new BloomFilter({ radius: 8 })], 0xff0000) && [
            [32, 32, 'ff0000'],
            [42, 32, '400000', 16],
            [52, 32, '000000'],
          ],
        'no bloom when dim': () =>
          square([new BloomFilter({ radius: 8 })], 0x800000) && [
            [32, 32, '800000'],
            [41, 32, '000000'],
          ],
        glow: () =>
          square([new GlowFilter({ color: 0x00ff00, radius: 8 })], 0xff0000) && [
            [39, 32, 'ff0000'],
            [40, 32, '00e800', 16],
            [50, 32, '000000'],
          ],
        outline: () =>
          square([new OutlineFilter({ color: 0x0000ff, thickness: 4 })]) && [
            [39, 32, 'ffffff'],
            [43, 32, '0000ff'],
            [44, 32, '000000'],
            [32, 20, '0000ff'],
            [41, 41, '0000ff'],
            [43.5, 43.5, '000000'],
          ],
        'thick outline round a dot': () => {
          square([new OutlineFilter({ color: 0x0000ff, thickness: 26 })]).children[0].setScale(1 / 16);
          return [
            [32, 16, '0000ff'],
            [32, 63, '000000'],
          ];
        },
        'thick outline': () =>
          square([new OutlineFilter({ color: 0x0000ff, thickness: 20 })]) && [
            [56, 32, '0000ff'],
            [63, 32, '000000'],
            [60, 60, '000000'],
          ],
        shadow: () =>
          grey() &&
          square([new DropShadowFilter({ radius: 0, offsetX: 20 })], 0xffffff, { rotation: 90 }) && [
            [32, 32, 'ffffff'],
            [59, 21, '404040'],
            [59, 37, '808080'],
            [42, 32, '808080'],
          ],
        hue: () =>
          square([new ColorGradeFilter({ hue: 120 })], 0xff0000) && [
            [32, 32, '00ff00'],
            [10, 10, '000000'],
          ],
        grade: () =>
          square(
            [new ColorGradeFilter({ saturation: 0, brightness: 0.5, contrast: 0.5, color: 0xff80ff })],
            0x00ff00,
          ) && [[32, 32, '6d376d']],
        vignette: () => {
          scene
            .addChild(new FilterNode({ filters: [new VignetteFilter({ strength: 1, color: 0x0000ff })] }))
            .addChild(new LayerColor());
          return [
            [32, 32, 'ffffff'],
            [0, 0, '0000ff'],
            [63.5, 63.5, '0000ff'],
            [0, 32, '7d7dff', 10],
          ];
        },
        pixelate: () =>
          square([new PixelateFilter({ size: 12 })]) && [
            [20, 20, 'ffffff'],
            [43, 43, 'ffffff'],
            [44, 43, '000000'],
            [19, 32, '000000'],
          ],
        displacement: () =>
          square([
            new DisplacementFilter({ map: textureOf([[0x008000], [0x800000]]), scale: 40, offsetY: -40, strength: 20 }),
          ]) && [
            [5, 36, 'ffffff'],
            [32, 36, '000000'],
            [32, 8, 'ffffff'],
          ],
        chain: () =>
          square(
            [
              new OutlineFilter({ color: 0xff0000 }),
              new BlurFilter({ enabled: false }),
              new ColorGradeFilter({ hue: 120 }),
            ],
            0x00ff00,
          ) && [
            [32, 32, '0000ff'],
            [41, 32, '00ff00'],
          ],
        'scaled and faded': () =>
          square([new OutlineFilter({ thickness: 2 })], 0xff0000, { scale: 2, opacity: 0.5 }) && [
            [47, 32, '800000'],
            [51, 32, '808080'],
            [52, 32, '000000'],
          ],
      };
    },
    { deviceScaleFactor },
  ),
);

test('filters nest, reach in from off the screen, take passes of a game’s own, and work on cameras', () =>
  expectCases(() => {
    const box = (color, x, y, width = 16, height = 16) => new LayerColor({ color, x, y, width, height });
    const filtered = (filters, child, options) => new FilterNode({ filters, ...options }).addChild(child).parent;
    const toGreen = () => new ColorGradeFilter({ hue: 120 });
    const shadow = new DropShadowFilter({ color: 0x00ff00, opacity: 1, radius: 0, offsetX: 60, offsetY: 0 });
    return {
      'from off the screen': () => {
        const node = scene.addChild(filtered([shadow], box(0xffffff, -56, 4)));
        node.addChild(new Label({ text: '█', fontSize: 20, x: -40, y: 44 }));
        for (let frame = 0; frame < 3; frame++) director.step(0);
        return [
          [10, 10, '00ff00'],
          [30, 10, '000000'],
          [20, 44, '00ff00'],
        ];
      },
      nested: () => {
        const clip = new ClippingNode({ stencil: new DrawNode().drawCircle({ x: 24, y: 24 }, 12) });
        clip.addChild(filtered([toGreen()], box(0xff0000, 0, 0, 64, 64)));
        scene.addChild(filtered([toGreen(), new OutlineFilter()], clip, { x: 8 }));
        return [
          [32, 24, '0000ff'],
          [45, 24, 'ffffff'],
          [52, 24, '000000'],
        ];
      },
      'as a stencil': () => {
        const stencil = filtered([new OutlineFilter({ thickness: 10 })], box(0xffffff, 24, 24));
        scene.addChild(new ClippingNode({ stencil })).addChild(box(0xff0000, 0, 0, 64, 64));
        return [
          [48, 32, 'ff0000'],
          [52, 32, '000000'],
        ];
      },
      own: () => {
        const shift = new Shader({
          fragment: 'vec4 shade(vec2 uv) { return picture(uv - vec2(20.0 / pictureSize.x, 0)).grba; }',
        });
        const join = new Shader({
          fragment:
            'uniform sampler2D tint; vec4 shade(vec2 uv) { return picture(uv) + original(uv) * texture(tint, uv) + vec4(0, 0, uv.x, 0); }',
          uniforms: { tint: textureOf([[0x808080]]) },
        });
        const filter = new Filter({ passes: [{ shader: shift, resolution: 0.5 }, join], padding: 20 });
        scene.addChild(filtered([filter], box(0xff0000, 0, 0), { x: 16, y: 16, width: 32, height: 16 }));
        return [
          [24, 24, '800044'],
          [44, 24, '00ffe3'],
        ];
      },
      camera: () => {
        scene.addChild(new FixedLayer()).addChild(box(0xff0000, 0, 0));
        scene.addChild(box(0xff0000, 9024, 24, 400, 16));
        scene.addChild(new FixedLayer()).addChild(box(0xff0000, 0, 48));
        scene.addChild(new Camera({ x: 9032, y: 32, filters: [toGreen(), new BlurFilter({ radius: 3 })] }));
        return [
          [0, 0, '00ff00'],
          [63, 32, '00ff00'],
          [15, 48, 'ff0000'],
          [16, 48, '000000'],
        ];
      },
      'camera in a clip': () => {
        const clip = scene.addChild(new ClippingNode({ x: 32, width: 32, height: 32 }));
        clip.addChild(box(0xff0000, -100, -100, 200, 200));
        clip.addChild(new Camera({ filters: [toGreen()] }));
        return [
          [32, 31, '00ff00'],
          [31, 31, '000000'],
          [40, 32, '000000'],
        ];
      },
      'shader node beside a camera': () => {
        const shader = new Shader({ fragment: 'vec4 shade(vec2 uv) { return vec4(picture(uv).r, uv, 1); }' });
        scene.addChild(new ShaderNode({ shader })).addChild(box(0xff0000, 5000, 5000));
        scene.addChild(new Camera({ x: 5000, y: 5000 }));
        return [
          [40, 40, 'ffa1a1'],
          [8, 56, '0022e1'],
        ];
      },
      'in a render texture': () => {
        const falling = new DropShadowFilter({ color: 0x0000ff, opacity: 1, radius: 0, offsetX: 0, offsetY: -16 });
        const redraw = (target) => target.draw(filtered([falling], box(0xff0000, 8, 32)));
        scene.addChild(new RenderTexture(director, { x: 32, y: 32, width: 64, height: 64, redraw }));
        return [
          [12, 40, 'ff0000'],
          [12, 20, '0000ff'],
          [12, 56, '000000'],
        ];
      },
      'resized render texture': () => {
        const redraw = (target) => target.clear(0x0000ff);
        const [kept, fresh] = [0, 32].map((x) =>
          scene.addChild(new RenderTexture(director, { x, anchorX: 0, anchorY: 0, width: 8, height: 8, redraw })),
        );
        kept.clear(0xff0000).resize(24, 40, { keep: true });
        fresh
          .clear(0xff0000)
          .resize(24, 40)
          .draw(box(0x00ff00, 16, 32));
        return [
          [7, 7, 'ff0000'],
          [8, 8, '0000ff'],
          [23, 39, '0000ff'],
          [24, 39, '000000'],
          [36, 4, '0000ff'],
          [52, 36, '00ff00'],
        ];
      },
      'text under a camera in a render texture': () => {
        const world = new ClippingNode({ width: 64, height: 64 });
        const label = world.addChild(new Label({ text: 'x', fontSize: 20, x: 3100, y: 32 }));
        scene.addChild(world).addChild(new Camera({ x: 3100, y: 32 }));
        label.text = '█';
        scene
          .addChild(new RenderTexture(director, { x: 32, y: 32, width: 64, height: 64, color: 0x00ff00 }))
          .clear(0)
          .draw(world);
        return [[32, 32, '00ff00']];
      },
    };
  }));

test('ambient, point and cone lights fall as documented, and normal maps turn with their sprites', () =>
  expectCases(() => {
    const lit = (ambientColor = 0) => scene.addChild(new FilterNode({ filters: [new Lighting({ ambientColor })] }));
    const wall = (ambientColor) => lit(ambientColor).addChild(new LayerColor({ color: 0x808080 }));
    const middle = { x: 32.5, y: 32.5 };
    /** A grey picture that leans 45° to its right. */
    const leaning = () => Object.assign(textureOf([[0x606060]]), { normalMap: textureOf([[0xda80da]]) });
    const sun = (x, y) => scene.addChild(new PointLight({ x, y, radius: 1e6, elevation: 1e4 }));
    const row = (parent, looks) =>
      looks.map((look, index) =>
        parent.addChild(new Sprite({ texture: leaning(), x: 6 + 12 * index, y: 32, width: 10, height: 10, ...look })),
      );
    return {
      ambient: () => wall(0xff8000) && [[5, 5, '804000']],
      point: () =>
        wall() &&
        scene.addChild(new PointLight({ ...middle, radius: 20, color: 0xff8000 })) && [
          [32, 32, '804000'],
          [42, 32, '482400'],
          [53, 32, '000000'],
        ],
      'bright, scaled, faded and hidden': () => {
        wall();
        scene.addChild(new PointLight({ ...middle, radius: 10, scaleX: 2, intensity: 4, opacity: 0.5 }));
        scene.addChild(new Node2D({ visible: false })).addChild(new PointLight());
        return [
          [32, 32, 'ffffff'],
          [42, 32, '909090'],
          [32, 43, '000000'],
        ];
      },
      cone: () =>
        wall() &&
        scene.addChild(new ConeLight({ ...middle, radius: 40, rotation: 90 })) && [
          [32, 12, '484848'],
          [32, 52, '000000'],
          [46, 12, '000000'],
          [52, 32, '000000'],
        ],
      'on a camera': () => {
        scene.addChild(new LayerColor({ color: 0x808080, x: 5000, y: 5000 }));
        scene.addChild(new PointLight({ x: 5032.25, y: 5032.25, radius: 10 }));
        scene.addChild(new Camera({ x: 5032, y: 5032, zoom: 2, filters: [new Lighting({ ambientColor: 0 })] }));
        return [
          [32, 32, '808080'],
          [42, 32, '484848'],
        ];
      },
      // Facing the light adds 41%, facing away leaves none, and facing sideways takes 29%.
      'normals from the right': () => {
        row(lit(), [{}, { flipX: true }, { rotation: 180 }, { rotation: 90 }, { texture: textureOf([[0x606060]]) }]);
        sun(1e4, 32);
        return ['888888', '000000', '000000', '444444', '606060'].map((color, index) => [6 + 12 * index, 32, color, 3]);
      },
      'normals behind a faded group': () => {
        const sprites = row(lit(), [{}, {}]);
        for (const [index, Group] of [FilterNode, ShaderNode].entries()) {
          const group = sprites[index].addChild(new Group({ opacity: 0.01, width: 10, height: 10 }));
          group.addChild(new LayerColor({ color: 0x606060, width: 10, height: 10 }));
        }
        sun(1e4, 32);
        return [6, 18].map((x) => [x, 32, '888888', 3]);
      },
      'normals that are drawn again': () => {
        const normals = scene.addChild(new RenderTexture(director, { width: 4, height: 4, visible: false }));
        row(lit(), [{}])[0].texture.normalMap = normals.clear(0x2580da).texture;
        sun(1e4, 32);
        director.step(0);
        normals.clear(0xda80da);
        return [[6, 32, '888888', 3]];
      },
      'normals from above': () => {
        const turned = new SpriteFrame({ texture: leaning(), rotated: true });
        const upwards = Object.assign(textureOf([[0x606060]]), { normalMap: textureOf([[0x80dada]]) });
        const sprites = row(lit(), [
          { rotation: -90 },
          { rotation: 90 },
          { texture: undefined, frame: turned, rotation: -90 },
          { texture: upwards },
          { rotation: 90 },
        ]);
        sprites[4].addChild(new LayerColor({ color: 0x606060, width: 10, height: 10 }));
        sun(32, 1e4);
        return ['888888', '000000', '888888', '888888', '606060'].map((color, index) => [6 + 12 * index, 32, color, 3]);
      },
    };
  }));

test('a hundred lights take as many draw calls as one, and a filter that changes nothing takes none', async () => {
  const counts = await (await open()).evaluate(async () => {
    await start();
    const lighting = new Lighting();
    const filters = [lighting, new BlurFilter({ radius: 0 }), new ColorGradeFilter()];
    scene.addChild(new FilterNode({ filters })).addChild(new LayerColor());
    const counts = [1, 99].map((more) => {
      for (let count = 0; count < more; count++) scene.addChild(new PointLight({ x: count % 64, y: 32, radius: 9 }));
      draw();
      return frameStats(director).drawCalls;
    });
    lighting.enabled = false;
    draw();
    return [...counts, frameStats(director).drawCalls];
  });
  expect(counts).toEqual([3, 3, 1]);
});

test('in a transition, each scene has its own filters and lights', async () => {
  const colors = await (await open()).evaluate(async () => {
    await start();
    const sceneOf = (color, light) => {
      const made = new Scene();
      made.addChild(new LayerColor({ color }));
      made.addChild(new PointLight({ x: 32, y: 32, radius: 1e4, color: light }));
      made.addChild(new Camera({ filters: [new ColorGradeFilter({ hue: 120 }), new Lighting({ ambientColor: 0 })] }));
      return made;
    };
    director.runScene(sceneOf(0xff0000, 0x808080));
    draw();
    director.runScene(sceneOf(0x00ff00, 0xffffff), transitions.slide(1));
    for (const dt of [0, 0.5]) director.step(dt);
    const frame = draw();
    return [frame.at(2, 32), frame.at(62, 32)].sort();
  });
  expectColor(colors[0], '0000ff');
  expectColor(colors[1], '008000');
});

test('a broken pass is reported once with its line, and the picture is drawn without it', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const broken = new Shader({ fragment: 'vec4 shade(vec2 uv) {\n  return nothing;\n}' });
    const filters = [new Filter({ passes: [broken] }), new ColorGradeFilter({ hue: 120 })];
    scene.addChild(new FilterNode({ filters })).addChild(new LayerColor({ color: 0xff0000 }));
    let message;
    try {
      draw();
    } catch (error) {
      ({ message } = error);
    }
    return [message, draw().at(5, 5)];
  });
  expect(result).toEqual([expect.stringMatching(/line 2: .*\n +return nothing;/), '00ff00']);
});

test('a filter whose padding is wrong is reported and left out, and the rest of the frame is drawn', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const passes = [new Shader({ fragment: 'vec4 shade(vec2 uv) { return vec4(1); }' })];
    const filters = [new Filter({ passes, padding: () => -1 })];
    scene.addChild(new FilterNode({ filters })).addChild(new LayerColor({ color: 0xff0000 }));
    try {
      return draw();
    } catch ({ message }) {
      const [gl, pixel] = [canvasOf(director).getContext('webgl2'), new Uint8Array(4)];
      gl.readPixels(5, 5, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return [message, ...pixel];
    }
  });
  expect(result).toEqual([expect.stringContaining('padding must be'), 255, 0, 0, 255]);
});

test('a trail stays where its node has been, narrows and fades, and ends', () =>
  expectCases(() => {
    const run = (options, seconds = 0) => {
      const ball = scene.addChild(new Node2D({ y: 32, rotation: 30, scale: 3 }));
      const trail = ball.addChild(new Trail({ duration: 1, thickness: 20, ...options }));
      for (let x = 0; x <= 60; x++) {
        ball.x = x;
        director.step(1 / 60);
      }
      director.step(seconds);
      trail.pause();
      return trail;
    };
    return {
      plain: () =>
        run({ color: 0xff0000 }) && [
          [57, 36, 'f40000', 4],
          [30, 32, '820000', 4],
          [30, 34, '820000', 4],
          [30, 38, '000000'],
          [61, 32, '000000'],
        ],
      textured: () =>
        run({
          texture: textureOf([
            [0x00ff00, 0xff0000],
            [0x00ff00, 0x0000ff],
          ]),
          endThickness: 20,
        }) && [
          [45, 38, 'c10000', 4],
          [45, 26, '0000c1', 4],
          [15, 40, '004200', 4],
        ],
      later: () =>
        run({}, 0.5) && [
          [28, 32, '000000'],
          [57, 32, '757575', 4],
        ],
      'changed while paused': () => Object.assign(run({}), { thickness: 4 }) && [[57, 37, '000000']],
      'a dash after a rest': () => {
        const trail = scene.addChild(new Trail({ y: 32, duration: 1, endThickness: 16 }));
        for (let frame = 0; frame < 55; frame++) director.step(1 / 60);
        trail.x = 63;
        return [[2, 32, 'f7f7f7', 6]];
      },
      over: () => run({}, 1.1) && [[57, 32, '000000']],
      cleared: () => run({}).clear() && [[57, 32, '000000']],
    };
  }));

test('every node with a picture takes a shader, which sees its colours and its rectangle', () =>
  expectCases(() => {
    const swap = new Shader({ fragment: 'vec4 shade(vec2 uv) { return picture(uv).grba; }' });
    const place = new Shader({ fragment: 'vec4 shade(vec2 uv) { return vec4(uv, pictureSize.x / 255.0, 1); }' });
    const texture = textureOf(new Array(3).fill([0xff0000, 0xff0000, 0xff0000]));
    const box = { x: 32, y: 32, width: 32, height: 32 };
    const corners = [
      { x: 16, y: 16 },
      { x: 64, y: 16 },
      { x: 16, y: 64 },
    ];
    const painting = {
      pieces: [{ texture, uvs: [0, 0, 1, 0, 0, 1], indices: [0, 1, 2] }],
      positions: Float32Array.of(0, 0, 99, 0, 0, 99),
    };
    const makers = {
      NineSlice: () => new NineSlice({ texture, ...box }),
      TilingSprite: () => new TilingSprite({ texture, ...box }),
      ProgressBar: () => new ProgressBar({ texture, progress: 1, ...box }),
      Mesh: () =>
        new Mesh({ texture, vertices: corners, uvs: corners.map(() => ({ x: 0.5, y: 0.5 })), triangles: [0, 1, 2] }),
      PaintedMesh: () => new PaintedMesh({ paint: () => painting }),
      DrawNode: () => new DrawNode().drawRect({ x: 16, y: 16, width: 32, height: 32 }, { fill: 0xff0000 }),
      Label: () => new Label({ text: '█', fontSize: 30, textColor: 0xff0000, x: 32, y: 32 }),
      LayerGradient: () => new LayerGradient({ startColor: 0xff0000, endColor: 0xff0000 }),
    };
    const cases = Object.entries(makers).flatMap(([name, make]) => {
      const shown = (...shaders) => {
        const node = scene.addChild(make());
        for (const shader of shaders) {
          draw();
          node.shader = shader;
        }
        return true;
      };
      return [
        [name, () => shown(swap) && [[32, 32, '00ff00']]],
        [`${name} without it again`, () => shown(swap, null) && [[32, 32, 'ff0000']]],
      ];
    });
    return {
      ...Object.fromEntries(cases),
      'uv of a nine-slice': () =>
        scene.addChild(new NineSlice({ texture, shader: place, ...box })) && [
          [16, 16, '040420'],
          [39, 47, 'bbfb20'],
        ],
      'uv of shapes': () =>
        scene
          .addChild(new DrawNode({ shader: place }))
          .drawCircle({ x: 8, y: 8 }, 8)
          .drawCircle({ x: 56, y: 56 }, 8) && [
          [8, 8, '222240'],
          [56, 56, 'e1e140'],
        ],
      'tinted and flashing': () =>
        scene.addChild(
          new NineSlice({ texture, shader: swap, color: 0x008000, flash: 0.5, flashColor: 0x0000ff, ...box }),
        ) && [[32, 32, '004080']],
      layer: () => scene.addChild(new LayerColor({ shader: place, color: 0xff00ff })) && [[16, 48, '420040']],
      particles: () => {
        const red = {
          startColor: 0xff0000,
          endColor: 0xff0000,
          startOpacity: 1,
          endOpacity: 1,
          startSize: 20,
          endSize: 20,
        };
        scene.addChild(
          new ParticleSystem({
            texture,
            ...red,
            speed: 0,
            life: 9,
            maxParticles: 1,
            emissionRate: 60,
            blendMode: 'normal',
            x: 32,
            y: 32,
            shader: swap,
          }),
        );
        director.step(0.1);
        return [[32, 32, '00ff00']];
      },
    };
  }));
