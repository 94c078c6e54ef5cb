export { type AnimateOptions, type AnimationFrameEvent, animate } from './actions/animate.js';
export { ease, repeat, repeatForever, reverse, sequence, spawn, speed } from './actions/composite.js';
export type { Easing } from './actions/easings.js';
export * as easings from './actions/easings.js';
export { type FollowOptions, follow } from './actions/follow.js';
export { call, delay, hide, place, removeSelf, show, toggleVisibility } from './actions/instant.js';
export { blink, fadeIn, fadeOut, fadeTo, type TintChange, tintBy, tintTo } from './actions/looks.js';
export {
  type BezierOptions,
  bezierBy,
  bezierTo,
  type JumpOptions,
  jumpBy,
  jumpTo,
  moveBy,
  moveTo,
  type SplineOptions,
  splineBy,
  splineTo,
} from './actions/movement.js';
export { rotateBy, rotateTo, scaleBy, scaleTo, skewBy, skewTo } from './actions/transforms.js';
export { type NumbersOf, tweenBy, tweenTo } from './actions/tween.js';
export type { AnimationSet } from './assets/animation-set.js';
export { type LoadTextureOptions, loadBytes, loadTexture, releaseAsset } from './assets/load.js';
export { type LoadAnimationsOptions, loadAnimations } from './assets/load-animations.js';
export { type AssetsProgress, type LoadAssetsOptions, loadAssets } from './assets/load-assets.js';
export { loadBitmapFont } from './assets/load-bitmap-font.js';
export { loadJson, loadPlist, loadText } from './assets/load-data.js';
export { type LoadFontOptions, loadFont } from './assets/load-font.js';
export type { LoadOptions, LoadProgress, LoadSignal } from './assets/load-options.js';
export { type LoadParticlesOptions, loadParticles, type ParticleEffect } from './assets/load-particles.js';
export { decodeSound, loadSound, type SamplesOptions, soundFromSamples } from './assets/load-sound.js';
export { type LoadSpriteSheetOptions, loadSpriteSheet } from './assets/load-sprite-sheet.js';
export { loadTileMap } from './assets/load-tile-map.js';
export type { AssetEntry, AssetManifest, LoadedAssets } from './assets/manifest.js';
export { type MountedFiles, mountFiles } from './assets/mount-files.js';
export type { SpriteSheet } from './assets/sprite-sheet.js';
export { audioOf, type GameAudio, type VolumeGroup } from './audio/game-audio.js';
export type { Playback } from './audio/playback.js';
export type { PlayOptions, Sound } from './audio/sound.js';
export { Director, type DirectorOptions, type Game } from './core/director/director.js';
export { awaitOutside, fromOutside } from './core/director/outside.js';
export type { Transition } from './core/director/scene-stack.js';
export type { ResolutionPolicy, Viewport } from './core/director/viewport.js';
export type { BlendMode } from './core/draw/blend-mode.js';
export type { Shading } from './core/draw/draw-records.js';
export { SpriteFrame, type SpriteFrameOptions } from './core/draw/sprite-frame.js';
export { Texture, type TextureFilter, type TextureOptions } from './core/draw/texture.js';
export type {
  GameEvent,
  GameKeyEvent,
  GameTextEvent,
  GameWheelEvent,
  InputEvents,
  SlideEvent,
  TapEvent,
  Tilt,
  TiltEvent,
  TiltStatus,
  TiltStatusEvent,
  UserPropertyEvent,
  UserPropertyValue,
} from './core/input/events.js';
export type { GameInput, TouchInput, WidgetRequest } from './core/input/game-input.js';
export type { GamepadButtonEvent, GamepadConnectionEvent, Gamepads, Pad, PadButton } from './core/input/gamepads.js';
export { type Drag, onDrag } from './core/input/gestures/drag.js';
export type { GestureListener, GestureOptions } from './core/input/gestures/gesture.js';
export { type HoverListener, onHover } from './core/input/gestures/hover.js';
export { type LongPressOptions, onLongPress } from './core/input/gestures/long-press.js';
export { onPinch, type Pinch } from './core/input/gestures/pinch.js';
export { onSwipe, type Swipe, type SwipeOptions } from './core/input/gestures/swipe.js';
export type { Input } from './core/input/input.js';
export type { Slide, SlideOffsets } from './core/input/slide.js';
export type { PointerType, TouchesListener, TouchListener, TouchPhase, TouchPoint } from './core/input/touch-types.js';
export { Action, type RunningAction } from './core/tree/action.js';
export { Layer } from './core/tree/layer.js';
export { Node2D } from './core/tree/node.js';
export type { KeyListenOptions, ListenOptions, ListenOptionsFor, NodeEvents } from './core/tree/node-events.js';
export type { NodeOptions } from './core/tree/node-options.js';
export { Scene } from './core/tree/scene.js';
export type { TimerOptions } from './core/tree/timer.js';
export { enableGamepads, type GamepadOptions } from './devices/enable-gamepads.js';
export { type FilesEvent, onFiles, pickFiles } from './devices/files.js';
export { safeRect } from './devices/safe-area.js';
export { TextInput, type TextInputMode, type TextInputOptions } from './devices/text-input.js';
export { type TiltSensor, tiltSensor } from './devices/tilt-sensor.js';
export type { BitmapFontData, GlyphData } from './formats/fonts/font-data.js';
export { parseBitmapFont } from './formats/fonts/parse-bitmap-font.js';
export { FormatError, type FormatErrorPlace } from './formats/format-error.js';
export { type ParticlesData, parseParticles } from './formats/particles/parse-particles.js';
export type { ParticleSettings } from './formats/particles/particle-settings.js';
export { parsePlist } from './formats/plist/parse-plist.js';
export type { PlistDictionary, PlistValue } from './formats/plist/plist-value.js';
export type { SettingValue } from './formats/settings/settings-file.js';
export {
  type AnimationData,
  type AnimationFrameData,
  type AnimationsData,
  parseAnimations,
} from './formats/sheets/parse-animations.js';
export { parseSpriteSheet } from './formats/sheets/parse-sprite-sheet.js';
export type { FrameData, FramePolygon, SpriteSheetData } from './formats/sheets/sheet-data.js';
export type { FileData, NamedBytes } from './formats/text.js';
export type {
  GroupLayerData,
  ImageLayerData,
  MapImage,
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
} from './formats/tiled/map-data.js';
export { parseTileMap } from './formats/tiled/parse-tile-map.js';
export type { Insets, Point, Rect, Size } from './math/geometry.js';
export * as portableMath from './math/portable-math.js';
export { ClippingNode, type ClippingNodeOptions } from './nodes/effects/clipping-node.js';
export { RenderTexture, type RenderTextureOptions } from './nodes/effects/render-texture.js';
export { Shader, type ShaderOptions, type Uniforms } from './nodes/effects/shader.js';
export { ShaderNode, type ShaderNodeOptions } from './nodes/effects/shader-node.js';
export {
  type ParticlePositionType,
  ParticleSystem,
  type ParticleSystemOptions,
} from './nodes/particles/particle-system.js';
export * as particlePresets from './nodes/particles/presets.js';
export { type ArcStyle, DrawNode, type DrawNodeOptions, type RectStyle } from './nodes/shapes/draw-node.js';
export { LayerColor, type LayerColorOptions } from './nodes/shapes/layer-color.js';
export { LayerGradient, type LayerGradientOptions } from './nodes/shapes/layer-gradient.js';
export type { LineStyle, ShapeStyle } from './nodes/shapes/shape-style.js';
export { Mesh, type MeshGeometry, type MeshOptions } from './nodes/sprites/mesh.js';
export { NineSlice, type NineSliceOptions } from './nodes/sprites/nine-slice.js';
export {
  ProgressBar,
  type ProgressBarOptions,
  type ProgressDirection,
  RadialProgress,
  type RadialProgressOptions,
} from './nodes/sprites/progress.js';
export { Sprite, type SpriteOptions } from './nodes/sprites/sprite.js';
export {
  type FrameNotification,
  SpriteAnimation,
  type SpriteAnimationOptions,
} from './nodes/sprites/sprite-animation.js';
export { type PixelsOptions, textureFromPixels } from './nodes/sprites/texture-from-pixels.js';
export { VertexSprite, type VertexSpriteOptions, type Vertices } from './nodes/sprites/vertex-sprite.js';
export type { BitmapFont } from './nodes/text/bitmap-font.js';
export { BitmapLabel, type BitmapLabelOptions } from './nodes/text/bitmap-label.js';
export { Label, type LabelOptions } from './nodes/text/label.js';
export type {
  FontWeight,
  TextAlign,
  TextOutline,
  TextShadow,
  TextStyle,
  VerticalAlign,
} from './nodes/text/text-style.js';
export type { TileCell } from './nodes/tiles/grid.js';
export type { MapObject } from './nodes/tiles/map-object.js';
export type { ObjectLayer } from './nodes/tiles/object-layer.js';
export type { LoadedTileMap, TileKind } from './nodes/tiles/tile-catalog.js';
export type { Tile, TileFlips, TileLayer } from './nodes/tiles/tile-layer.js';
export { TileMap, type TileMapOptions } from './nodes/tiles/tile-map.js';
export { Camera, type CameraFollowOptions, type CameraOptions } from './nodes/view/camera.js';
export { FixedLayer } from './nodes/view/fixed-layer.js';
export { ParallaxNode, type ParallaxOptions } from './nodes/view/parallax-node.js';
export type { ShakeOptions } from './nodes/view/shake.js';
export type { UniformValue } from './render/shading/uniforms.js';
export { openSettings, type Settings, type SettingsOptions } from './storage/settings.js';
export type { SettingsProblem } from './storage/settings-store.js';
export type { FadeOptions, ScreenSide, SideOptions, TransitionOptions } from './transitions/transitions.js';
export * as transitions from './transitions/transitions.js';
export { Button, type ButtonEvents, type ButtonOptions } from './ui/button.js';
export { Column, type LayoutAlign, type LayoutJustify, type LayoutOptions, Row } from './ui/layout.js';
export { LoadingScene, type LoadingSceneOptions } from './ui/loading-scene.js';
export { Menu, type MenuOptions } from './ui/menu.js';
export { makeModal } from './ui/modal.js';
export { type PinOptions, pin } from './ui/pin.js';
export { type ScrollDirection, ScrollView, type ScrollViewEvents, type ScrollViewOptions } from './ui/scroll-view.js';
export { Slider, type SliderEvents, type SliderOptions } from './ui/slider.js';
export { TextField, type TextFieldEvents, type TextFieldOptions } from './ui/text-field.js';
export type { WidgetTheme } from './ui/theme.js';
export { Toggle, type ToggleEvents, type ToggleOptions } from './ui/toggle.js';
export type { Widget, WidgetEvents, WidgetOptions } from './ui/widget.js';
