import { addPart } from '../core/tree/custom-nodes.js';
import { Node2D } from '../core/tree/node.js';
import type { NodeOptions } from '../core/tree/node-options.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import type { BodyState } from './body-state.js';
import { shapesOf } from './box2d/fixtures.js';
import { NULL } from './box2d/instance.js';
import { readManifold } from './contacts/manifold.js';
import { worldOf } from './lookup.js';
import type { BodyShape } from './shapes/body-shape.js';
import type { Simulation } from './simulation.js';
import { fromBodySpace } from './units.js';

const COLORS = { static: 0x6ee787, kinematic: 0x6cb6ff, dynamic: 0xff8fa3, asleep: 0xa8a8b0 };
const JOINT_COLOR = 0x5ef0e0;
const CONTACT_COLOR = 0xffe14d;
const FILL_OPACITY = 0.25;
/** Points. */
const LINE_WIDTH = 1.5;
const DOT_RADIUS = 3;

interface Sketch {
  readonly drawing: DrawNode;
  /** The outlines and sensor flags that the drawing shows. A change to them calls for a new drawing. */
  sources: readonly unknown[];
}

/** Draws in white, so that the node's tint can show the body's state. A sensor is not filled. */
function drawShape(drawing: DrawNode, { $scaled: outline, sensor }: BodyShape): void {
  const line = { strokeWidth: LINE_WIDTH };
  const fill = { opacity: sensor ? 0 : FILL_OPACITY };
  if (outline.kind === 'circle') {
    const { center, radius } = outline;
    drawing.drawCircle(center, radius, fill).drawCircle(center, radius, line);
    drawing.drawLine(center, { x: center.x + radius, y: center.y }, line);
  } else if (outline.kind === 'solid') {
    for (const part of outline.parts) drawing.drawPolygon(part, fill).drawPolygon(part, line);
  } else if (outline.loop) {
    drawing.drawPolygon(outline.points, line);
  } else {
    drawing.drawPolyline(outline.points, line);
  }
}

/**
 * Shows what the physics sees: green static, blue kinematic, pink dynamic and grey sleeping shapes, joints, and yellow
 * contact points. Add it to the node that has the world. It shows exact poses, up to a step ahead of the sprites.
 */
export class PhysicsOverlay extends Node2D {
  readonly #sketches = new Map<BodyState, Sketch>();
  readonly #canvas = addPart(this, new DrawNode({ zIndex: 1 }));

  constructor(options: NodeOptions = {}) {
    super({ zIndex: Number.MAX_SAFE_INTEGER, ...options });
    this.on('beforeDraw', () => this.visible && this.#refresh());
  }

  #refresh(): void {
    const simulation = worldOf(this)?.$simulation;
    for (const [body, { drawing }] of this.#sketches) {
      if (!simulation?.bodies.has(body) && this.#sketches.delete(body)) drawing.removeFromParent();
    }
    this.#canvas.clear();
    if (simulation === undefined) return;
    for (const body of simulation.bodies) this.#sketch(body);
    this.#drawJoints(simulation);
    this.#drawContacts(simulation);
  }

  /** Never flushes changes to Box2D, so a game runs the same with the overlay as without. */
  #sketch(body: BodyState): void {
    const sketch = this.#sketches.get(body) ?? {
      drawing: this.#canvas.addChild(new DrawNode({ zIndex: -1 })),
      sources: [],
    };
    this.#sketches.set(body, sketch);
    const sources = body.shapes.flatMap(({ $scaled, sensor }) => [$scaled, sensor]);
    const { drawing } = sketch;
    if (sources.length !== sketch.sources.length || sources.some((each, index) => each !== sketch.sources[index])) {
      sketch.sources = sources;
      drawing.clear();
      for (const shape of body.shapes) drawShape(drawing, shape);
    }
    const { call } = body.simulation.box2d;
    const sleeps = body.type === 'dynamic' && body.pointer !== NULL && !call.b2Body_IsAwake_0(body.pointer);
    drawing.setPosition(body.x, body.y).rotation = body.rotation;
    drawing.color = COLORS[sleeps ? 'asleep' : body.type];
  }

  #drawJoints({ joints }: Simulation): void {
    for (const joint of joints) {
      const { body, base } = joint;
      const anchors = [
        fromBodySpace(body.$state, joint.$ownAnchor),
        base === null ? joint.$ownBaseAnchor : fromBodySpace(base.$state, joint.$ownBaseAnchor),
      ];
      const path = [body.$state, ...anchors, ...(base === null ? [] : [base.$state])];
      this.#canvas.drawPolyline(path, { stroke: JOINT_COLOR, strokeWidth: LINE_WIDTH });
      for (const anchor of anchors) this.#canvas.drawCircle(anchor, DOT_RADIUS, { fill: JOINT_COLOR });
    }
  }

  #drawContacts(simulation: Simulation): void {
    const { call } = simulation.box2d;
    const first = call.b2World_GetContactList_0(simulation.pointer);
    for (let contact = first; contact !== NULL; contact = call.b2Contact_GetNext_0(contact)) {
      if (!call.b2Contact_IsTouching_0(contact) || !call.b2Contact_IsEnabled_0(contact)) continue;
      const [shapeA, shapeB] = shapesOf(simulation, contact);
      const pair = { shapeA, shapeB, bodyA: shapeA.$owner, bodyB: shapeB.$owner };
      const { points } = readManifold(pair, call.b2Contact_GetManifold_0(contact));
      for (const point of points) this.#canvas.drawCircle(point, DOT_RADIUS, { fill: CONTACT_COLOR });
    }
  }
}
