import {
  angleTo,
  clamp,
  type Director,
  DrawNode,
  distance,
  Layer,
  type Node2D,
  type Point,
  Sprite,
  type Texture,
} from 'cacao2d';
import type { RocketControls } from './scheme.js';

const SIZE = { width: 960, height: 640 };
const ORIGIN = { x: 0, y: 0 };
/** Points a second. */
const SPEED = { cruise: 260, boost: 520, shot: 900 };
/** Seconds between shots while Fire is held. */
const RELOAD = 0.2;

/** A rocket and some rocks. It asks for controls by name, and knows no device. */
export class Space extends Layer {
  readonly #controls: RocketControls;
  readonly #random: () => number;
  readonly #rocket: Sprite;
  readonly #flame = new DrawNode({ x: 32, y: 8, zIndex: -1 });
  readonly #rocks: Sprite[];
  #heading: Point = { x: 0, y: 1 };
  #sinceShot = RELOAD;

  constructor(
    { random }: Director,
    controls: RocketControls,
    art: { readonly rocket: Texture; readonly rock: Texture },
  ) {
    super();
    this.#controls = controls;
    this.#random = random;
    const stars = this.addChild(new DrawNode());
    for (let star = 0; star < 90; star++) {
      const look = { fill: 0xffffff, opacity: 0.2 + 0.6 * random() };
      stars.drawCircle(this.#anywhere(), 1 + random(), look);
    }
    this.#rocks = Array.from({ length: 6 }, () => {
      const rock = new Sprite({ texture: art.rock, ...this.#anywhere() });
      const spin = 80 * random() - 40;
      rock.on('update', (dt) => {
        rock.rotation += spin * dt;
        rock.setScale(Math.min(1, rock.scaleX + 2 * dt));
      });
      return this.addChild(rock);
    });
    const place = { name: 'rocket', x: 480, y: 320, zIndex: 1 };
    this.#rocket = this.addChild(new Sprite({ texture: art.rocket, ...place }));
    const outline = [
      { x: -9, y: 0 },
      { x: 0, y: -30 },
      { x: 9, y: 0 },
    ];
    this.#rocket.addChild(this.#flame).drawPolygon(outline, { fill: 0xffc247 });
    // A tap can be over before the next update, so the press itself fires.
    this.on(controls.pressed('fire'), () => this.#fire());
    this.on('update', (dt) => this.#fly(dt));
  }

  #anywhere(): Point {
    return { x: SIZE.width * this.#random(), y: SIZE.height * this.#random() };
  }

  #fly(dt: number): void {
    const [controls, rocket] = [this.#controls, this.#rocket];
    const way = controls.direction('fly');
    const lean = distance(ORIGIN, way);
    const boost = controls.value('boost');
    const step = dt * (SPEED.cruise + boost * (SPEED.boost - SPEED.cruise));
    rocket.setPosition(
      clamp(rocket.x + way.x * step, 0, SIZE.width),
      clamp(rocket.y + way.y * step, 0, SIZE.height),
    );
    if (lean > 0) {
      this.#heading = { x: way.x / lean, y: way.y / lean };
      rocket.rotation = angleTo(ORIGIN, way) + 90;
    }
    this.#flame.scaleY = lean * (1 + boost);
    this.#sinceShot += dt;
    if (controls.isDown('fire') && this.#sinceShot >= RELOAD) this.#fire();
  }

  #fire(): void {
    this.#sinceShot = 0;
    const { x, y } = this.#heading;
    const shot = this.addChild(
      new DrawNode({ name: 'shot', ...this.#rocket.position }),
    ).drawCircle(ORIGIN, 5, { fill: 0x6fd3f7 });
    shot.after(1.3, () => shot.removeFromParent());
    shot.on('update', (dt) => {
      shot.x += x * SPEED.shot * dt;
      shot.y += y * SPEED.shot * dt;
      this.#hitRock(shot);
    });
  }

  #hitRock(shot: Node2D): void {
    const rock = this.#rocks.find((each) => distance(each, shot) < 38);
    if (rock === undefined) return;
    shot.removeFromParent();
    rock.position = this.#anywhere();
    rock.setScale(0);
  }
}
