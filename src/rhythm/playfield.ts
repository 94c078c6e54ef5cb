import { checkFinite, checkObject, checkPositive, checkShare } from '../base/checks.js';
import { addPart } from '../core/tree/custom-nodes.js';
import { Node2D } from '../core/tree/node.js';
import type { NodeOptions } from '../core/tree/node-options.js';
import { type Chart, checkChart, checkLane } from '../formats/charts/chart.js';
import type { Point } from '../math/geometry.js';
import { cosDegrees, sinDegrees } from '../math/trig.js';
import { LayerColor } from '../nodes/shapes/layer-color.js';
import { Sprite } from '../nodes/sprites/sprite.js';
import { BeatColumn } from './beat-column.js';
import { FAN_ORIGIN, HEAD_SIZE, rotationOf, targetAt } from './geometry.js';
import type { Judge, NoteState } from './judge.js';
import { NoteManager } from './note-manager.js';
import { type BeatSkin, createSkin } from './skin.js';

export interface PlayfieldOptions extends NodeOptions {
  readonly chart: Chart;
  /** The pictures to use. Any that are left out get the default picture. */
  readonly skin?: Partial<BeatSkin>;
  readonly approachTime?: number;
  readonly dim?: number;
}

const DIM = 192 / 255;
const APPROACH_TIME = 1;
/** Points: the half-axes of the ellipse round a target in which a touch counts. */
const REACH = { along: 132, across: 74 };

const waiting = (): NoteState => 'waiting';

/** The picture of a chart at any moment: a dimmed backdrop, and a fan of columns with their targets. It needs 960×640. */
export class Playfield extends Node2D {
  readonly chart: Chart;
  /** One column for each lane, from the left. */
  readonly columns: readonly BeatColumn[];
  /** The rings at which notes are hit, by lane. They are yours to tint and animate. */
  readonly targets: readonly Node2D[];
  #approachTime: number;
  #judge: Judge | null = null;
  #stateOf: (index: number) => NoteState = waiting;
  readonly #shade = addPart(this, new LayerColor({ name: 'dim', color: 0 }));
  readonly #manager: NoteManager;

  constructor(options: PlayfieldOptions) {
    super(checkObject('options', options));
    const chart = checkChart(options.chart);
    const skin = createSkin(options.skin);
    const rotations = Array.from({ length: chart.lanes }, (_, lane) => rotationOf(lane, chart.lanes));
    const look = { name: 'target', frame: skin.target, width: HEAD_SIZE, height: HEAD_SIZE };
    this.chart = chart;
    this.targets = Object.freeze(
      rotations.map((rotation) => addPart(this, new Sprite({ ...look, ...targetAt(rotation) }))),
    );
    this.columns = Object.freeze(
      rotations.map((rotation) => addPart(this, new BeatColumn({ ...FAN_ORIGIN, rotation, skin }))),
    );
    this.#manager = new NoteManager(chart, this.columns);
    this.#approachTime = checkPositive('approachTime', options.approachTime ?? chart.approachTime ?? APPROACH_TIME);
    this.dim = options.dim ?? DIM;
  }

  /** Seconds of the song that a note takes from the origin to its target. Default: the chart's, or 1. */
  get approachTime(): number {
    return this.#approachTime;
  }
  set approachTime(value: number) {
    this.#approachTime = checkPositive('approachTime', value);
    this.#manager.reset();
  }

  /** The opacity of the black over whatever is behind. Default 192/255. */
  get dim(): number {
    return this.#shade.opacity;
  }
  set dim(value: number) {
    this.#shade.opacity = checkShare('dim', value);
  }

  /** Where a lane's notes are hit, in the playfield's space. */
  targetOf(lane: number): Point {
    return targetAt(rotationOf(checkLane('lane', lane, this.chart.lanes), this.chart.lanes));
  }

  /** The lane that a touch means, or null. With fewer than nine lanes, each also takes the room that is free beside it. */
  laneAt(worldPoint: Point): number | null {
    const point = this.toLocal(worldPoint);
    const { lanes } = this.chart;
    const across = REACH.across * (lanes <= 4 ? 2 : 1);
    let nearest: { lane: number | null; measure: number } = { lane: null, measure: 1 };
    for (let lane = 0; lane < lanes; lane++) {
      const rotation = rotationOf(lane, lanes);
      const target = targetAt(rotation);
      const [x, y, sin, cos] = [point.x - target.x, point.y - target.y, sinDegrees(rotation), cosDegrees(rotation)];
      const [u, v] = [(x * cos - y * sin) / across, (x * sin + y * cos) / REACH.along];
      if (u * u + v * v <= nearest.measure) nearest = { lane, measure: u * u + v * v };
    }
    return nearest.lane;
  }

  /** Places the notes for that moment of the song. With a judge, judged notes vanish and held notes stay on target. */
  show(time: number, judge: Judge | null = null): void {
    checkFinite('time', time);
    if (judge !== this.#judge) {
      if (judge !== null && judge.chart.notes.length !== this.chart.notes.length)
        throw new Error('The judge has another chart');
      this.#judge = judge;
      this.#stateOf = judge === null ? waiting : (index) => judge.stateOf(index);
      this.#manager.reset();
    }
    this.#manager.show(time, this.#approachTime, this.#stateOf);
  }
}
