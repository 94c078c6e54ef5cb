import {
  type Action,
  BloomFilter,
  BlurFilter,
  Camera,
  ColorGradeFilter,
  type Director,
  DisplacementFilter,
  DrawNode,
  DropShadowFilter,
  ease,
  easings,
  type Filter,
  FilterNode,
  FixedLayer,
  GlowFilter,
  Label,
  LayerColor,
  loadTexture,
  OutlineFilter,
  PixelateFilter,
  pin,
  portableMath,
  repeatForever,
  rotateBy,
  Scene,
  Sprite,
  sequence,
  type Texture,
  Toggle,
  textureFromPixels,
  tweenBy,
  tweenTo,
  VignetteFilter,
} from 'cacao2d';

/** Red moves the picture sideways, and green up and down. */
function makeRipples(): Texture {
  const side = 48;
  const level = (at: number): number =>
    Math.round(128 + 127 * portableMath.sin((2 * Math.PI * at) / side));
  const pixel = (_: unknown, index: number): number[] => [
    level(Math.floor(index / side)),
    level(index % side),
    0,
    255,
  ];
  const data = Array.from({ length: side * side }, pixel).flat();
  return textureFromPixels({ width: side, height: side, data });
}

export default async function filters(director: Director): Promise<void> {
  const texture = await loadTexture(director, 'ball.png', { density: 2.2 });
  const scene = new Scene();
  scene.addChild(new LayerColor({ color: 0x2b3050 }));

  /** Swings one of a filter's values to and fro. */
  function swinging<K extends string, F extends Record<K, number>>(
    filter: F,
    name: K,
    other: number,
  ): F {
    const to = (value: number): Action =>
      ease(
        tweenTo(1.6, { [name]: value }, filter as Record<string, number>),
        easings.sineInOut,
      );
    scene.runAction(repeatForever(sequence(to(other), to(filter[name]))));
    return filter;
  }
  const ripples = new DisplacementFilter({ map: makeRipples(), strength: 4 });
  scene.runAction(repeatForever(tweenBy(1, { offsetY: 48 }, ripples)));
  const cards: Record<string, Filter[]> = {
    Blur: [swinging(new BlurFilter({ radius: 16 }), 'radius', 0)],
    Bloom: [swinging(new BloomFilter({ strength: 1.6 }), 'strength', 0.2)],
    Glow: [
      swinging(new GlowFilter({ color: 0x6fe3ff, radius: 26 }), 'radius', 8),
    ],
    Outline: [swinging(new OutlineFilter({ thickness: 6 }), 'thickness', 1)],
    'Drop shadow': [
      swinging(
        new DropShadowFilter({ offsetX: 12, offsetY: -12, opacity: 0.8 }),
        'offsetX',
        -12,
      ),
    ],
    'Colour grade': [swinging(new ColorGradeFilter({ hue: 120 }), 'hue', 300)],
    Pixelate: [swinging(new PixelateFilter({ size: 9 }), 'size', 2)],
    Displacement: [ripples],
  };
  for (const [index, [text, filters]] of Object.entries(cards).entries()) {
    const [x, y] = [132 + 232 * (index % 4), index < 4 ? 490 : 230];
    const card = { x: x - 106, y: y - 120, width: 212, height: 236 };
    scene
      .addChild(new DrawNode())
      .drawRect(card, { fill: 0x454d7c, radius: 16 });
    scene.addChild(new Label({ text, x, y: y - 94 }));
    const picture = scene.addChild(
      new FilterNode({ name: text, filters, x, y: y + 20 }),
    );
    picture
      .addChild(new Sprite({ texture, y: 14 }))
      .runAction(repeatForever(rotateBy(9, 360)));
    picture.addChild(
      new Label({
        text: 'Cacao',
        y: -46,
        fontSize: 40,
        fontWeight: 'bold',
        textColor: 0xffd98a,
      }),
    );
  }

  // A camera's filters leave alone a fixed layer that is in front.
  const camera = scene.addChild(new Camera({ name: 'camera' }));
  const oldFilm = [
    new ColorGradeFilter({ saturation: 0, brightness: 1.3, color: 0xffdfb0 }),
    new VignetteFilter({ strength: 0.9 }),
  ];
  const toggle = new Toggle({
    name: 'film',
    text: 'Old film on the camera',
    onChange: (isOn) => {
      camera.filters = isOn ? oldFilm : [];
    },
  });
  pin(scene.addChild(new FixedLayer()).addChild(toggle), {
    centerX: 0,
    bottom: 28,
  });
  director.runScene(scene);
}
