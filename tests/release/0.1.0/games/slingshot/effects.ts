import {
  Camera,
  DrawNode,
  ease,
  easings,
  fadeOut,
  jumpBy,
  Label,
  LayerColor,
  moveBy,
  type Node2D,
  type Point,
  removeSelf,
  rotateBy,
  scaleTo,
  sequence,
  spawn,
} from 'cacao2d';

const SHARDS = 9;
const FRONT = 5;

/** Throws shards about, from where the node is. They have no bodies. */
export function scatter(node: Node2D, color: number): void {
  const { director, parent } = node;
  if (director === null || parent === null) return;
  const spread = (reach: number): number => (director.random() - 0.5) * reach;
  for (let count = 0; count < SHARDS; count++) {
    const { x, y } = parent.toLocal(
      node.toWorld({
        x: node.width / 2 + spread(node.width),
        y: node.height / 2 + spread(node.height),
      }),
    );
    const size = { width: 10 + spread(8), height: 8 + spread(6) };
    const fall = { x: spread(140), y: spread(40) - 50 };
    parent
      .addChild(new LayerColor({ x, y, ...size, color, zIndex: FRONT }))
      .runAction(
        sequence(
          spawn(
            jumpBy(0.7, fall, { height: 50 + spread(50) }),
            rotateBy(0.7, spread(900)),
            ease(fadeOut(0.7), easings.cubicIn),
          ),
          removeSelf(),
        ),
      );
  }
}

export function flash(
  { parent }: Node2D,
  { x, y }: Point,
  radius: number,
): void {
  const origin = { x: 0, y: 0 };
  parent
    ?.addChild(new DrawNode({ x, y, zIndex: FRONT }))
    .drawCircle(origin, radius, { fill: 0xff9d2e, opacity: 0.6 })
    .drawCircle(origin, radius * 0.6, { fill: 0xfff3c4 })
    .setScale(0.2)
    .runAction(
      sequence(
        spawn(ease(scaleTo(0.35, 1), easings.cubicOut), fadeOut(0.35)),
        removeSelf(),
      ),
    );
  parent?.children
    .find((child) => child instanceof Camera)
    ?.shake({ strength: 8 });
}

export function floatScore(
  parent: Node2D,
  { x, y }: Point,
  score: number,
): void {
  const label = new Label({
    x,
    y,
    text: `${score}`,
    zIndex: FRONT,
    fontSize: score >= 1000 ? 30 : 18,
    fontWeight: 'bold',
    outline: { width: 3, color: 0x3d1a55 },
  });
  const rise = spawn(
    moveBy(1, { x: 0, y: 50 }),
    ease(fadeOut(1), easings.cubicIn),
  );
  parent.addChild(label).runAction(sequence(rise, removeSelf()));
}
