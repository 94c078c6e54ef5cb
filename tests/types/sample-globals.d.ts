// What the samples in the docs may use without making it.
declare const director: import('cacao2d').Director;
declare const game: import('cacao2d').Game;
declare const scene: import('cacao2d').Scene;
declare const node: import('cacao2d').Node2D;
declare const texture: import('cacao2d').Texture;
declare const sprite: import('cacao2d').Sprite;
declare const camera: import('cacao2d').Camera;
declare const nextScene: import('cacao2d').Scene;
declare const walkFrames: import('cacao2d').SpriteFrame[];
declare const music: import('cacao2d').Sound;
declare const world: import('cacao2d/physics').PhysicsWorld;
declare const platform: import('cacao2d/physics').RigidBody;
declare const wheel: import('cacao2d/physics').RigidBody;
declare const chassis: import('cacao2d/physics').RigidBody;
