export type { BodyType, RigidBody } from './body.js';
export type { Contact } from './contacts/contact.js';
export type { ContactEvents } from './contacts/listeners.js';
export type { BodyOptions } from './create-body.js';
export { type DraggingOptions, enableDragging } from './dragging.js';
export type { JointOptions, JointsByType } from './joints/create-joint.js';
export type { DistanceJoint, DistanceJointOptions } from './joints/distance-joint.js';
export type { DragJoint, DragJointOptions } from './joints/drag-joint.js';
export type { Joint, JointBaseOptions } from './joints/joint.js';
export type { MotorJoint, MotorJointOptions } from './joints/motor-joint.js';
export type { JointLimits, SpringOptions } from './joints/parts.js';
export type { PrismaticJoint, PrismaticJointOptions } from './joints/prismatic-joint.js';
export type { RevoluteJoint, RevoluteJointOptions } from './joints/revolute-joint.js';
export type { SprungJoint } from './joints/sprung-joint.js';
export type { WeldJoint, WeldJointOptions } from './joints/weld-joint.js';
export type { WheelJoint, WheelJointOptions } from './joints/wheel-joint.js';
export { bodyOf, worldOf } from './lookup.js';
export { addMapBodies, type MapBodiesOptions } from './map-bodies.js';
export { PhysicsOverlay } from './overlay.js';
export { loadPhysics, type Physics } from './physics.js';
export { PhysicsSprite, type PhysicsSpriteOptions } from './physics-sprite.js';
export type { QueryOptions, RayHit } from './queries.js';
export type { BodyShape } from './shapes/body-shape.js';
export type {
  BoxOptions,
  ChainOptions,
  CircleOptions,
  EdgeOptions,
  PolygonOptions,
  ShapeBaseOptions,
  ShapeMaterial,
  ShapeOptions,
} from './shapes/shape-options.js';
export { addTileLayerBody } from './tiles/tile-layer-body.js';
export type { PhysicsWorld, WorldOptions } from './world.js';
