import { ar } from './ar.js';
import { en } from './en.js';
import { zh } from './zh.js';

export const WORDS = { en, zh, ar };
/** The first is for a player whose language the game lacks. */
export const LANGUAGES = ['en', 'zh', 'ar'] as const;
