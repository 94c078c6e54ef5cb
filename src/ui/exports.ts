// What this folder adds to the `cacao2d` entry point.
export { Button, type ButtonEvents, type ButtonOptions } from './button.js';
export { addWidgetEvents, defineWidget, refreshWidget, widgetBody } from './custom-widgets.js';
export type { Layout } from './layout.js';
export { Column, type LayoutAlign, type LayoutJustify, type LayoutOptions, Row } from './layout.js';
export { LoadingScene, type LoadingSceneOptions } from './loading-scene.js';
export { Menu, type MenuOptions } from './menu.js';
export { makeModal } from './modal.js';
export { type PinOptions, pin } from './pin.js';
export { onPress, type PressListener } from './press.js';
export { type ScrollDirection, ScrollView, type ScrollViewEvents, type ScrollViewOptions } from './scroll-view.js';
export { Slider, type SliderEvents, type SliderOptions } from './slider.js';
export {
  selectionOf,
  selectText,
  TextField,
  type TextFieldEvents,
  type TextFieldOptions,
  type TextSelection,
} from './text-field.js';
export type { WidgetTheme } from './theme.js';
export { Toggle, type ToggleEvents, type ToggleOptions } from './toggle.js';
export { Widget, type WidgetEvents, type WidgetOptions } from './widget.js';
export type { WidgetCommand, WidgetDescription, WidgetHooks } from './widget-hooks.js';
