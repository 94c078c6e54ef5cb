import { Scene } from 'cacao2d';
import { startGame } from 'cacao2d/browser';
import { loadSpine, SpineNode } from 'cacao2d/spine';
import { CANVAS_SIZE } from '../engine.js';
import { FRAME, SCALE, type StartCrowd, walkers } from './crowd.js';

export const start: StartCrowd = async (canvas, rig, variant) => {
  const designSize = { width: CANVAS_SIZE, height: CANVAS_SIZE };
  const director = await startGame({ canvas, designSize, antialias: false, autoStart: false });
  const data = await loadSpine(director, rig.skeleton, { atlasUrl: rig.atlas });
  const scene = new Scene();
  for (const { x, y, time } of walkers()) {
    const walker = new SpineNode({ data, x, y: CANVAS_SIZE - y, scale: SCALE, sharesPoses: variant === 'shared' });
    scene.addChild(walker).play('walk', { loop: true, time });
  }
  director.runScene(scene);
  return () => director.step(FRAME);
};
