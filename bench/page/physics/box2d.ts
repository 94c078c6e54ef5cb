import loadBox2d from 'box2d-wasm';
import { CANVAS_SIZE } from '../engine.js';
import { BIN_HEIGHT, BOX_SIZE, type FallingBoxes, FRICTION, GRAVITY, PLACES, POINTS_PER_METER } from './boxes.js';

/** The library as it comes, doing nothing but its step: no positions are read, and nothing is drawn. */
export async function start(): Promise<FallingBoxes> {
  const box2d = await loadBox2d();
  const vector = (x: number, y: number): Box2D.b2Vec2 => new box2d.b2Vec2(x / POINTS_PER_METER, y / POINTS_PER_METER);
  const world = new box2d.b2World(vector(0, -GRAVITY));
  world.SetAllowSleeping(false);
  const definition = new box2d.b2BodyDef();
  const bin = world.CreateBody(definition);
  const corners = [vector(0, 0), vector(CANVAS_SIZE, 0), vector(CANVAS_SIZE, BIN_HEIGHT), vector(0, BIN_HEIGHT)];
  for (const [side, corner] of corners.entries()) {
    const edge = new box2d.b2EdgeShape();
    edge.SetTwoSided(corner, corners[(side + 1) % corners.length]);
    bin.CreateFixture(edge, 0).SetFriction(FRICTION);
  }
  const box = new box2d.b2PolygonShape();
  box.SetAsBox(BOX_SIZE / 2 / POINTS_PER_METER, BOX_SIZE / 2 / POINTS_PER_METER);
  definition.type = box2d.b2_dynamicBody;
  const bodies = PLACES.map(({ x, y }) => {
    definition.position = vector(x, y);
    const body = world.CreateBody(definition);
    body.CreateFixture(box, 1).SetFriction(FRICTION);
    return body;
  });
  return {
    frame: () => world.Step(1 / 60, 8, 3),
    heights: () => bodies.map((body) => body.GetPosition().y * POINTS_PER_METER),
  };
}
