import { onGrid, type Page } from '../../devices/page.js';
import type { HostVisibility } from './host-visibility.js';

/** A touch unlocks audio when it lifts, and a mouse when it is pressed. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'];
const TIME_GRID = 16384;
/** Milliseconds. Faster screens need no more readings than 60 a second. */
const READING_GAP = 12;
/** Seconds by which what is heard may lag behind what is rendered. Some browsers give timestamps outside this. */
const PLAUSIBLE_LAG = { least: -0.05, most: 1 };
/** Milliseconds. A running context whose clock stands still for this long is frozen, as on iOS after an app switch. */
const FROZEN_AFTER = 500;
/** Milliseconds. A context is given longer to start, because wireless headphones may have to wake up. */
const LONGEST_START = 2000;
/** Milliseconds. One long frame counts as no more than this, because Firefox updates the clock only between tasks. */
const LONGEST_FRAME = 100;

/** The Audio Session API, which only Safari has. */
interface SessionNavigator extends Navigator {
  readonly audioSession?: { type: string };
}

/** Keeps a page's audio context running whenever it may, and reads its clock. */
export class Device {
  /** A context that stays frozen is replaced, so nothing should keep this for long. */
  context: AudioContext;
  readonly observers = {
    /** Called inside each tap, click and key press. */
    gesture: new Set<() => void>(),
    hidden: new Set<() => void>(),
    /** Called when the context has been closed: at the game's end, or because a new one takes its place. */
    closed: new Set<() => void>(),
  };
  /** Whether the game has had a reading of the clock since it was last told that the device had stopped. */
  #isPlaying = false;
  /** The latest `currentTime`, and the milliseconds for which it has stood still. Null unless the context runs. */
  #clock: { readonly time: number; stillFor: number; readonly hasMoved: boolean } | null = null;
  /** How often the context has been found frozen since its clock last moved. */
  #freezes = 0;
  #lastPoll = 0;
  #lastReading = Number.NEGATIVE_INFINITY;
  #lastStamp = 0;
  /** The type that the page's audio session had, while the game overrides it. */
  #pageSessionType: string | null = null;
  readonly #page: Page;
  readonly #visibility: HostVisibility;

  constructor(page: Page, visibility: HostVisibility) {
    this.#page = page;
    this.#visibility = visibility;
    this.context = this.#open();
    const { signal } = page;
    const { ownerDocument } = page.canvas;
    // These listeners stay, because a call or another app can lock audio again at any time.
    for (const view of new Set([window, ownerDocument.defaultView])) {
      for (const type of GESTURES) view?.addEventListener(type, () => this.#onGesture(), { signal, capture: true });
    }
    ownerDocument.addEventListener('visibilitychange', () => this.#followVisibility(), { signal });
    visibility.observers.add(() => this.#followVisibility());
    signal.addEventListener('abort', () => {
      this.ignoreSilentSwitch(false);
      this.#close();
    });
    page.polls.push(() => this.#poll());
  }

  get hidden(): boolean {
    return this.#visibility.hidden || this.#page.canvas.ownerDocument.hidden;
  }

  /** An iPhone's silent switch mutes Web Audio, unless the page's audio session is of the type `playback`. */
  ignoreSilentSwitch(ignores: boolean): void {
    const { audioSession }: SessionNavigator = navigator;
    if (audioSession === undefined) return;
    if (ignores && !this.#page.signal.aborted) {
      this.#pageSessionType ??= audioSession.type;
      audioSession.type = 'playback';
    } else if (this.#pageSessionType !== null) {
      audioSession.type = this.#pageSessionType;
      this.#pageSessionType = null;
    }
  }

  #open(): AudioContext {
    const context = new AudioContext({ latencyHint: 'interactive' });
    context.onstatechange = () => {
      if (context.state !== 'running') this.#sayStopped();
      // A context that may play without a gesture starts by itself, and iOS resumes one after a call.
      else if (this.hidden) context.suspend().catch(() => {});
    };
    if (this.hidden) context.suspend().catch(() => {});
    return context;
  }

  #close(): void {
    this.context.onstatechange = null;
    this.context.close().catch(() => {});
    for (const observer of this.observers.closed) observer();
  }

  #resume(): void {
    if (!this.hidden) this.context.resume().catch(() => {});
  }

  #sayStopped(): void {
    if (this.#isPlaying) this.#page.send({ type: 'audioClock' }, performance.now());
    this.#isPlaying = false;
    this.#clock = null;
  }

  #followVisibility(): void {
    if (this.hidden) {
      this.#sayStopped();
      this.context.suspend().catch(() => {});
      for (const observer of this.observers.hidden) observer();
    } else {
      this.#resume();
    }
  }

  #onGesture(): void {
    if (this.hidden) return;
    // Restarting the context did not help. A new one may start only inside a gesture.
    if (this.#freezes > 1) this.#replace();
    if (this.context.state !== 'running') this.#resume();
    for (const observer of this.observers.gesture) observer();
  }

  #replace(): void {
    this.#sayStopped();
    this.#freezes = 0;
    this.#close();
    this.context = this.#open();
  }

  #poll(): void {
    const now = performance.now();
    const { state, currentTime } = this.context;
    if (state !== 'running' || this.hidden) {
      this.#clock = null;
    } else if (this.#clock === null) {
      // A context calls itself running a little before its clock moves.
      this.#clock = { time: currentTime, stillFor: 0, hasMoved: false };
    } else if (currentTime !== this.#clock.time) {
      this.#clock = { time: currentTime, stillFor: 0, hasMoved: true };
      this.#freezes = 0;
    } else {
      this.#clock.stillFor += Math.min(now - this.#lastPoll, LONGEST_FRAME);
      if (this.#clock.stillFor > (this.#clock.hasMoved ? FROZEN_AFTER : LONGEST_START)) this.#revive();
    }
    this.#lastPoll = now;
    if (this.#clock?.hasMoved && now - this.#lastReading >= READING_GAP) this.#sendReading(now);
  }

  /** `resume` alone does nothing to a context that claims to be running. */
  #revive(): void {
    this.#freezes++;
    this.#sayStopped();
    this.context.suspend().then(
      () => this.#resume(),
      () => {},
    );
  }

  #sendReading(now: number): void {
    const { currentTime, baseLatency = 0, outputLatency = 0 } = this.context;
    this.#lastReading = now;
    const { contextTime = 0, performanceTime = 0 } = this.context.getOutputTimestamp?.() ?? {};
    const lag = currentTime - contextTime - (now - performanceTime) / 1000;
    const isStamped = contextTime > 0 && lag > PLAUSIBLE_LAG.least && lag < PLAUSIBLE_LAG.most;
    if (isStamped && performanceTime === this.#lastStamp) return;
    this.#lastStamp = performanceTime;
    this.#isPlaying = true;
    const deviceTime = onGrid(isStamped ? contextTime : currentTime - baseLatency - outputLatency, TIME_GRID);
    this.#page.send({ type: 'audioClock', deviceTime, stepped: !isStamped }, isStamped ? performanceTime : now);
  }
}
