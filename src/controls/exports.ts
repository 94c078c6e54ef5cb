// What this folder adds to the `cacao2d` entry point.
export { bindingName } from './binding-names.js';
export { type BindingDevice, bindingDevice } from './bindings.js';
export type { ControlDevice, Controls, ControlsOptions, RebindOptions, RebindResult } from './controls.js';
export { createControls } from './create-controls.js';
export type { ButtonNames, ControlScheme, DirectionBindings, DirectionNames } from './scheme.js';
export { VirtualButton, type VirtualButtonEvents, type VirtualButtonOptions } from './virtual-button.js';
export { VirtualJoystick, type VirtualJoystickEvents, type VirtualJoystickOptions } from './virtual-joystick.js';
