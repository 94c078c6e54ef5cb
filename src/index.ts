export { Action } from './actions/action.js';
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
export type { RunningAction } from './actions/running-action.js';
export { rotateBy, rotateTo, scaleBy, scaleTo, skewBy, skewTo } from './actions/transforms.js';
export { type NumbersOf, tweenBy, tweenTo } from './actions/tween.js';
export type { AnimationSet } from './assets/animation-set.js';
export { type LoadTextureOptions, loadBytes, loadTexture, releaseAsset } from './assets/load.js';
export { type LoadAnimationsOptions, loadAnimations } from './assets/load-animations.js';
export { loadBitmapFont } from './assets/load-bitmap-font.js';
export { loadJson, loadPlist, loadText } from './assets/load-data.js';
export type { LoadOptions, LoadProgress, LoadSignal } from './assets/load-options.js';
export { type LoadParticlesOptions, loadParticles, type ParticleEffect } from './assets/load-particles.js';
export { type LoadSpriteSheetOptions, loadSpriteSheet } from './assets/load-sprite-sheet.js';
export { loadTileMap } from './assets/load-tile-map.js';
export { type MountedFiles, mountFiles } from './assets/mount-files.js';
export type { SpriteSheet } from './assets/sprite-sheet.js';
export { audioOf, type GameAudio, type VolumeGroup } from './audio/game-audio.js';
export { decodeSound, loadSound, type SamplesOptions, soundFromSamples } from './audio/load-sound.js';
export type { Playback } from './audio/playback.js';
export type { PlayOptions, Sound } from './audio/sound.js';
export { Director, type DirectorOptions, type Game } from './director/director.js';
export { awaitOutside, fromOutside } from './director/outside.js';
export type { Transition } from './director/scene-stack.js';
export { BitmapLabel, type BitmapLabelOptions } from './display/bitmap-label.js';
export type { BlendMode } from './display/blend-mode.js';
export { Camera, type CameraFollowOptions, type CameraOptions } from './display/camera.js';
export { type ArcStyle, DrawNode, type DrawNodeOptions, type RectStyle } from './display/draw-node.js';
export { FixedLayer } from './display/fixed-layer.js';
export { Label, type LabelOptions } from './display/label.js';
export { LayerColor, type LayerColorOptions } from './display/layer-color.js';
export { LayerGradient, type LayerGradientOptions } from './display/layer-gradient.js';
export { Mesh, type MeshGeometry, type MeshOptions } from './display/mesh.js';
export { NineSlice, type NineSliceOptions } from './display/nine-slice.js';
export { ParallaxNode, type ParallaxOptions } from './display/parallax-node.js';
export {
  type ParticlePositionType,
  ParticleSystem,
  type ParticleSystemOptions,
} from './display/particles/particle-system.js';
export * as particlePresets from './display/particles/presets.js';
export {
  ProgressBar,
  type ProgressBarOptions,
  type ProgressDirection,
  RadialProgress,
  type RadialProgressOptions,
} from './display/progress.js';
export type { ShakeOptions } from './display/shake.js';
export type { LineStyle, ShapeStyle } from './display/shapes/shape-style.js';
export { Sprite, type SpriteOptions } from './display/sprite.js';
export { type FrameNotification, SpriteAnimation, type SpriteAnimationOptions } from './display/sprite-animation.js';
export { SpriteFrame, type SpriteFrameOptions } from './display/sprite-frame.js';
export type { BitmapFont } from './display/text/bitmap-font.js';
export type {
  FontWeight,
  TextAlign,
  TextOutline,
  TextShadow,
  TextStyle,
  VerticalAlign,
} from './display/text/text-style.js';
export { type PixelsOptions, textureFromPixels } from './display/texture-from-pixels.js';
export type { TileCell } from './display/tiles/grid.js';
export type { MapObject } from './display/tiles/map-object.js';
export type { ObjectLayer } from './display/tiles/object-layer.js';
export type { LoadedTileMap, TileKind } from './display/tiles/tile-catalog.js';
export type { Tile, TileFlips, TileLayer } from './display/tiles/tile-layer.js';
export { TileMap, type TileMapOptions } from './display/tiles/tile-map.js';
export { VertexSprite, type VertexSpriteOptions, type Vertices } from './display/vertex-sprite.js';
export { ClippingNode, type ClippingNodeOptions } from './effects/clipping-node.js';
export { RenderTexture, type RenderTextureOptions } from './effects/render-texture.js';
export { Shader, type ShaderOptions, type Uniforms } from './effects/shader.js';
export { ShaderNode, type ShaderNodeOptions } from './effects/shader-node.js';
export type { UniformValue } from './effects/uniforms.js';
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
} from './input/events.js';
export type { GameInput, TouchInput, WidgetRequest } from './input/game-input.js';
export type { GamepadButtonEvent, GamepadConnectionEvent, Gamepads, Pad, PadButton } from './input/gamepads.js';
export { type Drag, onDrag } from './input/gestures/drag.js';
export type { GestureListener, GestureOptions } from './input/gestures/gesture.js';
export { type HoverListener, onHover } from './input/gestures/hover.js';
export { type LongPressOptions, onLongPress } from './input/gestures/long-press.js';
export { onPinch, type Pinch } from './input/gestures/pinch.js';
export { onSwipe, type Swipe, type SwipeOptions } from './input/gestures/swipe.js';
export type { Input } from './input/input.js';
export type { Slide, SlideOffsets } from './input/slide.js';
export type { PointerType, TouchesListener, TouchListener, TouchPhase, TouchPoint } from './input/touch-types.js';
export { type AssetsProgress, type LoadAssetsOptions, loadAssets } from './loading/load-assets.js';
export { LoadingScene, type LoadingSceneOptions } from './loading/loading-scene.js';
export type { AssetEntry, AssetManifest, LoadedAssets } from './loading/manifest.js';
export type { Insets, Point, Rect, Size } from './math/geometry.js';
export * as portableMath from './math/portable-math.js';
export { enableGamepads, type GamepadOptions } from './page/enable-gamepads.js';
export { type FilesEvent, onFiles, pickFiles } from './page/files.js';
export { type LoadFontOptions, loadFont } from './page/load-font.js';
export { safeRect } from './page/safe-area.js';
export { TextInput, type TextInputMode, type TextInputOptions } from './page/text-input.js';
export { type TiltSensor, tiltSensor } from './page/tilt-sensor.js';
export type { Shading } from './scene/draw/draw-records.js';
export { Texture, type TextureFilter, type TextureOptions } from './scene/draw/texture.js';
export { Layer } from './scene/layer.js';
export { Node2D } from './scene/node.js';
export type { KeyListenOptions, ListenOptions, ListenOptionsFor, NodeEvents } from './scene/node-events.js';
export type { NodeOptions } from './scene/node-options.js';
export { Scene } from './scene/scene.js';
export type { TimerOptions } from './scene/timer.js';
export type { ResolutionPolicy, Viewport } from './scene/viewport.js';
export { openSettings, type Settings, type SettingsOptions } from './settings/settings.js';
export type { SettingsProblem } from './settings/settings-shelf.js';
export type { FadeOptions, ScreenSide, SideOptions, TransitionOptions } from './transitions/transitions.js';
export * as transitions from './transitions/transitions.js';
export { Button, type ButtonEvents, type ButtonOptions } from './ui/button.js';
export { Column, type LayoutAlign, type LayoutJustify, type LayoutOptions, Row } from './ui/layout.js';
export { Menu, type MenuOptions } from './ui/menu.js';
export { makeModal } from './ui/modal.js';
export { type PinOptions, pin } from './ui/pin.js';
export { type ScrollDirection, ScrollView, type ScrollViewEvents, type ScrollViewOptions } from './ui/scroll-view.js';
export { Slider, type SliderEvents, type SliderOptions } from './ui/slider.js';
export { TextField, type TextFieldEvents, type TextFieldOptions } from './ui/text-field.js';
export type { WidgetTheme } from './ui/theme.js';
export { Toggle, type ToggleEvents, type ToggleOptions } from './ui/toggle.js';
export type { Widget, WidgetEvents, WidgetOptions } from './ui/widget.js';
