import {
  Column,
  type Director,
  jumpBy,
  Label,
  LayerGradient,
  loadTexture,
  Menu,
  repeatForever,
  Scene,
  Sprite,
  type Transition,
  transitions,
} from 'cacao2d';

const CHOICES: Record<string, Transition> = {
  Fade: transitions.fade(0.8, { color: 0xfff3df }),
  'Cross-fade': transitions.crossFade(0.8),
  Slide: transitions.slide(0.7, { from: 'right' }),
  'Move in': transitions.moveIn(0.7, { from: 'top' }),
  Zoom: transitions.zoom(0.7),
  Flip: transitions.flip(1, { from: 'right' }),
};
const PLACES = [
  { text: 'Morning', startColor: 0x4a90c8, endColor: 0xf0d2a0 },
  { text: 'Evening', startColor: 0x4b2a6b, endColor: 0xf08a5a },
  { text: 'Night', startColor: 0x070b1f, endColor: 0x27407a },
];

export default async function sceneChanges(director: Director): Promise<void> {
  const [ball, hills] = await Promise.all([
    loadTexture(director, 'ball.png', { density: 2 }),
    loadTexture(director, 'hills-3.png'),
  ]);

  const sceneFor = (count: number): Scene => {
    const { text, ...sky } = PLACES[count % PLACES.length];
    const scene = new Scene({ name: text });
    scene.addChild(new LayerGradient(sky));
    scene.addChild(
      new Sprite({
        texture: hills,
        color: 0x2f5d50,
        x: 300 + 180 * (count % 3),
        anchorY: 0,
      }),
    );
    // Both scenes go on running while they change places.
    scene
      .addChild(new Sprite({ texture: ball, x: 480, y: 70 }))
      .runAction(repeatForever(jumpBy(0.9, { x: 0, y: 0 }, { height: 130 })));

    const items = Object.entries(CHOICES).map(([name, transition]) => ({
      name,
      text: name,
      onPress: () => director.replaceScene(sceneFor(count + 1), transition),
    }));
    const menus = [items.slice(0, 3), items.slice(3)].map(
      (row) =>
        new Menu({
          direction: 'row',
          items: row.map((item) => ({ ...item, width: 200 })),
        }),
    );
    const title = new Label({
      text,
      fontSize: 72,
      fontWeight: 'bold',
      shadow: { blur: 10, opacity: 0.4 },
    });
    scene.addChild(
      new Column({ x: 480, y: 450, gap: 20, children: [title, ...menus] }),
    );
    return scene;
  };
  director.runScene(sceneFor(0));
}
