import { assetsFrom, combineErrors, type NamedAsset, startLoads, unlessStopped } from '../assets/load-assets.js';
import { loadStopped } from '../assets/load-options.js';
import type { CheckedManifest, LoadedAssets } from '../assets/manifest.js';
import type { ResolutionOptions } from '../assets/resolutions/resolution-folders.js';
import { checkObject, checkString } from '../base/checks.js';
import { createController } from '../base/platform/abort.js';
import { nextTask } from '../base/platform/next-task.js';
import type { Director } from '../core/director/director.js';
import { askOutside, awaitOutside } from '../core/director/outside.js';
import type { TextureOptions } from '../core/draw/texture.js';
import { Node2D } from '../core/tree/node.js';
import { Scene } from '../core/tree/scene.js';
import { pageOf } from '../devices/page.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { Label } from '../nodes/text/label.js';
import { Button } from './button.js';
import { checkTheme, type WidgetTheme } from './theme.js';

/** `filter` and `density` are the defaults for every entry that has images. */
export interface LoadingSceneOptions extends TextureOptions, ResolutionOptions {
  /** The heading above the bar. Default "Loading". */
  readonly text?: string;
  /** The heading after a failure. Default "Loading failed". */
  readonly failureText?: string;
  /** The text of the button that is shown after a failure. Default "Try again". */
  readonly retryText?: string;
  readonly theme?: Partial<WidgetTheme>;
}

// The panel is laid out in these points, and then scaled to the screen.
const PANEL = { width: 720, height: 480 };
const BAR = { x: -220, y: -8, width: 440, height: 16 };
const MESSAGE = { fontSize: 16, maxWidth: 660 };
const LONGEST_MESSAGE = 420;

function messageOf(errors: readonly unknown[]): string {
  const error = combineErrors(errors);
  const message = String(Object(error).message ?? error);
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
}

/** Loads a manifest behind a progress bar. Run it, await its `assets`, and then replace it. */
export class LoadingScene<const Manifest extends CheckedManifest<Manifest>> extends Scene {
  /** The loaded manifest. After a failure it rejects in Node; in a browser it waits while the player can try again. */
  readonly assets: Promise<LoadedAssets<Manifest>>;
  readonly #theme: WidgetTheme;
  readonly #panel = this.addChild(new Node2D());
  readonly #bar = this.#panel.addChild(new DrawNode({ y: 40 }));
  readonly #heading: Label;
  #notice: { readonly message: Label; readonly button: Button } | null = null;

  constructor(director: Director, manifest: Manifest, options: LoadingSceneOptions = {}) {
    super();
    const {
      text = 'Loading',
      failureText = 'Loading failed',
      retryText = 'Try again',
    } = checkObject('options', options);
    const { filter, density, resolutionFolders, resolution } = options;
    this.#theme = checkTheme(options.theme);
    const { fontFamily, textColor } = this.#theme;
    checkString('failureText', failureText);
    checkString('retryText', retryText);
    this.#heading = this.#panel.addChild(new Label({ text, fontFamily, textColor, y: 90 }));
    this.on('enter', () => this.#place(director));
    this.on('resize', () => this.#place(director));
    const loadOptions = { filter, density, resolutionFolders, resolution };
    this.assets = unlessStopped(director, undefined, async () => {
      for (;;) {
        const loaded = await this.#attempt(director, manifest, loadOptions, { failureText, retryText });
        if (loaded !== null) return assetsFrom<Manifest>(loaded);
        this.#heading.text = text;
      }
    });
  }

  /** Resolves with null when something has failed and the player asks to try again. */
  async #attempt(
    director: Director,
    manifest: object,
    options: TextureOptions,
    { failureText, retryText }: { readonly failureText: string; readonly retryText: string },
  ): Promise<NamedAsset[] | null> {
    const controller = createController();
    let isCurrent = true;
    const loads = startLoads(director, manifest, {
      ...options,
      signal: controller.signal,
      onProgress: ({ share }) => isCurrent && this.#showShare(share),
    });
    const errors: unknown[] = [];
    let pendingCount = loads.length;
    const onFailure = (error: unknown): void => {
      pendingCount--;
      errors.push(error);
      if (isCurrent && this.#notice !== null) this.#notice.message.text = messageOf(errors);
    };
    for (const load of loads) load.then(() => pendingCount--, onFailure);
    try {
      return await Promise.all(loads);
    } catch (error) {
      // A wrong call would fail in the same way on every try.
      if (error instanceof TypeError || error instanceof RangeError || director.ended) throw error;
    }
    if (askOutside(director, 'headless', () => pageOf(director) === null)) {
      // Node reads files within one task, so after that the error can name all that are missing.
      if (pendingCount > 0) await awaitOutside(director, nextTask());
      throw combineErrors(errors);
    }
    this.#heading.text = failureText;
    await this.#offerRetry(messageOf(errors), retryText, () => {
      isCurrent = false;
      // Downloads that still hang are given up, so that the next attempt asks for them again.
      controller.abort(loadStopped('the assets', 'the player chose to try again'));
    });
    return null;
  }

  #place({ viewport }: Director): void {
    const { x, y, width, height } = viewport.visibleRect;
    this.#panel.setPosition(x + width / 2, y + height / 2);
    this.#panel.setScale(Math.min(width / PANEL.width, height / PANEL.height));
    this.#sharpen();
  }

  /** Scaled text is blurred, so each label cancels the panel's scale and grows its font size instead. */
  #sharpen(): void {
    const scale = this.#panel.scaleX;
    const { fontSize, radius } = this.#theme;
    this.#heading.fontSize = fontSize * scale;
    this.#heading.setScale(1 / scale);
    if (this.#notice === null) return;
    const { message, button } = this.#notice;
    message.fontSize = MESSAGE.fontSize * scale;
    message.maxWidth = MESSAGE.maxWidth * scale;
    button.theme = { ...this.#theme, fontSize: fontSize * scale, radius: radius * scale };
    for (const node of [message, button]) node.setScale(1 / scale);
  }

  #showShare(share: number): void {
    const radius = BAR.height / 2;
    this.#bar.clear().drawRect(BAR, { fill: this.#theme.surfaceColor, radius });
    this.#bar.drawRect(
      { ...BAR, width: BAR.height + (BAR.width - BAR.height) * share },
      { fill: this.#theme.accentColor, radius },
    );
  }

  #offerRetry(text: string, retryText: string, onPress: () => void): Promise<void> {
    const { fontFamily, textColor } = this.#theme;
    const message = this.#panel.addChild(
      new Label({ name: 'problem', text, fontFamily, textColor, align: 'center', anchorY: 1, y: -70 }),
    );
    const button = this.#panel.addChild(new Button({ name: 'retry', text: retryText, y: -20 }));
    this.#notice = { message, button };
    this.#sharpen();
    button.focus();
    return new Promise((resolve) => {
      button.on('press', () => {
        for (const node of [message, button]) node.removeFromParent();
        this.#notice = null;
        onPress();
        resolve();
      });
    });
  }
}
