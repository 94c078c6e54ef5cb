// What this folder adds to the `cacao2d` entry point.

export type { UniformValue } from '../render/shading/uniforms.js';
export { ClippingNode, type ClippingNodeOptions } from './effects/clipping-node.js';
export { RenderTexture, type RenderTextureOptions, type RenderTextureResizeOptions } from './effects/render-texture.js';
export type { SettableUniforms } from './effects/shader.js';
export { Shader, type ShaderOptions, type Uniforms } from './effects/shader.js';
export { ShaderNode, type ShaderNodeOptions } from './effects/shader-node.js';
export { Trail, type TrailOptions } from './effects/trail.js';
export { BloomFilter, type BloomFilterOptions } from './filters/bloom-filter.js';
export { BlurFilter, type BlurFilterOptions } from './filters/blur-filter.js';
export { ColorGradeFilter, type ColorGradeFilterOptions } from './filters/color-grade-filter.js';
export { DisplacementFilter, type DisplacementFilterOptions } from './filters/displacement-filter.js';
export { DropShadowFilter, type DropShadowFilterOptions } from './filters/drop-shadow-filter.js';
export { type CustomFilterOptions, Filter, type FilterOptions, type FilterPass } from './filters/filter.js';
export { FilterNode, type FilterNodeOptions } from './filters/filter-node.js';
export { GlowFilter, type GlowFilterOptions } from './filters/glow-filter.js';
export { Lighting, type LightingOptions } from './filters/lighting.js';
export { ConeLight, type ConeLightOptions, PointLight, type PointLightOptions } from './filters/lights.js';
export { OutlineFilter, type OutlineFilterOptions } from './filters/outline-filter.js';
export { PixelateFilter, type PixelateFilterOptions } from './filters/pixelate-filter.js';
export { VignetteFilter, type VignetteFilterOptions } from './filters/vignette-filter.js';
export type { MultiQuadNode, MultiQuadNodeOptions } from './multi-quad-node.js';
export {
  type ParticlePositionType,
  ParticleSystem,
  type ParticleSystemOptions,
} from './particles/particle-system.js';
export * as particlePresets from './particles/presets.js';
export { type ArcStyle, DrawNode, type DrawNodeOptions, type RectStyle } from './shapes/draw-node.js';
export { LayerColor, type LayerColorOptions } from './shapes/layer-color.js';
export { LayerGradient, type LayerGradientOptions } from './shapes/layer-gradient.js';
export type { LineStyle, ShapeStyle } from './shapes/shape-style.js';
export { type NearestOptions, SpatialIndex, type SpatialIndexOptions } from './space/spatial-index.js';
export {
  DynamicMesh,
  type DynamicMeshGeometry,
  type DynamicMeshOptions,
  type DynamicMeshPart,
} from './sprites/dynamic-mesh.js';
export { Mesh, type MeshGeometry, type MeshOptions } from './sprites/mesh.js';
export { NineSlice, type NineSliceOptions } from './sprites/nine-slice.js';
export { PaintedMesh, type PaintedMeshOptions } from './sprites/painted-mesh.js';
export type { PictureNode, PictureNodeOptions } from './sprites/picture-node.js';
export type { MeshPainting, MeshPiece } from './sprites/piece-painter.js';
export type { ProgressNode, ProgressOptions } from './sprites/progress.js';
export {
  ProgressBar,
  type ProgressBarOptions,
  type ProgressDirection,
  RadialProgress,
  type RadialProgressOptions,
} from './sprites/progress.js';
export { Sprite, type SpriteOptions } from './sprites/sprite.js';
export {
  type FrameNotification,
  SpriteAnimation,
  type SpriteAnimationOptions,
} from './sprites/sprite-animation.js';
export { type PixelsOptions, textureFromPixels } from './sprites/texture-from-pixels.js';
export { TilingSprite, type TilingSpriteOptions } from './sprites/tiling-sprite.js';
export { VertexSprite, type VertexSpriteOptions, type Vertices } from './sprites/vertex-sprite.js';
export type { BitmapFont } from './text/bitmap-font.js';
export { BitmapLabel, type BitmapLabelOptions } from './text/bitmap-label.js';
export { Label, type LabelOptions } from './text/label.js';
export { escapeRichText, type SpanStyle, type TextSpan } from './text/markup.js';
export { RichText, type RichTextOptions } from './text/rich-text.js';
export type { TextNode, TextNodeOptions } from './text/text-node.js';
export type {
  FontWeight,
  TextAlign,
  TextFitting,
  TextOutline,
  TextOverflow,
  TextShadow,
  TextStyle,
  VerticalAlign,
} from './text/text-style.js';
export type { TileCell } from './tiles/grid.js';
export type { MapObject } from './tiles/map-object.js';
export type { ObjectLayer } from './tiles/object-layer.js';
export type { LoadedTileMap, TileKind } from './tiles/tile-catalog.js';
export type { Tile, TileFlips, TileLayer } from './tiles/tile-layer.js';
export { TileMap, type TileMapOptions } from './tiles/tile-map.js';
export type { WindowedNode } from './tiles/windowed-node.js';
export { Camera, type CameraFollowOptions, type CameraOptions } from './view/camera.js';
export { FixedLayer } from './view/fixed-layer.js';
export { ParallaxNode, type ParallaxOptions } from './view/parallax-node.js';
export type { ShakeOptions } from './view/shake.js';
