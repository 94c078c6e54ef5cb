import {
  type Director,
  Label,
  LayerColor,
  loadTexture,
  Node2D,
  Scene,
  Sprite,
  SpriteFrame,
} from 'cacao2d';
import { frameStats } from 'cacao2d/browser';

const FIRST_COUNT = 4000;
const FEWEST = 125;
const MOST = 512_000;

interface Bean {
  readonly sprite: Sprite;
  speedX: number;
  speedY: number;
}

export default async function spriteStress(director: Director): Promise<void> {
  const texture = await loadTexture(director, 'beans.png', { density: 2 });
  const frames = Array.from(
    { length: 8 },
    (_, index) =>
      new SpriteFrame({
        texture,
        rect: { x: index * 32, y: 0, width: 32, height: 32 },
      }),
  );
  const { width, height } = director.viewport.designSize;
  const { random } = director;

  const scene = new Scene();
  const field = scene.addChild(new Node2D({ name: 'field' }));
  const beans: Bean[] = [];

  const setCount = (wanted: number): void => {
    const count = Math.max(FEWEST, Math.min(wanted, MOST));
    for (const bean of beans.splice(count)) bean.sprite.removeFromParent();
    while (beans.length < count) {
      const frame = frames[beans.length % frames.length];
      const sprite = new Sprite({
        frame,
        x: random() * width,
        y: random() * height,
        rotation: random() * 360,
      });
      beans.push({
        sprite: field.addChild(sprite),
        speedX: random() * 200 - 100,
        speedY: random() * 200 - 100,
      });
    }
  };
  setCount(FIRST_COUNT);

  field.on('update', (dt) => {
    for (const bean of beans) {
      const { sprite } = bean;
      sprite.x += bean.speedX * dt;
      sprite.y += bean.speedY * dt;
      sprite.rotation += bean.speedX * dt;
      if (sprite.x < 0 ? bean.speedX < 0 : sprite.x > width && bean.speedX > 0)
        bean.speedX *= -1;
      if (sprite.y < 0 ? bean.speedY < 0 : sprite.y > height && bean.speedY > 0)
        bean.speedY *= -1;
    }
  });
  const scale = (up: boolean): void => setCount(beans.length * (up ? 2 : 0.5));
  scene.on('tap', ({ x }) => scale(x > width / 2));
  scene.on('keyDown', ({ code }) => scale(code === 'ArrowUp'), {
    keys: ['ArrowUp', 'ArrowDown'],
  });

  const panel = scene.addChild(
    new LayerColor({
      color: 0x120c0a,
      x: 20,
      y: height - 172,
      width: 350,
      height: 152,
    }),
  );
  const heading = panel.addChild(
    new Label({ x: 20, y: 120, anchorX: 0, fontSize: 30, fontWeight: 'bold' }),
  );
  const figures = panel.addChild(
    new Label({ x: 20, y: 54, anchorX: 0, fontSize: 20, textColor: 0xffc46b }),
  );

  let sample = { frames: 0, cpuTime: 0, since: director.time };
  panel.on('update', () => {
    heading.text = `${beans.length.toLocaleString('en')} sprites`;
    sample.frames++;
    sample.cpuTime += frameStats(director).cpuTime;
  });
  panel.every(0.5, () => {
    if (sample.frames === 0) return;
    figures.text = [
      `${(sample.frames / (director.time - sample.since)).toFixed(0)} frames a second`,
      `${((1000 * sample.cpuTime) / sample.frames).toFixed(2)} ms on the main thread`,
      `Draw calls: ${frameStats(director).drawCalls}`,
    ].join('\n');
    sample = { frames: 0, cpuTime: 0, since: director.time };
  });

  director.runScene(scene);
}
