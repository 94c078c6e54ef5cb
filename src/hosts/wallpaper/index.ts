export type { WallpaperBridge } from './android-bridge.js';
export { startWallpaper, type WallpaperOptions } from './start-wallpaper.js';
