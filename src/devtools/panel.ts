import type { Director, Game } from '../core/director/director.js';
import type { Node2D } from '../core/tree/node.js';
import type { Recorder } from '../replay/recorder.js';
import { Cover } from './cover.js';
import { button, closeButton, element, setText, shadowHost } from './dom.js';
import { FrameGraph } from './frame-graph.js';
import type { InspectedGame } from './inspected-game.js';
import { LiveGame } from './live-game.js';
import { Notices } from './notices.js';
import { Overlay } from './overlay.js';
import { Picker } from './picker.js';
import { PropertiesView } from './properties-view.js';
import { Recordings } from './recordings.js';
import { nodeAt, type Route, routeTo } from './route.js';
import { PANEL_STYLES } from './styles.js';
import { Tabs } from './tabs.js';
import { TiltPad } from './tilt-pad.js';
import { TouchList } from './touch-list.js';
import { TreeView } from './tree-view.js';
import { nameOf } from './words.js';

/** Milliseconds between updates of the panel. The overlay is drawn for every frame. */
const UPDATE_GAP = 100;
/** In a huge scene the panel updates less often, so as to take no more than this share of the time. */
const SHARE_OF_TIME = 0.05;

/** Joins the inspector's parts, and keeps them up to date with the live game or the replay that is shown. */
export class Panel {
  readonly element: HTMLElement;
  selected: Node2D | null = null;
  #hovered: Node2D | null = null;
  /** The selected node's place in the tree. Scrubbing replaces the director, and this finds the node in the new one. */
  #route: Route | null = null;
  #lastShown: Director;
  #request = 0;
  #lastTick = performance.now();
  #nextUpdate = 0;
  readonly #choose = (node: Node2D | null): void => this.select(node);
  readonly #notices = new Notices();
  readonly #graph = new FrameGraph();
  readonly #tree = new TreeView(this.#choose);
  readonly #properties = new PropertiesView((node, name) => this.#noteEdit(node, name));
  readonly #touchList = new TouchList(this.#choose);
  readonly #frame = element('span', { class: 'frame dim' });
  readonly #pick = button('Pick', 'Click a node in the game, and again for the one behind it', () => {
    this.#picker.isOn = !this.#picker.isOn;
  });
  readonly #pause = button('Pause', 'Hold the frames back, or let them run', () => {
    this.#inspected.setPaused(!this.#inspected.paused);
  });
  readonly #devices = element('div', { class: 'devices' });
  readonly #live: LiveGame;
  readonly #cover: Cover;
  readonly #overlay: Overlay;
  readonly #picker: Picker;
  readonly #tiltPad: TiltPad;
  readonly #recordings: Recordings;
  readonly #tabs: Tabs<'Nodes' | 'Input'>;

  constructor(director: Director, game: Game | undefined, recorder: Recorder | undefined, close: () => void) {
    const [notices, choose] = [this.#notices, this.#choose];
    this.#lastShown = director;
    this.#live = new LiveGame(director, notices);
    this.#cover = new Cover(director);
    this.#overlay = new Overlay(this.#cover);
    this.#picker = new Picker(this.#cover, () => this.shown, choose);
    this.#tiltPad = new TiltPad(director);
    const { screen } = this.#cover;
    this.#recordings = new Recordings({ live: this.#live, game, recorder, screen, notices, choose });

    const back = button('Back', 'Press the back button', () => director.input.push({ type: 'back' }));
    const menu = button('Menu', 'Press the menu button', () => director.input.push({ type: 'menu' }));
    this.#devices.append(this.#tiltPad.element, back, menu);
    const pages = {
      Nodes: element('div', { class: 'page nodes' }, this.#tree.element, this.#properties.element),
      Input: element('div', { class: 'page input' }, this.#devices, this.#touchList.element),
    };
    this.#tabs = new Tabs(pages);
    const step = button('Step', 'Run one frame', () => this.#inspected.step());
    const body = element(
      'section',
      { class: 'panel', 'aria-label': 'Inspector', tabindex: '-1' },
      element(
        'div',
        { class: 'bar' },
        this.#pick,
        this.#pause,
        step,
        this.#frame,
        closeButton('Close the inspector', close),
      ),
      this.#graph.element,
      element('div', { class: 'bar tab-bar' }, this.#tabs.list, ...this.#createSwitches()),
      ...Object.values(pages),
      notices.warning.element,
      notices.error.element,
      this.#recordings.element,
    );
    body.addEventListener('keydown', (event) => {
      // Keep the panel's keys from the game, which listens on the window.
      event.stopPropagation();
      if (event.key === 'Escape' && !event.defaultPrevented) this.#picker.isOn = false;
    });
    for (const type of ['click', 'input'])
      body.addEventListener(type, () => this.element.isConnected && this.refresh());
    this.element = shadowHost('panel', PANEL_STYLES, body);
  }

  get shown(): Director {
    return this.#inspected.director;
  }

  get #inspected(): InspectedGame {
    return this.#recordings.replay ?? this.#live;
  }

  select(node: Node2D | null): void {
    this.#followShownDirector();
    this.selected = node;
    this.#route = node && routeTo(node);
    if (node !== null) this.#tabs.show('Nodes');
    this.#tree.update(this.shown.scene);
    this.#properties.update(node);
    this.#tree.select(node);
  }

  /**
   * Updates now, and on every frame from now on. The animation frame is requested again so that the panel's callback
   * runs after that of a game that has just been resumed.
   */
  refresh(): void {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(this.#tick);
    this.#update();
  }

  dispose(): void {
    cancelAnimationFrame(this.#request);
    // Remove the panel first, because a field commits its edit when it loses the focus.
    this.element.remove();
    this.#recordings.backToLive();
    this.#tiltPad.level();
    this.#live.dispose();
    this.#cover.element.remove();
  }

  readonly #tick = (now: number): void => {
    this.#request = requestAnimationFrame(this.#tick);
    this.#recordings.replay?.advance(Math.max(0, now - this.#lastTick) / 1000);
    this.#lastTick = now;
    this.#cover.align();
    this.#followShownDirector();
    this.#graph.sample(this.shown);
    if (now >= this.#nextUpdate) this.#update();
    this.#overlay.draw(this.#inspected, this.selected, this.#tree.hovered ?? this.#hovered);
  };

  #update(): void {
    const started = performance.now();
    const inspected = this.#inspected;
    const isLive = inspected === this.#live;
    this.#followShownDirector();
    this.#pick.ariaPressed = String(this.#picker.isOn);
    this.#pause.disabled = isLive && !this.#live.hasLoop;
    this.#devices.inert = !isLive;
    setText(this.#pause, inspected.paused ? 'Play' : 'Pause');
    setText(this.#frame, `Frame ${inspected.director.frameCount}`);
    this.#graph.sample(inspected.director);
    this.#graph.update();
    this.#recordings.update();
    this.#tree.update(inspected.director.scene);
    this.#properties.update(this.selected);
    this.#touchList.update(inspected.touches.entries);
    this.#overlay.findWorlds(inspected);
    this.#hovered = this.#picker.findHovered();
    this.#nextUpdate = started + Math.max(UPDATE_GAP, (performance.now() - started) / SHARE_OF_TIME);
  }

  /** When another director is shown, the selection passes to its counterpart there, as soon as it has one. */
  #followShownDirector(): void {
    const { shown } = this;
    if (shown !== this.#lastShown) {
      if (this.selected?.director) this.#route = routeTo(this.selected);
      this.#lastShown = shown;
      this.selected = null;
      this.#tree.select(null);
      this.#graph.clear();
      this.#notices.warning.hide();
    }
    if (this.selected !== null || this.#route === null) return;
    this.selected = nodeAt(shown, this.#route);
    if (this.selected === null) return;
    this.#tree.update(shown.scene);
    this.#tree.select(this.selected);
  }

  #createSwitches(): HTMLElement[] {
    const { shows } = this.#overlay;
    const titles = { bounds: 'Bounds', physics: 'Physics', touches: 'Touches' };
    return (Object.keys(shows) as (keyof typeof shows)[]).map((key) => {
      const box = Object.assign(element('input', { type: 'checkbox' }), { checked: shows[key] });
      box.addEventListener('input', () => {
        shows[key] = box.checked;
      });
      return element('label', { class: 'switch' }, box, titles[key]);
    });
  }

  #noteEdit(node: Node2D, name: string): void {
    const { director, paused } = this.#inspected;
    if (director.ended) return;
    if (paused || !this.#live.hasLoop) director.$host.draw(director);
    if (this.#inspected === this.#live) return;
    const edit = `You changed ${name} of ${nameOf(node)} after frame ${director.frameCount}.`;
    this.#notices.warning.show(`${edit} So this replay may differ from there on.`);
  }
}
