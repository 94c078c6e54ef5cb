import {
  Button,
  ClippingNode,
  type Director,
  DrawNode,
  type FilesEvent,
  type Label,
  LayerColor,
  type NamedBytes,
  Node2D,
  onFiles,
  parsePlist,
  pickFiles,
  Scene,
  Toggle,
} from 'cacao2d';
import { FileList } from './file-list.js';
import { type Entry, Folder } from './folder.js';
import { fontView } from './font-view.js';
import { imageView } from './image-view.js';
import type { Kind } from './kinds.js';
import {
  COLORS,
  count,
  STAGE,
  shorten,
  THEME,
  text,
  withPlainPaths,
} from './look.js';
import { mapView } from './map-view.js';
import { particlesView } from './particles-view.js';
import { animationsView, sheetView } from './sheet-views.js';
import { skeletonView } from './skeleton-view.js';
import type { Request, View } from './view.js';

const VIEWS: Record<Kind, (request: Request) => Promise<View>> = {
  map: mapView,
  skeleton: skeletonView,
  sheet: sheetView,
  animations: animationsView,
  font: fontView,
  particles: particlesView,
  image: imageView,
  // The parser says what is wrong, and where.
  damaged: async ({ entry }) => {
    parsePlist(entry.bytes, entry.name);
    throw new Error('It is no sprite sheet, animation or particle effect');
  },
};
const MOST_NOTES = 4;

export class ViewerScene extends Scene {
  readonly #director: Director;
  readonly #samples: readonly NamedBytes[];
  readonly #backdrop = new LayerColor({ ...STAGE, color: COLORS.stage });
  readonly #stage = new ClippingNode({ name: 'stage', ...STAGE });
  readonly #notice = new Node2D({ x: STAGE.x, y: STAGE.y });
  readonly #list = new FileList();
  readonly #title: Label;
  readonly #facts: Label;
  readonly #smooth: Toggle;
  #folder: Folder | null = null;
  #chosen: Entry | null = null;
  #hasFailed = false;
  #latestRequest = 0;

  constructor(director: Director, samples: readonly NamedBytes[]) {
    super();
    this.#director = director;
    this.#samples = samples;
    const left = { x: STAGE.x + 4, anchorX: 0 };
    this.#title = text('', {
      name: 'title',
      ...left,
      y: 616,
      fontSize: 20,
      fontWeight: 'bold',
    });
    this.#facts = text('', {
      name: 'facts',
      ...left,
      y: 589,
      textColor: COLORS.faint,
    });
    const top = { y: 604, anchorX: 0, anchorY: 0.5, theme: THEME };
    this.#smooth = new Toggle({
      ...top,
      name: 'smooth',
      text: 'Smooth',
      x: 830,
      onChange: () => this.#show(this.#chosen),
    });
    const open = new Button({
      ...top,
      name: 'open',
      text: 'Open files…',
      x: 14,
      width: 132,
      onPress: () => pickFiles(director),
    });
    const reset = new Button({
      ...top,
      name: 'reset',
      text: 'Reset',
      x: 154,
      width: 82,
      theme: { ...THEME, accentColor: 0x6b4c3c, accentTextColor: COLORS.text },
      onPress: () => {
        this.#smooth.checked = false;
        this.#open(samples, samples);
      },
    });
    for (const node of [
      new LayerColor({ color: COLORS.panel }),
      ...[open, reset, this.#list, this.#title, this.#facts, this.#smooth],
      ...[this.#backdrop, this.#stage, this.#notice],
    ])
      this.addChild(node);
    onFiles(this, (event) => this.#add(event));
    this.on('cleanup', () => this.#folder?.close());
    this.#open(samples, samples);
  }

  /** Files add up, so that a missing image can follow its sheet. */
  #add({ files, problems }: FilesEvent): void {
    const names = new Set(files.map(({ name }) => name));
    const earlier = (this.#folder?.files ?? []).filter(
      (file) => !names.has(file.name) && !this.#samples.includes(file),
    );
    if (earlier.length === 0) {
      this.#chosen = null;
      // The samples are pixel art, and most files are not.
      this.#smooth.checked = true;
    }
    this.#open([...earlier, ...files], files, problems);
  }

  #open(
    files: readonly NamedBytes[],
    newest: readonly NamedBytes[],
    problems: readonly string[] = [],
  ): void {
    this.#folder?.close();
    this.#folder = new Folder(this.#director, files);
    const { entries } = this.#folder;
    this.#list.fill(entries, (entry) => this.#show(entry));
    const names = new Set(newest.map(({ name }) => name));
    const first = entries.find(({ name }) => names.has(name));
    // What failed may have been waiting for these.
    const waiting = this.#hasFailed && (first?.kind ?? 'image') === 'image';
    const again = entries.find(({ name }) => name === this.#chosen?.name);
    const entry = waiting ? (again ?? first) : (first ?? again);
    const unshown = `Nothing to show in ${count(newest.length, 'file')}. Try maps, skeletons, sprite sheets, animations, bitmap fonts, particle effects or images`;
    const isUseless = first === undefined && !(waiting && again);
    this.#show(entry ?? null, isUseless ? [...problems, unshown] : problems);
  }

  async #show(
    entry: Entry | null,
    notes: readonly string[] = [],
  ): Promise<void> {
    const request = ++this.#latestRequest;
    this.#chosen = entry;
    this.#hasFailed = false;
    this.#title.text = shorten(entry?.name ?? 'No file', 46);
    this.#facts.text = '';
    this.#backdrop.color = COLORS.stage;
    this.#stage.removeAllChildren();
    this.#tell(notes, COLORS.accent);
    if (entry === null) return;
    this.#list.mark(entry);
    try {
      const view = await VIEWS[entry.kind]({
        director: this.#director,
        entry,
        entries: this.#folder?.entries ?? [],
        atlasUrls: this.#folder?.atlasUrls ?? [],
        options: { filter: this.#smooth.checked ? 'linear' : 'nearest' },
      });
      if (request !== this.#latestRequest) return;
      this.#backdrop.color = view.background ?? COLORS.stage;
      this.#stage.addChild(view.node);
      this.#facts.text = view.facts.join('  ·  ');
      this.#tell([...notes, ...(view.warnings ?? [])], COLORS.accent);
    } catch (error) {
      if (request !== this.#latestRequest) return;
      this.#hasFailed = true;
      this.#facts.text = 'It cannot be shown';
      this.#tell([(error as Error).message, ...notes], COLORS.error);
    }
  }

  #tell(notes: readonly string[], textColor: number): void {
    this.#notice.removeAllChildren();
    if (notes.length === 0) return;
    const lines = notes
      .slice(0, MOST_NOTES)
      .map((note) => withPlainPaths(note).slice(0, 400));
    if (notes.length > MOST_NOTES)
      lines.push(`And ${notes.length - MOST_NOTES} more`);
    const box = this.#notice.addChild(new DrawNode({ x: 12, y: 12 }));
    const width = STAGE.width - 24;
    const label = box.addChild(
      text(lines.join('\n'), {
        name: 'notice',
        textColor,
        x: 14,
        y: 12,
        anchorX: 0,
        anchorY: 0,
        maxWidth: width - 28,
      }),
    );
    box.drawRect(
      { x: 0, y: 0, width, height: label.height + 24 },
      { fill: COLORS.panel, stroke: textColor, strokeWidth: 1.5, radius: 8 },
    );
  }
}
