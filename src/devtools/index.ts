export { type Inspector, type InspectorOptions, openInspector } from './inspector.js';
