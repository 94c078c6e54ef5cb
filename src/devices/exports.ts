// What this folder adds to the `cacao2d` entry point.
export { enableGamepads, type GamepadOptions } from './enable-gamepads.js';
export { type FilesEvent, onFiles, pickFiles } from './files.js';
export { preferredLanguage } from './language.js';
export { safeRect } from './safe-area.js';
export { TextInput, type TextInputMode, type TextInputOptions } from './text-input.js';
export { type TiltSensor, tiltSensor } from './tilt-sensor.js';
