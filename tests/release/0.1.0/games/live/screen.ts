import { Scene } from 'cacao2d';
import { FADE } from './look.js';

/** A scene that leaves once, though two keys in one frame may both ask it to. */
export class Screen extends Scene {
  #leaving = false;

  constructor(name: string) {
    super({ name });
    this.on('enter', () => {
      this.#leaving = false;
    });
  }

  protected goBack(): void {
    if (this.#mayLeave()) this.director?.popScene(FADE);
  }

  protected visit(scene: Scene): void {
    if (this.#mayLeave()) this.director?.pushScene(scene, FADE);
  }

  protected giveWayTo(scene: Scene): void {
    if (this.#mayLeave()) this.director?.replaceScene(scene, FADE);
  }

  #mayLeave(): boolean {
    const may = !this.#leaving;
    this.#leaving = true;
    return may;
  }
}
