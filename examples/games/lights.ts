import {
  angleTo,
  BloomFilter,
  Camera,
  ConeLight,
  clamp,
  type Director,
  DrawNode,
  FilterNode,
  FixedLayer,
  Lighting,
  Node2D,
  onHover,
  type Point,
  PointLight,
  pick,
  pin,
  portableMath,
  Row,
  Scene,
  type Texture,
  TilingSprite,
  Toggle,
  Trail,
  textureFromPixels,
} from 'cacao2d';

const BRICK = { width: 160, height: 72 };
const WALL = { width: 4 * BRICK.width, height: 4 * BRICK.height };

/** Each brick has a colour of its own, and a rounded edge. */
function brickAt(x: number, y: number): { id: number; height: number } {
  const row = Math.floor(y / BRICK.height);
  const along = (x + ((row % 2) * BRICK.width) / 2) % WALL.width;
  const [inX, inY] = [along % BRICK.width, y % BRICK.height];
  const inset = Math.min(inX, BRICK.width - inX, inY, BRICK.height - inY);
  const edge = 1 - clamp((inset - 3) / 12, 0, 1);
  return {
    id: 4 * row + Math.floor(along / BRICK.width),
    height: 9 * (1 - edge * edge),
  };
}

function makeWall(random: () => number): {
  texture: Texture;
  normals: Texture;
} {
  const shades = Array.from({ length: 16 }, () => 0.8 + 0.2 * random());
  const colors: number[] = [];
  const slopes: number[] = [];
  for (let y = 0; y < WALL.height; y++) {
    for (let x = 0; x < WALL.width; x++) {
      const { id, height } = brickAt(x, y);
      const shade =
        (height === 0 ? 0.4 : shades[id]) * (0.94 + 0.06 * random());
      colors.push(
        ...[176, 146, 128].map((level) => Math.round(level * shade)),
        255,
      );
      // A row further down the picture is lower on the screen, and green is up.
      const normal = [
        height - brickAt(x + 1, y).height,
        brickAt(x, y + 1).height - height,
        1,
      ];
      const length = portableMath.hypot(normal[0], normal[1], 1);
      slopes.push(
        ...normal.map((part) => Math.round(127.5 + (127.5 * part) / length)),
        255,
      );
    }
  }
  const [texture, normals] = [colors, slopes].map((data) =>
    textureFromPixels({ ...WALL, data, density: 2, filter: 'mipmap' }),
  );
  texture.normalMap = normals;
  return { texture, normals };
}

/** A light, a spark and a trail that wander together. */
function makeFirefly(random: () => number): Node2D {
  const color = pick(random, [0x7dffb0, 0x6fc8ff, 0xff8ad8, 0xfff27a]);
  const firefly = new Node2D({ name: 'firefly' });
  firefly.addChild(
    new PointLight({ color, radius: 110, intensity: 0.7, elevation: 25 }),
  );
  firefly.addChild(
    new Trail({ color, thickness: 6, duration: 0.9, blendMode: 'add' }),
  );
  firefly.addChild(new DrawNode()).drawCircle({ x: 0, y: 0 }, 4);
  const [paceX, paceY] = [0.25 + 0.4 * random(), 0.5 + 0.7 * random()];
  let time = 100 * random();
  firefly.on('update', (dt) => {
    time += dt;
    firefly.setPosition(
      480 + 450 * portableMath.sin(paceX * time),
      340 + 270 * portableMath.sin(paceY * time),
    );
  });
  return firefly;
}

export default async function lights(director: Director): Promise<void> {
  const { texture, normals } = makeWall(director.random);
  const scene = new Scene();
  // Only the wall is lit. What gives light is outside the filter, and stays bright.
  const lit = scene.addChild(
    new FilterNode({ filters: [new Lighting({ ambientColor: 0x30304c })] }),
  );
  lit.addChild(
    new TilingSprite({ texture, x: 480, y: 320, width: 960, height: 640 }),
  );
  for (let count = 0; count < 16; count++)
    scene.addChild(makeFirefly(director.random));

  const lantern = scene.addChild(
    new PointLight({
      name: 'lantern',
      color: 0xffb060,
      radius: 280,
      intensity: 1.1,
      x: 620,
      y: 300,
    }),
  );
  lantern
    .addChild(new DrawNode())
    .drawCircle({ x: 0, y: 0 }, 9, { fill: 0xfff0c8 });
  const beam = scene.addChild(
    new ConeLight({
      name: 'beam',
      color: 0x6888b8,
      radius: 1000,
      spread: 24,
      y: 640,
      elevation: 200,
    }),
  );
  const carry = ({ x, y }: Point): boolean => {
    lantern.setPosition(clamp(x, 0, 960), clamp(y, 0, 640));
    return true;
  };
  scene.onTouch({ began: carry, moved: carry });
  onHover(scene, { moved: carry });
  scene.on('update', (dt) => {
    const held = (code: string): number =>
      director.input.isDown(code) ? 400 * dt : 0;
    carry({
      x: lantern.x + held('ArrowRight') - held('ArrowLeft'),
      y: lantern.y + held('ArrowUp') - held('ArrowDown'),
    });
    beam.rotation = angleTo(beam, lantern);
  });

  const bloom = new BloomFilter({ threshold: 0.85, radius: 24 });
  scene.addChild(new Camera({ filters: [bloom] }));
  const children = [
    new Toggle({
      name: 'normals',
      text: 'Normal map',
      checked: true,
      onChange: (isOn) => {
        texture.normalMap = isOn ? normals : null;
      },
    }),
    new Toggle({
      name: 'bloom',
      text: 'Bloom',
      checked: true,
      onChange: (isOn) => {
        bloom.enabled = isOn;
      },
    }),
  ];
  pin(
    scene.addChild(new FixedLayer()).addChild(new Row({ children, gap: 40 })),
    { centerX: 0, bottom: 20 },
  );
  director.runScene(scene);
}
