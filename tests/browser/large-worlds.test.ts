import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

test('every kind of picture comes in at each edge just as a render texture, which culls nothing, shows it', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const at = (x, y) => ({ x, y });
    const texture = textureOf([[0xff8040]]);
    const picture = { texture, width: 30, height: 12 };
    const mesh = { positions: [40, 0, 70, 0, 55, 30], indices: [0, 1, 2] };
    const corners = { topLeft: at(-60, 9), bottomLeft: at(-40, 0), topRight: at(0, 9), bottomRight: at(0, 0) };
    const makers = {
      turned: () => new Sprite({ ...picture, rotation: 40, anchorX: 3, skewX: 30 }),
      scaled: () => new Sprite({ texture, scaleX: -90, scaleY: 9 }),
      shaded: () =>
        new Sprite({ ...picture, shader: new Shader({ fragment: 'vec4 shade(vec2 uv) { return vec4(1); }' }) }),
      corners: () => new VertexSprite({ texture, vertices: corners }),
      nine: () => new NineSlice({ ...picture, insets: 0, scale: 2 }),
      tiling: () => new TilingSprite(picture),
      mesh: () => new DynamicMesh(mesh),
      line: () => new DrawNode().drawPolyline([at(0, 0), at(40, 9), at(0, 30)], { strokeWidth: 14 }),
      ring: () => new DrawNode().drawCircle(at(30, 0), 9, { strokeWidth: 16 }),
      child: () =>
        new Node2D({ rotation: 90, scale: 3 }).addChild(new Sprite({ ...picture, x: 20, scale: 0.4 })).parent,
      particle: () => {
        const system = new ParticleSystem({
          texture,
          emitting: false,
          lifespan: 1e4,
          startSize: 70,
          speed: 0,
          positionType: 'grouped',
        });
        system.burst(1);
        return system;
      },
    };
    const copy = scene.addChild(
      new RenderTexture(director, { width: 64, height: 64, x: 32, y: 32, filter: 'nearest' }),
    );
    const lit = (frame) => frame.all.filter((color) => color !== '000000').length;
    const faults = [];
    const counts = { shown: 0, culled: 0 };
    for (const [name, make] of Object.entries(makers)) {
      const node = scene.addChild(make());
      for (const [across, up] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        // A new node is tested at once, so it starts out culled.
        node.setPosition(32 + 400 * across, 32 + 400 * up).reparent(scene.addChild(new Node2D()));
        for (const distance of [400, 140, 120, 105, 90, 80, 70, 60, 50, 40]) {
          node.setPosition(32 + distance * across, 32 + distance * up);
          [copy.visible, node.parent.visible] = [false, true];
          const direct = lit(draw());
          counts.culled += frameStats(director).quads === 0;
          counts.shown += direct > 0;
          [copy.visible, node.parent.visible] = [true, false];
          copy.clear().draw(node);
          const stamped = lit(draw());
          if (Math.abs(direct - stamped) > 2 + stamped / 20)
            faults.push(`${name} at ${node.x}, ${node.y}: ${direct} for ${stamped}`);
        }
      }
      node.removeFromParent();
    }
    return { faults, ...counts };
  });
  expect(result.faults).toEqual([]);
  expect([result.shown > 60, result.culled > 60]).toEqual([true, true]);
});

test('a render texture shows a culled node as it is now, and so does the screen when the camera arrives', async () => {
  const colors = await (await open()).evaluate(async () => {
    await start();
    const camera = scene.addChild(new Camera());
    const far = scene.addChild(new Node2D({ x: 9000 }));
    const sprite = far.addChild(new Sprite({ texture: textureOf([[0xffffff]]), x: 50, y: 50, width: 8, height: 8 }));
    const copy = scene.addChild(new RenderTexture(director, { width: 64, height: 64, x: 32, y: 32 }));
    draw();
    Object.assign(sprite, { x: 10, color: 0x00ff00 });
    draw();
    copy.draw(sprite);
    const stamped = draw().at(10, 50);
    sprite.color = 0x0000ff;
    draw();
    await loseContext();
    camera.x += 9000;
    return [stamped, draw().at(10, 50)];
  });
  expect(colors).toEqual(['00ff00', '0000ff']);
});

test('a thousand million points from the origin, the picture is the one that is drawn at the origin', async () => {
  const unlike = await (await open()).evaluate(async () => {
    await start();
    const texture = textureOf([[0xff0000, 0x00ff00]]);
    const film = (origin) => {
      scene.removeAllChildren();
      const camera = scene.addChild(new Camera({ zoom: 1.5 }));
      const world = scene.addChild(new Node2D());
      for (let index = 0; index < 8; index++) {
        world.addChild(new Sprite({ texture, x: origin + 5.25 * index, y: -origin, width: 5.25, height: 6 }));
        const entity = scene.addChild(new Node2D({ x: origin + 5.25 * index, y: 9 - origin }));
        entity.addChild(new Sprite({ texture, width: 5.25, height: 6 }));
      }
      return Array.from({ length: 12 }, (_, frame) => {
        camera.setPosition(origin + 16 + frame * 0.375, -origin);
        return draw().all.join();
      });
    };
    const near = film(0);
    return {
      frames: new Set(near).size,
      unlike: [1e6, 1e9].map((origin) => film(origin).filter((each, frame) => each !== near[frame]).length),
    };
  });
  expect(unlike).toEqual({ frames: 12, unlike: [0, 0] });
});

test('after a peak the picture stays as it is, while the uploads fall to those of a small scene', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const texture = textureOf([[0xffffff]]);
    const sprites = Array.from({ length: 50_000 }, (_, index) =>
      scene.addChild(
        new Sprite({ texture, x: 0.5 + (index % 61), y: 0.5 + (index % 59), flash: 1, flashColor: index }),
      ),
    );
    scene.addChild(new TilingSprite({ texture, x: 9, y: 9, width: 6, height: 6, color: 0xff0000 }));
    scene.addChild(new ClippingNode({ width: 40, height: 9 })).addChild(new Label({ text: 'peak', x: 40 }));
    director.step(1 / 60);
    const kept = sprites.filter((sprite, index) => index % 250 === 0 || sprite.removeFromParent());
    const upload = () => {
      for (const sprite of kept) sprite.rotation += 360;
      director.step(1 / 60);
      return frameStats(director).uploadedBytes;
    };
    const before = draw().all.join();
    const uploads = Array.from({ length: 40 }, upload);
    return { isSame: draw().all.join() === before, first: uploads[3], last: uploads.at(-1) };
  });
  expect(result.first).toBeGreaterThan(500_000);
  expect(result).toMatchObject({ isSame: true, last: 4096 });
});
