// The GLSL of the built-in filters. Each is a pass as a game would write it, and its lengths are in points.

/** A bell curve that ends at `taps`. Each sample lies between two pixels, and so reads both. */
export const BLUR = `
uniform vec2 stride;
uniform float taps;
float weightAt(float tap) {
  float share = min(tap / taps, 1.0);
  return exp(-3.125 * share * share) - exp(-3.125) + 1e-6;
}
vec4 shade(vec2 uv) {
  float total = weightAt(0.0);
  vec4 sum = picture(uv) * total;
  for (float tap = 1.0; tap < taps; tap += 2.0) {
    float farther = weightAt(tap + 1.0), both = weightAt(tap) + farther;
    vec2 way = stride / pictureSize * (tap + farther / both);
    sum += (picture(uv + way) + picture(uv - way)) * both;
    total += 2.0 * both;
  }
  return sum / total;
}`;

/** Keeps what is brighter than the threshold, stretched to the full range. */
export const BRIGHT_PARTS = `
uniform float threshold;
vec4 shade(vec2 uv) {
  vec3 own = picture(uv).rgb;
  float brightness = max(own.r, max(own.g, own.b));
  return vec4(own / max(brightness, 1e-3) * max(brightness - threshold, 0.0) / max(1.0 - threshold, 1e-3), 0);
}`;

/** Colour beyond a picture's alpha is added to whatever is behind it. */
export const ADD_LIGHT = `
uniform float strength;
vec4 shade(vec2 uv) {
  return min(original(uv) + vec4(picture(uv).rgb * strength, 0), 1.0);
}`;

/** Lays the shape that earlier passes made behind the original, in one colour. */
export const UNDERLAY = `
uniform vec3 rgb;
uniform vec2 offset;
uniform float strength, opacity;
vec4 shade(vec2 uv) {
  vec4 own = original(uv);
  float shape = min(picture(uv - offset / pictureSize).a * strength, 1.0);
  return own + vec4(rgb, 1) * shape * opacity * (1.0 - own.a);
}`;

export const LEAST_OUTLINED_ALPHA = 0.25;

/** Keeps what an outline goes round. It is decided before the picture is shrunk, which makes a thin line faint. */
export const OUTLINED_PARTS = `
vec4 shade(vec2 uv) {
  float alpha = picture(uv).a;
  return vec4(alpha > ${LEAST_OUTLINED_ALPHA} ? alpha : 0.0);
}`;

/**
 * The first half of an outline's search for the nearest edge: along the row. Red is the distance in pixels, and green is
 * that pixel's alpha, which tells where the edge lies within the pixel.
 */
export const NEAREST_IN_ROW = `
uniform float stride, taps, leastAlpha;
vec4 shade(vec2 uv) {
  vec2 nearest = vec2(255, 0);
  for (float tap = -ceil(taps + 1.0); tap <= ceil(taps + 1.0); tap++) {
    float alpha = picture(uv + vec2(tap * stride / pictureSize.x, 0)).a;
    if (alpha > leastAlpha && abs(tap) - alpha < nearest.x - nearest.y) nearest = vec2(abs(tap), alpha);
  }
  return vec4(nearest.x / 255.0, nearest.y, 0, 0);
}`;

export const WITHIN_REACH = `
uniform float stride, taps;
vec4 shade(vec2 uv) {
  float nearest = 255.0;
  for (float tap = -ceil(taps + 1.0); tap <= ceil(taps + 1.0); tap++) {
    vec2 inRow = picture(uv + vec2(0, tap * stride / pictureSize.y)).rg;
    nearest = min(nearest, length(vec2(round(inRow.x * 255.0), tap)) - inRow.y);
  }
  return vec4(clamp(taps - nearest, 0.0, 1.0));
}`;

/** The hue turns about the grey axis, by Rodrigues' formula. The weights of brightness are those of Rec. 709. */
export const COLOR_GRADE = `
uniform float brightness, contrast, saturation;
uniform vec2 hueTurn;
uniform vec3 rgb;
vec4 shade(vec2 uv) {
  vec4 own = picture(uv);
  vec3 grey = normalize(vec3(1));
  vec3 graded = own.rgb * hueTurn.x + cross(grey, own.rgb) * hueTurn.y + grey * dot(grey, own.rgb) * (1.0 - hueTurn.x);
  graded = mix(vec3(dot(graded, vec3(0.2126, 0.7152, 0.0722))), graded, saturation);
  graded = mix(vec3(0.5 * own.a), graded * brightness, contrast) * rgb;
  return vec4(clamp(graded, 0.0, max(own.a, max(own.r, max(own.g, own.b)))), own.a);
}`;

export const VIGNETTE = `
uniform float strength, clearShare;
uniform vec3 rgb;
vec4 shade(vec2 uv) {
  vec4 own = picture(uv);
  float towardsCorner = length(uv - 0.5) * sqrt(2.0);
  return mix(own, vec4(rgb, 1) * own.a, strength * smoothstep(clearShare, 1.001, towardsCorner));
}`;

export const PIXELATE = `
uniform float size;
vec4 shade(vec2 uv) {
  vec2 cell = floor((uv * pictureSize - pictureOrigin) / size);
  return picture(((cell + 0.5) * size + pictureOrigin) / pictureSize);
}`;

/** A level of 128 moves nothing, and nor does a transparent part of the map. */
export const DISPLACE = `
uniform sampler2D map;
uniform vec2 mapSize, offset;
uniform float strength;
vec4 shade(vec2 uv) {
  vec2 onMap = fract((uv * pictureSize - pictureOrigin - offset) / mapSize);
  vec4 level = textureLod(map, vec2(onMap.x, 1.0 - onMap.y), 0.0);
  vec2 shift = (level.rg * 255.0 - 128.0 * level.a) / 128.0 * strength;
  return picture(uv - shift / pictureSize);
}`;

/** `picture` is the light map. */
export const LIGHT = `
uniform vec3 ambient;
uniform float brightest;
vec4 shade(vec2 uv) {
  vec4 own = original(uv);
  vec3 lit = own.rgb * (ambient + picture(uv).rgb * brightest);
  return vec4(min(lit, max(vec3(own.a), own.rgb)), own.a);
}`;
