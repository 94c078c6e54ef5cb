import {
  ClippingNode,
  type Director,
  DrawNode,
  ease,
  easings,
  Label,
  LayerColor,
  loadTexture,
  Mesh,
  moveBy,
  NineSlice,
  Node2D,
  type Point,
  ProgressBar,
  portableMath,
  RadialProgress,
  RenderTexture,
  repeatForever,
  reverse,
  rotateBy,
  Scene,
  Sprite,
  sequence,
  type Texture,
  tweenBy,
  tweenTo,
} from 'cacao2d';

const { sin, cos } = portableMath;
const ORIGIN = { x: 0, y: 0 };
const AMBER = 0xffb454;
const SKY = 0x7cd0ff;

function star(outer: number, inner: number): Point[] {
  return Array.from({ length: 10 }, (_, index) => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (index * Math.PI) / 5;
    return { x: radius * sin(angle), y: radius * cos(angle) };
  });
}

function shapes(): Node2D {
  const node = new DrawNode()
    .drawRect(
      { x: 20, y: 20, width: 100, height: 76 },
      { fill: 0x3c8a63, stroke: 0xb8dd8c, strokeWidth: 4, radius: 18 },
    )
    .drawCircle({ x: 50, y: -36 }, 36, { fill: SKY })
    .drawCircle({ x: 86, y: -52 }, 36, { fill: 0xff7a9a, opacity: 0.7 })
    .drawBezier(
      { x: -124, y: -80 },
      { x: -90, y: 10 },
      { x: -60, y: -160 },
      { x: -10, y: -56 },
      { strokeWidth: 7 },
    );
  node
    .addChild(new DrawNode({ x: -62, y: 44 }))
    .drawPolygon(star(62, 27), { fill: AMBER })
    .runAction(repeatForever(rotateBy(9, 360)));
  return node;
}

function panel(texture: Texture): Node2D {
  const node = new NineSlice({ texture, insets: 32, width: 90, height: 190 });
  const widen = ease(
    tweenBy(1.5, { width: 160, height: -110 }),
    easings.sineInOut,
  );
  node.runAction(repeatForever(sequence(widen, reverse(widen))));
  return node;
}

function flag(texture: Texture): Node2D {
  const uvs = Array.from({ length: 50 }, (_, index) => ({
    x: (index >> 1) / 24,
    y: index % 2,
  }));
  const triangles = uvs
    .slice(2)
    .flatMap((_, index) => [index, index + 1, index + 2]);
  const mesh = new Mesh({ texture, vertices: uvs, uvs, triangles });
  let time = 0;
  mesh.on('update', (dt) => {
    time += dt;
    mesh.vertices = uvs.map(({ x, y }) => ({
      x: 240 * x - 120,
      y: 160 * y - 80 + 22 * x * sin(8 * x - 4 * time),
    }));
  });
  return mesh;
}

function gauges(ball: Texture): Node2D {
  const node = new Node2D();
  const bar = { y: -76, width: 240, height: 22 };
  node.addChild(new ProgressBar({ ...bar, color: 0x1b1f2e }));
  const all: (Node2D & { progress: number })[] = [
    new RadialProgress({
      texture: ball,
      x: -64,
      y: 26,
      width: 116,
      height: 116,
    }),
    new RadialProgress({
      x: 64,
      y: 26,
      width: 110,
      height: 110,
      color: SKY,
      clockwise: false,
    }),
    new ProgressBar({ ...bar, color: 0xb8dd8c }),
  ];
  for (const gauge of all) {
    node
      .addChild(gauge)
      .runAction(
        repeatForever(
          sequence(tweenTo(0.8, { progress: 0 }), tweenTo(3, { progress: 1 })),
        ),
      );
  }
  return node;
}

function clipped(texture: Texture): Node2D {
  const stencil = new DrawNode().drawPolygon(star(112, 66));
  stencil.runAction(repeatForever(rotateBy(12, -360)));
  const hole = new DrawNode({ x: -44 }).drawCircle(ORIGIN, 26);
  const sway = ease(moveBy(1.4, { x: 88, y: 0 }), easings.sineInOut);
  hole.runAction(repeatForever(sequence(sway, reverse(sway))));
  const outer = new ClippingNode({ stencil });
  outer
    .addChild(new ClippingNode({ stencil: hole, inverted: true }))
    .addChild(new Sprite({ texture, width: 400, height: 266 }));
  return outer;
}

function sketchPad(director: Director): Node2D {
  const brush = new DrawNode();
  const stroke = (pad: RenderTexture, from: Point, to: Point): void => {
    pad.draw(
      brush.clear().drawLine(from, to, { stroke: 0xd9531e, strokeWidth: 8 }),
    );
  };
  const pad = new RenderTexture(director, {
    name: 'pad',
    width: 260,
    height: 210,
    density: 2,
    redraw: (blank) =>
      blank
        .clear(0xfff3df)
        .draw(
          new Label({ text: 'Draw here', x: 130, y: 105, textColor: 0xb5a090 }),
        ),
  });
  pad.onTouch({
    hitTest: true,
    moved: (touch) =>
      stroke(pad, pad.toLocal(touch.previous), pad.toLocal(touch)),
  });
  return pad;
}

export default async function drawing(director: Director): Promise<void> {
  const [ball, chocolate, frame] = await Promise.all([
    loadTexture(director, 'ball.png'),
    loadTexture(director, 'chocolate.png', { filter: 'mipmap' }),
    loadTexture(director, 'panel.png', { density: 1.5 }),
  ]);
  const exhibits = {
    DrawNode: shapes(),
    NineSlice: panel(frame),
    Mesh: flag(chocolate),
    Progress: gauges(ball),
    ClippingNode: clipped(chocolate),
    RenderTexture: sketchPad(director),
  };

  const scene = new Scene();
  scene.addChild(new LayerColor({ color: 0x1b1f2e }));
  for (const [index, [text, exhibit]] of Object.entries(exhibits).entries()) {
    const card = new DrawNode({
      x: 166 + (index % 3) * 314,
      y: index < 3 ? 494 : 182,
    });
    card.drawRect(
      { x: -148, y: -165, width: 296, height: 294 },
      { fill: 0x2a3147, radius: 14 },
    );
    card.addChild(new Label({ text, y: -138, fontSize: 21 }));
    scene.addChild(card).addChild(exhibit);
  }
  director.runScene(scene);
}
