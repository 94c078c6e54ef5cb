// A seeded program and player for widgets. It uses only what 0.1.0 had, and takes the engine as an argument, so that
// the release itself can run it.

function randomOf(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

const TEXTS = ['', 'Go', 'Options', 'A much longer text'];
const KEYS = ['Tab', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter', 'Home', 'End', 'PageDown'];

function buildWidgets(cacao, { below, pick }, allowsNesting) {
  const nodes = [];
  const note = (node) => nodes[nodes.push(node) - 1];
  const icon = () => note(new cacao.Label({ text: pick(TEXTS) }));
  const leaves = [
    () => new cacao.Button({ text: pick(TEXTS), icon: below(3) === 0 ? icon() : null }),
    () => new cacao.Toggle({ text: pick(TEXTS) }),
    () => new cacao.Slider({ max: 10, step: below(2) }),
    () => new cacao.Label({ text: pick(TEXTS) }),
    () => new cacao.Node2D({ width: 20 + below(60), height: 20 + below(200) }),
  ];
  const build = (depth, isScrolled) => {
    if (depth === 0) return note(pick(leaves)());
    const kind = below(isScrolled && !allowsNesting ? 3 : 4);
    const children = Array.from({ length: 2 + below(3) }, () => build(below(depth), isScrolled || kind === 3));
    const style = { gap: below(20), padding: below(10), align: pick(['start', 'center', 'end']) };
    if (kind === 0) return note(new cacao.Row({ ...style, children }));
    if (kind === 1) return note(new cacao.Column({ ...style, children }));
    if (kind === 2) return note(new cacao.Menu({ ...style, items: children, theme: { fontSize: 16 + below(12) } }));
    const column = note(new cacao.Column({ ...style, children: [...children, note(leaves[4]())] }));
    return note(new cacao.ScrollView({ width: 300, height: 150, direction: 'both', children: [column] }));
  };
  const columns = [0, 1].map(() => note(new cacao.Column({ children: [build(3, false), build(2, false)] })));
  return { root: new cacao.Row({ children: columns }), nodes, newLeaf: () => build(0, false) };
}

/**
 * Changes and plays random widgets, and calls `afterFrame` after each frame. Keys and scroll views inside each other are
 * left out unless `usesAll` is set, because their answers to the player have changed since 0.1.0.
 */
export function playRandomWidgets(cacao, director, { seed, frames, usesAll, afterFrame }) {
  const random = randomOf(seed);
  const { below, pick } = random;
  const { root, nodes, newLeaf } = buildWidgets(cacao, random, usesAll);
  const scene = new cacao.Scene();
  cacao.pin(scene.addChild(root), { centerX: 0, top: 10 });
  director.runScene(scene);

  const setIfThere = (node, key, value) => key in node && Object.assign(node, { [key]: value });
  const changes = [
    (node) => setIfThere(node, 'text', pick(TEXTS)),
    (node) => setIfThere(node, 'text', pick(TEXTS)),
    (node) => setIfThere(node, 'enabled', below(4) > 0),
    (node) => setIfThere(node, 'theme', { fontSize: 14 + below(16) }),
    (node) => setIfThere(node, 'gap', below(20)),
    (node) => setIfThere(node, 'checked', below(2) > 0),
    (node) => setIfThere(node, 'scrollY', below(200)),
    (node) => Object.assign(node, { visible: below(4) > 0 }),
    (node) => Object.assign(node, { zIndex: below(3) }),
    (node) => Object.assign(node, { scaleX: 1 + below(2) / 4 }),
    (node) => Object.assign(node, { width: 100 + below(200) }),
    (node) => node instanceof cacao.ScrollView || node.resetSize(),
    (node) => 'gap' in node && node.addChild(newLeaf()),
    (node) => 'gap' in node || below(3) > 0 || node.removeFromParent(),
  ];
  let finger = null;
  const push = (event) => director.input.push(event);
  const pointOn = (node) => {
    const { x, y, width, height } = node.worldBounds();
    return { x: x + (width * below(100)) / 100, y: y + (height * below(100)) / 100 };
  };
  const moveFinger = () => {
    const phase = finger === null ? 'began' : below(5) === 0 ? 'ended' : 'moved';
    finger = finger === null ? pointOn(pick(nodes)) : { x: finger.x + below(21) - 10, y: finger.y + below(31) - 12 };
    push({ type: 'touch', phase, touches: [{ id: 0, ...finger }] });
    if (phase === 'ended') finger = null;
  };
  const pressKey = (code) => usesAll && ['keyDown', 'keyUp'].map((type) => push({ type, code }));
  const acts = [
    () => pick(changes)(pick(nodes)),
    () => pick(changes)(pick(nodes)),
    moveFinger,
    moveFinger,
    () => pressKey(pick(KEYS)),
    () => push({ type: 'hover', ...pointOn(pick(nodes)) }),
    () => push({ type: 'wheel', ...pointOn(pick(nodes)), deltaY: below(200) - 100 }),
  ];
  for (let frame = 0; frame < frames; frame++) {
    // The quiet stretches let the widgets come to rest.
    if (frame % 150 < 90) pick(acts)();
    director.step(1 / 60);
    afterFrame();
  }
}
