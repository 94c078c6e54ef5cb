import type { SoundData } from '../sound.js';

/** Patterns of a file's first bytes, read as Latin-1. Safari plays a blob only if its type is right. */
const MEDIA_TYPES = [
  [/^RIFF/, 'audio/wav'],
  [/^OggS/, 'audio/ogg'],
  [/^fLaC/, 'audio/flac'],
  [/^.{4}ftyp/s, 'audio/mp4'],
  [/^.E\xdf\xa3/, 'audio/webm'],
  [/^\xff[\xf0\xf1\xf8\xf9]/, 'audio/aac'],
] as const;

/** A sound's file as it was downloaded. A media element decodes it bit by bit while it plays. */
export class StreamedData implements SoundData {
  constructor(
    readonly file: Blob,
    readonly duration: number,
  ) {}
}

/** Has the browser read the file's headers. Rejects if it cannot play the file. */
export async function openStreamedData(bytes: Uint8Array): Promise<SoundData> {
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  const type = MEDIA_TYPES.find(([pattern]) => pattern.test(head))?.[1] ?? 'audio/mpeg';
  const file = new Blob([new Uint8Array(bytes)], { type });
  const element = new Audio();
  try {
    await new Promise((resolve, reject) => {
      element.onloadedmetadata = resolve;
      element.onerror = () => reject(new Error(element.error?.message));
      element.preload = 'metadata';
      element.src = URL.createObjectURL(file);
    });
    return new StreamedData(file, element.duration);
  } finally {
    URL.revokeObjectURL(element.src);
    element.removeAttribute('src');
    element.load();
  }
}
