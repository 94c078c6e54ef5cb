// Other people's files, which are not part of the project. These tests are skipped where they are absent.
import { existsSync, readFileSync } from 'node:fs';
import {
  loadAnimations,
  loadBitmapFont,
  loadParticles,
  loadPlist,
  loadSpriteSheet,
  loadTileMap,
  parseAnimations,
  parseBitmapFont,
  parseSpriteSheet,
  TileMap,
} from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { expect, test } from 'vitest';
import { REAL_ASSETS } from '../../tests/support/real-files.js';

const present = existsSync(`${REAL_ASSETS}/expected.json`);
const { files = { 'no real assets here': {} } } = present
  ? JSON.parse(readFileSync(`${REAL_ASSETS}/expected.json`, 'utf8'))
  : {};
const listed = (object) => Object.values(object).map((number) => number + 0);
const sizeOf = ({ width, height }) => [width, height];
const asText = (properties) =>
  Object.fromEntries(Object.entries(properties).map(([name, value]) => [name, String(value)]));

const CHECKS = {
  async spritesheet(director, url, bytes, expected) {
    const { frames, aliases } = parseSpriteSheet(bytes);
    const all = [...frames.values()];
    const sheet = await loadSpriteSheet(director, url);
    expect([sheet.frames.size, sizeOf(sheet.texture)]).toEqual([expected.frameCount, expected.texture.size]);
    expect(all.filter(({ rotated }) => rotated).length).toBe(expected.rotatedCount);
    expect(all.filter(({ rect, sourceSize }) => `${sizeOf(rect)}` !== `${sizeOf(sourceSize)}`).length).toBe(
      expected.trimmedCount,
    );
    for (const [name, wanted] of Object.entries(expected.frames)) {
      const { rect, rotated, offset, sourceSize, anchor, polygon } = frames.get(name);
      expect({
        rect: listed(rect),
        rotated,
        offset: listed(offset),
        sourceSize: listed(sourceSize),
        anchor: anchor ? listed(anchor) : undefined,
        aliases: [...aliases.keys()].filter((alias) => sheet.frame(alias) === sheet.frame(name)),
        polygon: polygon
          ? {
              vertexCount: polygon.vertices.length,
              triangleCount: polygon.triangles.length / 3,
              firstVertex: listed(polygon.vertices[0]),
              firstUV: listed(polygon.texturePoints[0]),
            }
          : undefined,
      }).toEqual({ aliases: [], ...wanted, offset: listed(wanted.offset) });
    }
  },

  async animation(director, url, bytes, expected) {
    const { sheetFiles, animations } = parseAnimations(bytes);
    expect([sheetFiles, [...animations.keys()]]).toEqual([
      expected.spritesheets ?? [],
      Object.keys(expected.animations),
    ]);
    for (const [
      name,
      { frames, delay, delayPerUnit, delayUnits, loops = 1, restoreOriginalFrame = false, notifications = {} },
    ] of Object.entries(expected.animations)) {
      expect(animations.get(name)).toEqual({
        frames: frames.map((frame, index) => ({
          name: frame,
          duration: expect.closeTo(delay ?? delayPerUnit * delayUnits[index], 5),
          notification: notifications[index] ?? null,
        })),
        loops,
        restoreFrame: restoreOriginalFrame,
      });
    }
    const loaded = await loadAnimations(
      director,
      url,
      expected.spritesheets ? {} : { sheets: ['animation/grossini.plist'] },
    );
    const { loopDuration, loops = 1 } = expected.animations.dance_1;
    expect(loaded.animation('dance_1').duration).toBeCloseTo(loopDuration * loops, 5);
  },

  async particle(director, url, _, { mode, values, textureFileName, texture, embeddedTexture }) {
    const [raw, effect] = [await loadPlist(director, url), await loadParticles(director, url)];
    for (const [key, value] of Object.entries(values)) expect(Number(raw[key])).toBeCloseTo(value, 4);
    const near = (value) => expect.closeTo(value, 4);
    const sign = values.yCoordFlipped ?? 1;
    expect(effect).toMatchObject({
      mode,
      maxParticles: values.maxParticles,
      duration: values.duration < 0 ? Number.POSITIVE_INFINITY : near(values.duration),
      lifespan: near(values.particleLifespan),
      directionVariance: near(Math.abs(values.angleVariance)),
      startSize: near(values.startParticleSize),
      endSize: values.finishParticleSize === -1 ? null : near(values.finishParticleSize),
      blendMode: values.blendFuncDestination === 1 ? 'add' : 'normal',
      textureFile: textureFileName,
      warnings: [],
      ...(mode === 'radius'
        ? {
            startRadius: near(values.maxRadius),
            endRadius: near(values.minRadius),
            orbitSpeed: near(-values.rotatePerSecond),
          }
        : {
            direction: near(sign * 90 - values.angle),
            speed: near(values.speed),
            gravity: { x: near(sign * values.gravityx), y: near(sign * values.gravityy) },
          }),
    });
    expect([sizeOf(effect.texture), effect.embeddedImage?.length]).toEqual([
      (embeddedTexture ?? texture).size,
      embeddedTexture?.bytes,
    ]);
  },

  async font(director, url, bytes, expected) {
    const { lineHeight, base, pages, glyphs, kernings } = parseBitmapFont(bytes);
    const kerningCount = [...kernings.values()].reduce((sum, seconds) => sum + seconds.size, 0);
    expect(expected).toMatchObject({
      lineHeight,
      base,
      pages: pages.map((file) => ({ file })),
      glyphCount: glyphs.size,
      kerningCount,
    });
    for (const [code, { xoffset, yoffset, xadvance, ...rest }] of Object.entries(expected.glyphs)) {
      expect(glyphs.get(Number(code))).toMatchObject({
        ...rest,
        xOffset: xoffset,
        yOffset: yoffset,
        xAdvance: xadvance,
      });
    }
    for (const [first, second, amount] of expected.kernings ?? []) expect(kernings.get(first).get(second)).toBe(amount);
    expect((await loadBitmapFont(director, url)).lineHeight).toBe(lineHeight);
  },

  async tilemap(director, url, _, expected) {
    const map = await loadTileMap(director, url);
    const node = new TileMap({ map });
    const { orientation, staggeraxis = 'y', staggerindex = 'odd', hexsidelength = 0 } = expected;
    expect(map).toMatchObject({
      orientation,
      staggerAxis: staggeraxis,
      staggerIndex: staggerindex,
      hexSideLength: Number(hexsidelength),
      warnings: [],
    });
    expect([[map.columns, map.rows], sizeOf(map.tileSize)]).toEqual([expected.size, expected.tileSize]);
    const tilesets = map.tilesets.map(({ firstGid, name, tileSize, spacing, margin, image, tileOffset, tiles }) => ({
      ...{ firstGid, name, tileSize: sizeOf(tileSize), spacing, margin, tileOffset: listed(tileOffset) },
      image: { file: image.path, type: 'png', size: sizeOf(node.tileKind(firstGid).frame.texture) },
      tileProperties: Object.fromEntries([...tiles].map(([id, tile]) => [id, asText(tile.properties)])),
    }));
    expect(tilesets).toMatchObject(expected.tilesets.map(({ source: _, ...rest }) => rest));
    const layers = map.layers
      .filter(({ type }) => type === 'tiles')
      .map(({ name, gids, flips }, index) => ({
        name,
        nonEmpty: gids.filter(Boolean).length,
        flippedCount: flips.filter(Boolean).length,
        gidSum: gids.reduce((sum, gid) => sum + gid),
        tiles: expected.layers[index].tiles.map((cell) => {
          const { column, row, gid, flipX, flipY, flipDiagonal } = node.tileLayers[index].tileAt(cell);
          return { column, row, gid, flips: `${flipX ? 'H' : ''}${flipY ? 'V' : ''}${flipDiagonal ? 'D' : ''}` };
        }),
      }));
    expect(expected.layers).toMatchObject(layers);
    const groups = map.layers
      .filter(({ type }) => type === 'objects')
      .map(({ name, objects }) => ({
        name,
        objectCount: objects.length,
        firstObjects: objects.slice(0, 3).map((object) => ({ ...object, properties: asText(object.properties) })),
      }));
    expect(groups).toMatchObject(expected.objectGroups);
  },
};

test.skipIf(!present).each(Object.entries(files))('%s gives the expected values', async (name, expected) => {
  const director = await startHeadless({ assetRoot: REAL_ASSETS });
  await CHECKS[expected.kind](director, name, readFileSync(`${REAL_ASSETS}/${name}`), expected);
});
