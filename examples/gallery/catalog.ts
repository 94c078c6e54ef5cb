import type { Director, DirectorOptions } from 'cacao2d';
import type { WallpaperOptions } from 'cacao2d/wallpaper';

export interface Example {
  /** Its file in `games/`, and its address after the #. */
  readonly id: string;
  readonly title: string;
  readonly topic: string;
  readonly summary: string;
  readonly controls: string;
  /** It lays itself out for portrait and landscape alike, so its stage takes the screen's shape. */
  readonly fitsAnyShape?: boolean;
  /** It is made for a phone that is held upright, so its stage is tall on any screen. */
  readonly isUpright?: boolean;
  /** The address of a page on which it runs by itself, relative to the gallery. */
  readonly ownPage?: string;
}

export const EXAMPLES: readonly Example[] = [
  {
    id: 'last-lantern',
    title: 'Last Lantern',
    topic: 'A whole game',
    summary:
      'Survive three nights and up to 2,000 enemies. It has lights, music, a shop, saving, and a story in English, Chinese and Arabic.',
    controls: 'Drag anywhere, or use W A S D, the arrows or a gamepad. The weapons fire by themselves. Escape pauses.',
    isUpright: true,
  },
  {
    id: 'tilt-ball',
    title: 'Tilt ball',
    topic: 'A first game',
    summary: 'A scene, a label, a sprite and the tilt sensor. The ball rolls downhill and stays on the screen.',
    controls: 'Tilt your phone, hold the arrow keys, or push a gamepad’s left stick.',
  },
  {
    id: 'live',
    title: 'Live',
    topic: 'A rhythm game',
    summary:
      'Nine lanes, judged by the audio clock. It has a song of its own, and plays your charts if you drop them on it.',
    controls:
      'Tap the rings, or play with A S D F, Space and J\u00a0K\u00a0L\u00a0;. Escape pauses. Turn the sound on.',
    ownPage: 'live/',
  },
  {
    id: 'slingshot',
    title: 'Slingshot',
    topic: 'A physics game',
    summary: 'Three levels on Box2D. Glass shatters by impulse, blue pierces ice, black explodes, and a sponge soaks.',
    controls: 'Drag back from anywhere and let go. Or pull with the arrow keys and fire with Space. R restarts.',
  },
  {
    id: 'platformer',
    title: 'Platformer',
    topic: 'A game on a Tiled map',
    summary: 'One manifest loads a Tiled map, a sprite sheet, animations, a bitmap font and a particle effect.',
    controls: 'Run with the arrows and jump with Space, or use a gamepad or the buttons. R or the button restarts.',
  },
  {
    id: 'slime-wood',
    title: 'Slime wood',
    topic: 'Pixel art in a large world',
    summary:
      '7,500 sprites sorted by height, on tiled grass. A spatial index finds the slimes, and a mesh is the sword.',
    controls: 'Walk with the arrow keys, or hold a finger where you want to go. The sword swings by itself.',
  },
  {
    id: 'viewer',
    title: 'Asset viewer',
    topic: 'Open your own files',
    summary:
      'Drop a Cocos resource folder on it, and see its maps, sheets, animations, Spine skeletons, fonts and particle effects.',
    controls: 'Drop files or a folder, or press Open. They stay on your device. Drag to pan; wheel or pinch to zoom.',
    fitsAnyShape: true,
  },
  {
    id: 'actions',
    title: 'Actions',
    topic: 'Moves, fades and loops',
    summary: 'An action is a description that any node can run. Each of these plays, plays its reverse, and repeats.',
    controls: 'Tap a card for slow motion.',
  },
  {
    id: 'easings',
    title: 'Easings',
    topic: 'Every curve',
    summary: 'Each dot runs two moves at once: a steady one across, and an eased one upwards.',
    controls: 'Time runs to the right, and progress upwards.',
  },
  {
    id: 'transitions',
    title: 'Transitions',
    topic: 'From scene to scene',
    summary: 'Both scenes go on running while one gives way to the other, and input waits until it is over.',
    controls: 'Press a button, or use the arrow keys and Enter.',
  },
  {
    id: 'widgets',
    title: 'Widgets',
    topic: 'Menus with no art',
    summary:
      'Buttons, toggles, a slider, a text field, a scrolling list and a dialog. The options are saved in the browser.',
    controls: 'Use a finger, the mouse, Tab and the arrows, a gamepad or a screen reader.',
  },
  {
    id: 'shop',
    title: 'Shop',
    topic: 'Widgets with your own art',
    summary:
      'One skin covers a list of 100,000 wares, a bag, pages of levels and their dialogs, upright or on its side.',
    controls: 'Use a finger, the mouse, Tab and the arrows, or a gamepad. Escape closes a dialog. Turn your phone.',
    fitsAnyShape: true,
  },
  {
    id: 'camera',
    title: 'Camera',
    topic: 'Follow, zoom, turn, shake',
    summary: 'The camera follows the ball within the fence. The buttons are in a layer that stays fixed on the screen.',
    controls: 'Tap the meadow to move the ball.',
  },
  {
    id: 'boxes',
    title: 'Boxes',
    topic: 'Bodies and tilt',
    summary: 'Each toy is one PhysicsSprite. The star is a concave polygon, and gravity follows the tilt.',
    controls: 'Tap to drop a toy, and drag to throw one. Tilt your phone, or use the arrow keys.',
  },
  {
    id: 'platforms',
    title: 'One-way platforms',
    topic: 'Contact listeners',
    summary:
      'beginContact notes who came from above, and preSolve lets everything else through. The stars are sensors.',
    controls: 'Run and jump with the arrow keys, or hold a finger beside or above the hero.',
  },
  {
    id: 'car',
    title: 'Car',
    topic: 'Joints',
    summary: 'Two wheel joints with motors, hills that are chains, and a bridge of hinged planks.',
    controls: 'Hold the left and right arrows, or the buttons.',
  },
  {
    id: 'beat-column',
    title: 'Beat column',
    topic: 'The rhythm kit',
    summary: 'One column with one strip. The picture knows no times: the game only sets its y.',
    controls: 'The head meets its target at y = −400.',
  },
  {
    id: 'drawing',
    title: 'Drawing',
    topic: 'Shapes and clipping',
    summary: 'Smooth shapes, a nine-slice panel, a mesh, progress, one clip inside another, and a texture to draw on.',
    controls: 'Drag in the last card to draw.',
  },
  {
    id: 'particles',
    title: 'Particles',
    topic: 'Presets and positions',
    summary: 'Six presets that need no picture, and the three answers to what carries a particle once it is born.',
    controls: 'Tap anywhere for an explosion.',
  },
  {
    id: 'shaders',
    title: 'Shaders',
    topic: 'On a sprite or a subtree',
    summary:
      'Each ball has a fragment shader of its own, and the whole view goes through a fourth that makes the lake.',
    controls: 'Drag the slider to set a uniform.',
  },
  {
    id: 'filters',
    title: 'Filters',
    topic: 'On a subtree or a camera',
    summary: 'Each card is a FilterNode with one filter, whose value is tweened. The camera can chain two more.',
    controls: 'Switch the old film on, by a tap or with Tab and Space.',
  },
  {
    id: 'lights',
    title: 'Lights and trails',
    topic: 'Normal maps and bloom',
    summary: 'Point lights and a cone fall on a wall with a normal map, all in one pass. Each firefly leaves a trail.',
    controls: 'Carry the lantern with a finger, the mouse or the arrow keys.',
  },
  {
    id: 'skeletons',
    title: 'Skeletons',
    topic: 'Spine',
    summary:
      'Tracks, skins, events, physics, a node in a slot, and a crowd that shares its poses. Spine’s runtime has a licence of its own: to use it in a game, you need a licence for the Spine editor.',
    controls: 'Tap where to walk, or use the arrow keys. Up jumps.',
  },
  {
    id: 'vertex-sprite',
    title: 'VertexSprite',
    topic: 'Free corners',
    summary: 'A sprite whose four corners go anywhere. Its picture bends smoothly, and it batches with other sprites.',
    controls: 'Drag the corners.',
  },
  {
    id: 'sprite-stress',
    title: 'Sprite stress',
    topic: 'Speed',
    summary: 'Every bean is an ordinary sprite, moved and turned by the game on every frame.',
    controls: 'Up, or a tap on the right half, doubles the sprites. Down, or the left half, halves them.',
  },
  {
    id: 'touch',
    title: 'Touch',
    topic: 'Fingers and priorities',
    summary: 'Negative priorities hear a touch first, then nodes from front to back, until one swallows it.',
    controls:
      'Drag, pinch or tap a card, or turn it with the wheel. Hold one to let touches through. Swipe the background.',
  },
  {
    id: 'back-key',
    title: 'Back key',
    topic: 'A stack of dialogs',
    summary: 'Back goes from front to back and can be stopped, so a dialog closes before its scene does.',
    controls:
      'Back is Android’s back, Escape or Shift+F1. Menu, the context-menu key or Shift+F2, opens a dialog. Tab, the arrows and Enter work the buttons.',
  },
  {
    id: 'text-field',
    title: 'Text field',
    topic: 'Typing in any language',
    summary: 'A selection, the clipboard, undo, input methods and the soft keyboard all work, in either direction.',
    controls: 'Tap a field or press Tab, and type. Drag or hold Shift to select. Enter moves on from a single line.',
  },
  {
    id: 'dialogue',
    title: 'Dialogue',
    topic: 'Rich text in five languages',
    summary: 'One box of markup with colours, an icon and a link. It wraps by Unicode’s rules and types itself out.',
    controls: 'Choose a language. Tap the box to skip or to go on, or tap the underlined place.',
  },
  {
    id: 'controls',
    title: 'Controls',
    topic: 'Binding and rebinding',
    summary:
      'One set of controls for keys, gamepad and touch, which the player can rebind. Its art comes at 1x and 2x.',
    controls: 'Fly with W A S D, fire with Space and boost with Shift, or use a gamepad or the screen. Escape rebinds.',
  },
  {
    id: 'gamepad',
    title: 'Gamepad',
    topic: 'Buttons and sticks',
    summary: 'Any pad with the standard mapping, plugged in at any time. The sticks have a round dead zone.',
    controls: 'Browsers show a pad to the page only after one of its buttons is pressed.',
  },
  {
    id: 'wallpaper',
    title: 'Wallpaper',
    topic: 'Parallax and pages',
    summary:
      'A live wallpaper behind a pretend launcher. One command exports it for Android, Lively or Wallpaper Engine.',
    controls: 'Drag sideways to change page. Tap to let out fireflies.',
  },
];

export interface GameModule {
  readonly default: (director: Director) => Promise<void>;
  /** For a game that is not laid out for 960×640. */
  readonly options?: DirectorOptions;
  /** Only a wallpaper has these. */
  readonly wallpaperOptions?: WallpaperOptions;
}

const games = import.meta.glob<GameModule>(['../games/*.ts', '!../games/*.test.ts']);
const sources = import.meta.glob<string>(['../games/**/*.ts', '!**/*.test.ts'], { query: '?raw', import: 'default' });

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** A larger game has more files, in a folder of its name. */
export async function loadExample({ id }: Example): Promise<{ game: GameModule; files: SourceFile[] }> {
  const main = `../games/${id}.ts`;
  const paths = [main, ...Object.keys(sources).filter((path) => path.startsWith(`../games/${id}/`))];
  const read = async (path: string): Promise<SourceFile> => ({
    path: path.replace('..', 'examples'),
    text: await sources[path](),
  });
  const [game, files] = await Promise.all([games[main](), Promise.all(paths.map(read))]);
  return { game, files };
}
