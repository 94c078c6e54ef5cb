export const CANVAS_SIZE = 512;
export const SPRITE_SIZE = 4;
export const TEXTURE_COUNT = 8;

/** What the three engines' nodes have in common, so that one game loop serves them all. */
export interface Placed {
  x: number;
  y: number;
  rotation: number;
}

/** One engine, through its public API. */
export interface Engine<Node extends Placed = Placed> {
  /** Whether y counts upwards. */
  readonly yUp: boolean;
  /** One degree clockwise in the engine's unit. */
  readonly degree: number;
  readonly root: Node;
  /** `level` is 1 for a child of the root. */
  addGroup(parent: Node, level: number): Node;
  /** With a `kind`, the sprite is of that one of eight subclasses. */
  addSprite(parent: Node, texture: number, kind?: number): Node;
  remove(sprite: Node): void;
  setLook(sprite: Node, scale: number, opacity: number): void;
  /** Moves the sprite there and back for ever with a quadratic in-out easing, by the engine's usual means. */
  shuttle(sprite: Node, to: { x: number; y: number }, seconds: number): void;
  /** Makes the sprite hear the presses that land on it and on no sprite in front. */
  onPress?(sprite: Node, listener: () => void): void;
  /** For an engine that queues input, delivers it. */
  deliverInput?(): void;
  /** Updates and draws. */
  frame(): void;
}

export type StartEngine = (canvas: HTMLCanvasElement, variant: string) => Promise<Engine>;

/** Each has its own hue and a white corner, so that a wrong texture or a wrong turn shows in a screenshot. */
export function paintTextures(): HTMLCanvasElement[] {
  return Array.from({ length: TEXTURE_COUNT }, (_, index) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: SPRITE_SIZE, height: SPRITE_SIZE });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.fillStyle = `hsl(${(360 * index) / TEXTURE_COUNT} 90% 50%)`;
    context.fillRect(0, 0, SPRITE_SIZE, SPRITE_SIZE);
    context.fillStyle = 'white';
    context.fillRect(0, 0, SPRITE_SIZE / 2, SPRITE_SIZE / 2);
    return canvas;
  });
}

// biome-ignore lint/suspicious/noExplicitAny: TypeScript demands this signature of a class that a function extends.
type Constructor = new (...args: any[]) => object;

/** Distinct classes, each with a field of its own, as a game's enemies and bullets would be. */
export function subclassesOf<Base extends Constructor>(base: Base): Base[] {
  return Array.from({ length: TEXTURE_COUNT }, (_, index) => {
    const field = `field${index}`;
    return class extends base {
      [field] = index;
    };
  });
}
