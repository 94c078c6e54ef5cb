import {
  type Director,
  jumpBy,
  Label,
  LayerGradient,
  loadTexture,
  pin,
  Row,
  repeatForever,
  Scene,
  Shader,
  ShaderNode,
  Slider,
  Sprite,
  sequence,
  tweenTo,
} from 'cacao2d';

const OUTLINE = `
uniform float time;
vec4 shade(vec2 uv) {
  uv = (uv - 0.5) * 1.16 + 0.5;
  float near = 0.0;
  for (float angle = 0.0; angle < 6.28; angle += 0.52) {
    vec2 way = vec2(cos(angle), sin(angle));
    near = max(near, picture(uv + way * 8.0 / pictureSize).a);
  }
  vec3 glow = 0.6 + 0.4 * cos(time * 3.0 + uv.x * 5.0 + vec3(0, 2, 4));
  vec4 own = picture(uv);
  return own + vec4(glow, 1) * near * (1.0 - own.a);
}`;

const BURN = `
uniform float amount;
vec4 shade(vec2 uv) {
  vec2 wave = sin(uv * 17.0 + 2.0 * sin(uv.yx * 11.0));
  float left = 0.1 + 0.7 * uv.y + 0.1 * (wave.x + wave.y) - amount;
  vec4 own = picture(uv);
  vec4 ember = vec4(1, 0.95, 0.6, 1) * own.a;
  own = mix(ember, own, smoothstep(0.0, 0.1, left));
  return own * smoothstep(0.0, 0.01, left);
}`;

const MOSAIC = `
uniform float cells;
vec4 shade(vec2 uv) {
  return picture((floor(uv * cells) + 0.5) / cells);
}`;

// Below the shore it shows what is above, upside down and rippling.
const LAKE = `
uniform float time, ripple;
const float SHORE = 0.36;
vec4 shade(vec2 uv) {
  if (uv.y > SHORE) return picture(uv);
  float depth = SHORE - uv.y;
  float wave = sin(4.0 / (depth + 0.08) + time * 3.0) * depth * ripple;
  vec4 seen = picture(vec2(clamp(uv.x + wave, 0.0, 1.0), SHORE + depth * 1.3));
  return mix(seen, vec4(0.05, 0.16, 0.3, 1), 0.35 + depth);
}`;

export default async function shaders(director: Director): Promise<void> {
  const [texture, hills] = await Promise.all([
    loadTexture(director, 'ball.png', { density: 1.3 }),
    loadTexture(director, 'hills-2.png', { density: 1.6 }),
  ]);
  const outline = new Shader({ fragment: OUTLINE, uniforms: { time: 0 } });
  const burn = new Shader({ fragment: BURN, uniforms: { amount: -0.2 } });
  const mosaic = new Shader({ fragment: MOSAIC, uniforms: { cells: 32 } });
  const lake = new Shader({
    fragment: LAKE,
    uniforms: { time: 0, ripple: 0.05 },
  });

  const scene = new Scene();
  const view = scene.addChild(new ShaderNode({ name: 'lake', shader: lake }));
  view.addChild(
    new LayerGradient({ startColor: 0x1d2356, endColor: 0xffb070 }),
  );
  view.addChild(
    new Sprite({ texture: hills, color: 0x5b4a86, x: 480, y: 200, anchorY: 0 }),
  );
  for (const [index, shader] of [outline, burn, mosaic].entries()) {
    view
      .addChild(new Sprite({ texture, shader, x: 230 + 250 * index, y: 304 }))
      .runAction(
        repeatForever(jumpBy(1.6 + index / 4, { x: 0, y: 0 }, { height: 70 })),
      );
  }

  scene.on('update', (dt) => {
    lake.uniforms.time = outline.uniforms.time += dt;
  });
  scene.runAction(
    repeatForever(
      sequence(
        tweenTo(2, { amount: 0.8 }, burn.uniforms),
        tweenTo(2, { amount: -0.2 }, burn.uniforms),
      ),
    ),
  );
  scene.runAction(
    repeatForever(
      sequence(
        tweenTo(2, { cells: 6 }, mosaic.uniforms),
        tweenTo(2, { cells: 32 }, mosaic.uniforms),
      ),
    ),
  );

  const slider = new Slider({
    name: 'ripple',
    label: 'Ripple',
    max: 0.2,
    value: lake.uniforms.ripple,
    theme: { surfaceColor: 0x8790b8 },
  });
  slider.on('change', (value) => {
    lake.uniforms.ripple = value;
  });
  const control = new Row({
    children: [new Label({ text: 'Ripple' }), slider],
  });
  pin(scene.addChild(control), { centerX: 0, top: 24 });
  director.runScene(scene);
}
