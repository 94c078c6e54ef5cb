import {
  Camera,
  clamp,
  type Director,
  type DirectorOptions,
  distance,
  FixedLayer,
  Label,
  moveBy,
  Node2D,
  type Point,
  pin,
  Scene,
  SpatialIndex,
  Sprite,
  TilingSprite,
  tweenTo,
} from 'cacao2d';
import { FLOWER, GRASS, HERO, SLIME, TREE } from './slime-wood/art.js';
import { aimSwing, createSwing } from './slime-wood/swing.js';

export const options: DirectorOptions = {
  designSize: { width: 240, height: 160 },
  policy: 'noBorder',
  pixelArt: true,
};

const WOOD = { x: 0, y: 0, width: 2000, height: 2000 };
/** Points a second. */
const SPEED = { hero: 60, slime: 18 };
/** Points. */
const SIGHT = 90;
const REACH = 22;
const SWING_SECONDS = 0.35;

class Slime extends Sprite {
  lives = 2;
}

/** Moves the node that many points towards the goal, or onto it. */
function approach(node: Node2D, goal: Point, points: number): void {
  const share = Math.min(1, points / (distance(node, goal) || 1));
  if (node instanceof Sprite && goal.x !== node.x) node.flipX = goal.x < node.x;
  node.setPosition(
    clamp(node.x + (goal.x - node.x) * share, 8, WOOD.width - 8),
    clamp(node.y + (goal.y - node.y) * share, 0, WOOD.height - 16),
  );
}

export default async function slimeWood(director: Director): Promise<void> {
  const { random, input } = director;
  const anywhere = (): Point => ({
    x: random() * WOOD.width,
    y: random() * WOOD.height,
  });
  const scene = new Scene();
  scene.addChild(
    new TilingSprite({ texture: GRASS, ...WOOD, anchorX: 0, anchorY: 0 }),
  );

  // Whatever stands lower is drawn in front. What is far off costs the GPU nothing.
  const wood = scene.addChild(new Node2D({ sortByY: true }));
  for (let count = 0; count < 6000; count++) {
    const texture = count % 2 === 0 ? TREE : FLOWER;
    wood.addChild(new Sprite({ texture, ...anywhere(), anchorY: 0 }));
  }
  const slimes = new SpatialIndex<Slime>(wood);
  for (let count = 0; count < 1500; count++) {
    const slime = new Slime({ texture: SLIME, ...anywhere(), anchorY: 0 });
    slimes.add(wood.addChild(slime));
  }
  const hero = wood.addChild(
    new Sprite({ name: 'hero', texture: HERO, x: 1000, y: 1000, anchorY: 0 }),
  );
  const swing = hero.addChild(createSwing()).setPosition(4, 5);
  scene.addChild(new Camera({ limits: WOOD })).follow(hero);
  const tally = new Label({
    name: 'tally',
    fontSize: 7,
    fontWeight: 'bold',
    outline: { width: 1, color: 0x1d2b34 },
  });
  pin(scene.addChild(new FixedLayer()).addChild(tally), { left: 4, top: 3 });

  let finger: Point | null = null;
  const hold = ({ x, y }: Point): boolean => {
    finger = { x, y };
    return true;
  };
  const letGo = (): void => {
    finger = null;
  };
  scene.onTouch({ began: hold, moved: hold, ended: letGo, cancelled: letGo });
  const axis = (more: string, less: string): number =>
    10 * (Number(input.isDown(more)) - Number(input.isDown(less)));

  function strike(slime: Slime): void {
    const away = 14 / (distance(slime, hero) || 1);
    slime.lives--;
    slime.flash = 1;
    slime.runAction(
      moveBy(0.2, {
        x: (slime.x - hero.x) * away,
        y: (slime.y - hero.y) * away,
      }),
    );
    slime.runAction(tweenTo(0.3, { flash: 0 }));
    // A node that is removed leaves the index by itself.
    if (slime.lives === 0) slime.after(0.2, () => slime.removeFromParent());
  }

  let swingTime = SWING_SECONDS;
  scene.on('update', (dt) => {
    const keys = {
      x: hero.x + axis('ArrowRight', 'ArrowLeft'),
      y: hero.y + axis('ArrowUp', 'ArrowDown'),
    };
    approach(hero, finger ? wood.toLocal(finger) : keys, SPEED.hero * dt);
    for (const slime of slimes.near(hero, SIGHT)) {
      approach(slime, hero, SPEED.slime * dt);
    }
    swingTime += dt;
    const inReach = slimes.near(hero, REACH - 4);
    if (swingTime > 2 * SWING_SECONDS && inReach.length > 0) {
      swingTime = 0;
      inReach.forEach(strike);
    }
    swing.visible = swingTime < SWING_SECONDS;
    if (swing.visible)
      aimSwing(swing, (450 * swingTime) / SWING_SECONDS, REACH);
    tally.text = `${slimes.size} slimes left`;
  });
  director.runScene(scene);
}
