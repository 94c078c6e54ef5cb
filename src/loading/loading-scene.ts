import type { Director } from '../director/director.js';
import { fromOutside } from '../director/outside.js';
import { DrawNode } from '../display/draw-node.js';
import { Label } from '../display/label.js';
import { checkObject, checkString } from '../math/checks.js';
import { pageOf } from '../page/page.js';
import type { TextureOptions } from '../scene/draw/texture.js';
import { Node2D } from '../scene/node.js';
import { Scene } from '../scene/scene.js';
import { Button } from '../ui/button.js';
import { checkTheme, type WidgetTheme } from '../ui/theme.js';
import { loadAssets } from './load-assets.js';
import type { AssetManifest, LoadedAssets } from './manifest.js';

/** `filter` and `density` are the defaults for every entry that has images. */
export interface LoadingSceneOptions extends TextureOptions {
  /** Above the bar. Default "Loading". */
  readonly text?: string;
  /** On the button that follows a failure. Default "Try again". */
  readonly retryText?: string;
  readonly theme?: Partial<WidgetTheme>;
}

// The panel is laid out in these points, and then scaled to the screen.
const PANEL = { width: 720, height: 480 };
const BAR = { x: -220, y: -8, width: 440, height: 16 };
const LONGEST_MESSAGE = 420;

/** Loads a manifest behind a progress bar. Run it, await its `assets`, and then replace it. */
export class LoadingScene<const Manifest extends AssetManifest> extends Scene {
  /** In a browser a failure is shown with a button to try again, and this goes on waiting. In Node it rejects. */
  readonly assets: Promise<LoadedAssets<Manifest>>;
  readonly #theme: WidgetTheme;
  readonly #panel = this.addChild(new Node2D());
  readonly #bar = this.#panel.addChild(new DrawNode({ y: 40 }));

  constructor(director: Director, manifest: Manifest, options: LoadingSceneOptions = {}) {
    super();
    const { text = 'Loading', retryText = 'Try again', filter, density } = checkObject('options', options);
    this.#theme = checkTheme(options.theme);
    const { fontFamily, fontSize, textColor } = this.#theme;
    checkString('retryText', retryText);
    this.#panel.addChild(new Label({ text, fontFamily, fontSize, textColor, y: 90 }));
    this.on('enter', () => this.#place(director));
    this.on('resize', () => this.#place(director));
    const attempt = (): Promise<LoadedAssets<Manifest>> =>
      loadAssets(director, manifest, { filter, density, onProgress: ({ share }) => this.#showShare(share) }).catch(
        (error: Error) => {
          // Trying again mends no wrong call.
          const isWrongCall = error instanceof TypeError || error instanceof RangeError;
          if (isWrongCall || director.ended || fromOutside(director, () => pageOf(director) === null)) throw error;
          return this.#offerRetry(error, retryText).then(attempt);
        },
      );
    this.assets = attempt();
  }

  #place({ viewport }: Director): void {
    const { x, y, width, height } = viewport.visibleRect;
    this.#panel.setPosition(x + width / 2, y + height / 2);
    this.#panel.setScale(Math.min(width / PANEL.width, height / PANEL.height));
  }

  #showShare(share: number): void {
    const radius = BAR.height / 2;
    this.#bar.clear().drawRect(BAR, { fill: this.#theme.surfaceColor, radius });
    this.#bar.drawRect(
      { ...BAR, width: BAR.height + (BAR.width - BAR.height) * share },
      { fill: this.#theme.accentColor, radius },
    );
  }

  #offerRetry({ message }: Error, retryText: string): Promise<void> {
    const theme = this.#theme;
    const text = message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
    const notice = this.#panel.addChild(new Node2D());
    const { fontFamily, textColor } = theme;
    notice.addChild(
      new Label({
        name: 'problem',
        text,
        fontFamily,
        textColor,
        fontSize: 18,
        align: 'center',
        maxWidth: 660,
        anchorY: 1,
        y: -70,
      }),
    );
    const button = notice.addChild(new Button({ name: 'retry', text: retryText, theme, y: -20 }));
    button.focus();
    return new Promise((resolve) => {
      button.on('press', () => {
        notice.removeFromParent();
        resolve();
      });
    });
  }
}
