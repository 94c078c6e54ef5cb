// What this folder adds to the `cacao2d` entry point.
export { Director, type DirectorOptions, type Game } from './director/director.js';
export { awaitOutside, fromOutside } from './director/outside.js';
export { portableRound } from './director/portable-round.js';
export type { Transition } from './director/scene-stack.js';
export type { ResolutionPolicy, Viewport } from './director/viewport.js';
export type { BlendMode } from './draw/blend-mode.js';
export type { Shading } from './draw/draw-records.js';
export type { FlashOptions } from './draw/flash.js';
export type { PictureOptions } from './draw/sprite-frame.js';
export { SpriteFrame, type SpriteFrameOptions } from './draw/sprite-frame.js';
export { Texture, type TextureFilter, type TextureOptions } from './draw/texture.js';
export type { ScenePlacement, TransitionFrame } from './draw/transition-frame.js';
export type {
  GameEvent,
  GameKeyEvent,
  GameMessageEvent,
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
export type { TiltSettings } from './input/tilt-filter.js';
export type { PointerType, TouchesListener, TouchListener, TouchPhase, TouchPoint } from './input/touch-types.js';
export { Action, type RunningAction } from './tree/action.js';
export { addPart, setNaturalSize } from './tree/custom-nodes.js';
export type { NodeClass } from './tree/find-children.js';
export { Layer } from './tree/layer.js';
export { Node2D } from './tree/node.js';
export type { KeyListenOptions, ListenOptions, ListenOptionsFor, NodeEvents } from './tree/node-events.js';
export type { NodeOptions } from './tree/node-options.js';
export type { NodeProperties } from './tree/node-properties.js';
export { Scene } from './tree/scene.js';
export { Signal } from './tree/signal.js';
export type { TimerOptions } from './tree/timer.js';
