import {
  type AnimationFrameEvent,
  animate,
  blink,
  Node2D,
  type Point,
  repeatForever,
  Sprite,
} from 'cacao2d';
import type { PhysicsWorld, RigidBody } from 'cacao2d/physics';
import type { Assets } from './assets.js';
import type { PlatformerControls } from './controls.js';
import type { Effects } from './effects.js';

/** Pixels a second. */
const RUN = 105;
const JUMP = 320;
const FASTEST_FALL = 360;
/** Pixels a second². */
const GRIP = 900;
/** Seconds for which a jump may come too early, or too late. */
const GRACE = 0.1;
/** Seconds. */
const OUT_FOR = 0.45;

/** Its position is between its feet. */
export class Hero extends Node2D {
  readonly body: RigidBody;
  /** With false, it ignores the controls and comes to a stop. */
  obeys = true;
  readonly #controls: PlatformerControls;
  readonly #sprite = this.addChild(new Sprite({ anchorY: 0 }));
  readonly #assets: Assets;
  readonly #effects: Effects;
  #pose = '';
  /** Seconds. */
  #sinceGround = 0;
  #sincePress = GRACE;
  #outFor = 0;
  #comeRound = (): void => {};
  #isJumping = false;

  constructor(
    world: PhysicsWorld,
    layer: Node2D,
    assets: Assets,
    effects: Effects,
    controls: PlatformerControls,
  ) {
    super({ name: 'hero', zIndex: 1 });
    this.#assets = assets;
    this.#effects = effects;
    this.#controls = controls;
    layer.addChild(this);
    this.body = world.addBody(this, {
      shapes: [{ type: 'box', width: 10, height: 14, center: { x: 0, y: 7 } }],
      fixedRotation: true,
      allowSleep: false,
      friction: 0,
    });
    this.body.on('postSolve', ({ normal }) => {
      if (normal.y > -0.7 || this.body.velocity.y > 1) return;
      if (this.#sinceGround > 0.3) this.#kickDust(-5, 5);
      this.#sinceGround = 0;
    });
    this.#show('idle');
    this.on('fixedUpdate', (dt) => this.#tick(dt));
    this.on(controls.pressed('jump'), () => {
      if (this.obeys && this.#outFor <= 0) this.#sincePress = 0;
    });
  }

  /** Throws it upwards, in pixels a second. */
  launch(speed: number): void {
    this.body.velocity = { x: this.body.velocity.x, y: speed };
    this.#sinceGround = GRACE;
    this.#isJumping = false;
  }

  /** Tumbles out of control for a moment, and then calls back. */
  knockOut(speed: number, done: () => void): void {
    this.launch(speed);
    this.#sprite.color = 0xff8080;
    this.#outFor = OUT_FOR;
    this.#comeRound = done;
  }

  returnTo({ x, y }: Point): void {
    this.#sprite.color = 0xffffff;
    this.setPosition(x, y);
    this.body.velocity = { x: 0, y: 0 };
    this.runAction(blink(0.8, 5));
  }

  #tick(dt: number): void {
    if (this.#outFor > 0) {
      this.#outFor -= dt;
      if (this.#outFor <= 0) this.#comeRound();
    }
    const { body } = this;
    const controls = this.obeys && this.#outFor <= 0 ? this.#controls : null;
    if (this.#sincePress < GRACE && this.#sinceGround < GRACE) {
      this.launch(JUMP);
      this.#sincePress = GRACE;
      this.#isJumping = true;
    }
    const way = controls?.direction('run').x ?? 0;
    const { x, y } = body.velocity;
    const push = Math.max(-GRIP * dt, Math.min(way * RUN - x, GRIP * dt));
    body.velocity = { x: x + push, y: Math.max(y, -FASTEST_FALL) };
    // Letting go early makes a lower jump.
    body.gravityScale =
      this.#isJumping && y > 0 && !controls?.isDown('jump') ? 2.5 : 1;

    if (way !== 0) this.#sprite.flipX = way < 0;
    if (this.#sinceGround < GRACE) this.#show(way === 0 ? 'idle' : 'run');
    else this.#show(y > 0 ? 'jump' : 'fall');
    this.#sinceGround += dt;
    this.#sincePress += dt;
  }

  #show(pose: string): void {
    if (pose === this.#pose) return;
    this.#pose = pose;
    // The animation file says on which frames a foot comes down.
    const onFrame = ({ notification }: AnimationFrameEvent): void => {
      if (notification?.event === 'footstep')
        this.#kickDust(this.#sprite.flipX ? 4 : -4);
    };
    const animation = this.#assets.animations.animation(pose);
    this.#sprite.stopAllActions();
    this.#sprite.frame = animation.frames[0];
    this.#sprite.runAction(repeatForever(animate(animation, { onFrame })));
  }

  #kickDust(...offsets: number[]): void {
    for (const offset of offsets)
      this.#effects.dust({ x: this.x + offset, y: this.y });
  }
}
