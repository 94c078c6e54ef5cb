import { SongClock } from '../audio/song-clock.js';
import { checkArray, checkFinite, checkFunction, wrongValue } from '../base/checks.js';
import type { TouchPoint } from '../core/input/touch-types.js';
import { Autoplay } from './autoplay.js';
import { type Finger, Judge, type Judgement, type JudgeOptions } from './judge.js';
import { checkKeyCode, defaultKeys } from './keys.js';
import { Playfield, type PlayfieldOptions } from './playfield.js';
import { Take, TakePlayer } from './take.js';

export interface RhythmStageOptions extends PlayfieldOptions, Omit<JudgeOptions, 'approachTime'> {
  readonly clock: SongClock;
  readonly keys?: readonly string[];
  /** Ignores the player. True plays every note exactly, and a `Take` repeats the play that it recorded. Default false. */
  readonly autoplay?: boolean | Take;
  readonly chartOffset?: number;
  readonly audioOffset?: number;
  readonly visualOffset?: number;
  /** A lane was pressed or slid into, whether or not that hit a note. */
  readonly onLanePress?: (lane: number) => void;
  /** The last note has been judged. */
  readonly onFinish?: () => void;
}

/** Seconds. An event may reach the game this long after it happened, even at a high frame rate. */
const LATEST_DELIVERY = 0.05;

/**
 * A playfield that can be played. It follows a song clock, and hands keys and fingers to a judge at the times when they
 * happened. The game starts and pauses the clock. The stage only pauses the clock on leaving the scene.
 */
export class RhythmStage extends Playfield {
  readonly clock: SongClock;
  #judge!: Judge;
  #take!: Take;
  #autoplay: Autoplay | TakePlayer | null = null;
  #judgementCount = 0;
  #chartOffset = 0;
  #audioOffset = 0;
  #visualOffset = 0;
  #keys: readonly string[] = [];
  #stopKeys: (() => void)[] = [];
  /** The lane that each touch is in. */
  readonly #lanes = new Map<number, number | null>();
  /** Touches that were cancelled during a hold, as when this node was paused. The finger may still be down. */
  readonly #cancelledTouches = new Map<number, { readonly startTime: number; readonly lanes: readonly number[] }>();
  /** The song's time in the previous frame. Every input event from before that time has been delivered. */
  #settledTime = Number.NEGATIVE_INFINITY;
  #announcedFinish = false;
  readonly #options: RhythmStageOptions;
  readonly #onLanePress: (lane: number) => void;

  constructor(options: RhythmStageOptions) {
    super(options);
    const { clock, autoplay = false, onLanePress = () => {}, onFinish = () => {} } = options;
    if (!(clock instanceof SongClock)) throw wrongValue('clock', 'a SongClock', clock);
    if (typeof autoplay !== 'boolean' && !(autoplay instanceof Take))
      throw wrongValue('autoplay', 'true, false or a take', autoplay);
    if (autoplay instanceof Take && autoplay.chart !== this.chart)
      throw new Error('The take is of another chart: use take.chart');
    this.clock = clock;
    this.#options = {
      ...options,
      autoplay,
      onFinish: checkFunction('onFinish', onFinish),
    };
    this.#onLanePress = checkFunction('onLanePress', onLanePress);
    this.chartOffset = options.chartOffset ?? 0;
    this.audioOffset = options.audioOffset ?? 0;
    this.visualOffset = options.visualOffset ?? 0;
    this.keys = options.keys ?? defaultKeys(this.chart.lanes);
    this.restart(options);
    this.on('update', () => this.#update());
    this.on('exit', () => clock.pause());
    if (!autoplay) this.#listenToTouches();
  }

  /** The judge of the current play, which has the `scorecard`. Each `restart` makes a new judge. */
  get judge(): Judge {
    return this.#judge;
  }

  /** What the player has done since the start, or the latest `restart`. */
  get take(): Take {
    return this.#take;
  }

  /** Seconds of the song by which the music comes later than the chart says. Autoplay follows it too. Default 0. */
  get chartOffset(): number {
    return this.#chartOffset;
  }
  set chartOffset(value: number) {
    this.#chartOffset = checkFinite('chartOffset', value);
  }

  /** Real seconds by which the player's presses come late, through delays that the audio clock cannot measure. Default 0. */
  get audioOffset(): number {
    return this.#audioOffset;
  }
  set audioOffset(value: number) {
    this.#audioOffset = checkFinite('audioOffset', value);
  }

  /** Real seconds by which notes are drawn early, for a screen that lags. It changes no judgement. Default 0. */
  get visualOffset(): number {
    return this.#visualOffset;
  }
  set visualOffset(value: number) {
    this.#visualOffset = checkFinite('visualOffset', value);
  }

  /** A key code for each lane. Default: `defaultKeys(lanes)`. */
  get keys(): readonly string[] {
    return this.#keys;
  }
  set keys(value: readonly string[]) {
    const keys = checkArray('keys', value).map((code, lane) => checkKeyCode(`keys[${lane}]`, code));
    if (keys.length !== this.chart.lanes)
      throw wrongValue('keys.length', `${this.chart.lanes}, one for each lane`, keys.length);
    const twice = keys.find((code, lane) => keys.indexOf(code) !== lane);
    if (twice !== undefined) throw new Error(`keys has ${twice} for two lanes`);
    for (const code of this.#keys) this.#tell((judge) => judge.$detach(code));
    for (const stop of this.#stopKeys) stop();
    this.#keys = Object.freeze(keys);
    if (this.#options.autoplay) return;
    this.#stopKeys = [
      this.on('keyDown', ({ code, time }) => this.#press(keys.indexOf(code), time, code), { keys }),
      this.on('keyUp', ({ code, time }) => this.#release(code, time), { keys }),
    ];
  }

  /** Starts the judging afresh, of all notes or of those in a range. Seek the clock yourself. */
  restart(range: Pick<JudgeOptions, 'from' | 'to'> = {}): void {
    const { stamina, windows, autoplay, onJudgement: listener = () => {} } = this.#options;
    checkFunction('onJudgement', listener);
    const onJudgement = (judgement: Judgement): void => {
      this.#judgementCount++;
      listener(judgement);
    };
    this.#judge = new Judge(this.chart, { stamina, windows, onJudgement, from: range.from, to: range.to });
    this.#take = new Take(this.chart);
    if (autoplay instanceof Take) this.#autoplay = new TakePlayer(this.#judge, autoplay);
    else this.#autoplay = autoplay ? new Autoplay(this.#judge) : null;
    this.#settledTime = Number.NEGATIVE_INFINITY;
    this.#announcedFinish = false;
  }

  #listenToTouches(): void {
    const moved = (touch: TouchPoint, eventTime: number): void => {
      const lane = this.laneAt(touch);
      if (lane === null || lane === this.#lanes.get(touch.id) || !this.clock.$ranAt(eventTime)) return;
      this.#lanes.set(touch.id, lane);
      const [time, { id }] = [this.#chartTimeAt(eventTime), touch];
      this.#tell((judge) => judge.$slide(lane, time, id), lane);
      this.#onLanePress(lane);
    };
    this.onTouch({
      began: (touch, { time }) => {
        const lane = this.laneAt(touch);
        this.#lanes.set(touch.id, lane);
        if (lane !== null) this.#press(lane, time, touch.id);
        return true;
      },
      moved: (touch, { time }) => moved(touch, time),
      ended: ({ id }, { time }) => this.#release(id, time),
      cancelled: ({ id, startTime }) =>
        this.#cancelledTouches.set(id, { startTime, lanes: this.#tell((judge) => judge.$detach(id)) }),
    });
    // A cancelled touch cannot be claimed again, so its end is heard through `onTouches`, which needs no claim.
    this.onTouches({
      ended: (touches, { time }) => {
        for (const { id, startTime } of touches) {
          const cancelled = this.#cancelledTouches.get(id);
          this.#cancelledTouches.delete(id);
          if (cancelled?.startTime !== startTime) continue;
          for (const lane of cancelled.lanes) this.#tell((judge) => judge.$resume(lane, id));
          this.#release(id, time);
        }
      },
    });
  }

  /** Converts the clock's time to the chart's time, as the player hears the music. */
  #chartTimeOf(songTime: number): number {
    return songTime - this.#chartOffset - (this.#autoplay === null ? this.#audioOffset * this.clock.rate : 0);
  }

  #chartTimeAt(eventTime: number): number {
    return this.#chartTimeOf(this.clock.timeAt(eventTime));
  }

  /** A press that was made while the song stood still, as during a count-in, can only resume a hold. */
  #press(lane: number, eventTime: number, finger: Finger): void {
    const time = this.clock.$ranAt(eventTime) ? this.#chartTimeAt(eventTime) : null;
    this.#tell((judge) => {
      // This finger's last release may have been missed while this node was paused.
      judge.$detach(finger);
      if (time === null) judge.$resume(lane, finger);
      else judge.$press(lane, time, finger);
    }, lane);
    this.#onLanePress(lane);
  }

  /** A release as the song pauses does not break a hold: a window blur releases every key, with a time just before the pause. */
  #release(finger: Finger, eventTime: number): void {
    const { paused } = this.clock;
    const time = this.clock.$ranAt(eventTime) ? this.#chartTimeAt(eventTime) : null;
    this.#tell((judge) => {
      if (time !== null) judge.$release(finger, time, paused);
      judge.$detach(finger);
    });
  }

  /** Makes a call on the judge, and records the call in the take. */
  #tell<T>(tell: (judge: Judge) => T, lane: number | null = null): T {
    this.#take.$moves.push({ time: this.#chartTimeOf(this.clock.time), lane, tell });
    return tell(this.#judge);
  }

  #missUntil(time: number): void {
    const [moves, count] = [this.#take.$moves, this.#judgementCount];
    this.#tell((judge) => judge.advance(time));
    // Most frames miss no note, and the take need not keep those.
    if (this.#judgementCount === count) moves.pop();
  }

  #update(): void {
    const { clock } = this;
    const time = this.#chartTimeOf(clock.time);
    this.#autoplay?.playUntil(time, this.#onLanePress);
    // After a stall, a browser may run a frame before it hands over the presses that were made meanwhile.
    const settled = Math.min(this.#settledTime, time - LATEST_DELIVERY * clock.rate);
    this.#settledTime = time;
    const isInTake = this.#autoplay instanceof TakePlayer && !this.#autoplay.isOver;
    if (Number.isFinite(settled) && !isInTake) this.#missUntil(settled);
    this.show(time + this.#visualOffset * clock.rate, this.#judge);
    if (!this.#judge.done || this.#announcedFinish) return;
    this.#announcedFinish = true;
    this.#options.onFinish?.();
  }
}
