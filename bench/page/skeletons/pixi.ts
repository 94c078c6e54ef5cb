import { Spine } from '@esotericsoftware/spine-pixi-v8';
import { Assets, Container, Ticker, WebGLRenderer } from 'pixi.js';
import { CANVAS_SIZE } from '../engine.js';
import { FRAME, SCALE, type StartCrowd, walkers } from './crowd.js';

export const start: StartCrowd = async (canvas, rig) => {
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, width: CANVAS_SIZE, height: CANVAS_SIZE, antialias: false, background: 0 });
  Ticker.system.stop();
  await Assets.load([rig.skeleton, rig.atlas]);
  const root = new Container({ eventMode: 'none' });
  const crowd = walkers().map(({ x, y, time }) => {
    const walker = root.addChild(Spine.from({ ...rig, autoUpdate: false }));
    walker.position.set(x, y);
    walker.scale.set(SCALE);
    walker.state.setAnimation(0, 'walk', true).trackTime = time;
    return walker;
  });
  return () => {
    for (const walker of crowd) walker.update(FRAME);
    renderer.render(root);
  };
};
