import {
  type Director,
  enableGamepads,
  Label,
  LayerGradient,
  loadTexture,
  Scene,
  Sprite,
  type TiltStatus,
  tiltSensor,
} from 'cacao2d';

/** Points a second for each g: 9.81 for each 1/60 s. */
const SPEED = 9.81 * 60;

const HINTS: Record<TiltStatus, string> = {
  off: 'Hold the arrow keys',
  waiting: 'Hold the arrow keys',
  unavailable: 'No tilt sensor here: hold the arrow keys',
  denied: 'The tilt sensor is not allowed: hold the arrow keys',
  needsPermission: 'Tap to allow the tilt sensor',
  active: 'Tilt to roll. Tap to make this angle level',
};

const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(value, max));

export default async function tiltBall(director: Director): Promise<void> {
  const texture = await loadTexture(director, 'ball.png', {
    density: 2,
    filter: 'mipmap',
  });
  const { viewport } = director;
  const { width, height } = viewport.designSize;

  const scene = new Scene();
  scene.addChild(
    new LayerGradient({ startColor: 0x1d4e5f, endColor: 0x0c1f2c }),
  );
  const title = scene.addChild(
    new Label({
      text: 'Tilt ball',
      fontSize: 56,
      fontWeight: 'bold',
      shadow: { x: 0, y: -4, blur: 10, opacity: 0.5 },
    }),
  );
  const hint = scene.addChild(
    new Label({ name: 'hint', text: HINTS.off, opacity: 0.7 }),
  );
  const ball = scene.addChild(
    new Sprite({ name: 'ball', texture, x: width / 2, y: height / 2 }),
  );

  const moveBall = (dx: number, dy: number): void => {
    const area = viewport.visibleRect;
    const radius = ball.width / 2;
    ball.x = clamp(ball.x + dx, area.x + radius, area.x + area.width - radius);
    ball.y = clamp(ball.y + dy, area.y + radius, area.y + area.height - radius);
  };
  ball.on('accelerate', ({ x, y, dt }) =>
    moveBall(x * SPEED * dt, y * SPEED * dt),
  );

  const sensor = tiltSensor(director);
  enableGamepads(director, { tiltStick: 'left' });
  scene.on('tiltStatus', ({ status }) => {
    hint.text = HINTS[status];
  });
  scene.on('tap', () => {
    if (director.input.tiltStatus === 'active') sensor.calibrate();
    else sensor.requestPermission();
  });

  const layOut = (): void => {
    const area = viewport.visibleRect;
    title.setPosition(area.x + area.width / 2, area.y + area.height - 70);
    hint.setPosition(title.x, area.y + 44);
    moveBall(0, 0);
  };
  scene.on('enter', layOut);
  scene.on('resize', layOut);

  director.runScene(scene);
}
