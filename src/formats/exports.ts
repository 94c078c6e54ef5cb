// What this folder adds to the `cacao2d` entry point.
export type { BitmapFontData, FontChannel, GlyphData } from './fonts/font-data.js';
export { parseBitmapFont } from './fonts/parse-bitmap-font.js';
export { FormatError, type FormatErrorPlace } from './format-error.js';
export { parseJson } from './json/parse-json.js';
export { type ParticlesData, parseParticles } from './particles/parse-particles.js';
export type { ParticleSettings } from './particles/particle-settings.js';
export { parsePlist } from './plist/parse-plist.js';
export type { PlistDictionary, PlistValue } from './plist/plist-value.js';
export type { SettingValue } from './settings/settings-file.js';
export {
  type AnimationData,
  type AnimationFrameData,
  type AnimationsData,
  parseAnimations,
} from './sheets/parse-animations.js';
export { parseSpriteSheet } from './sheets/parse-sprite-sheet.js';
export type { FrameData, FramePolygon, SheetPageData, SpriteSheetData } from './sheets/sheet-data.js';
export { type FileData, type NamedBytes, type ParseOptions, parseText } from './text.js';
export type {
  GroupLayerData,
  ImageLayerData,
  MapImage,
  MapItem,
  MapLayerBase,
  MapLayerData,
  MapObjectData,
  MapObjectShape,
  MapProperties,
  MapPropertyValue,
  MapText,
  ObjectLayerData,
  TileData,
  TileLayerData,
  TileMapData,
  TilesetData,
} from './tiled/map-data.js';
export { parseTileMap } from './tiled/parse-tile-map.js';
