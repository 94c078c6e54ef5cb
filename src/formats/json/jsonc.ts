// The build puts the library's code in this module's place: see `scripts/embed-jsonc.js`.
export { type JSONVisitor, visit } from 'jsonc-parser';
