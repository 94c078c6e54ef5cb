/** As in package.json. A test compares them. */
export const ENGINE_VERSION = '0.2.0';
