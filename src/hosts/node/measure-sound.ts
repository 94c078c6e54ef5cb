/** A sound's length in seconds, from the file's headers. Nothing is decoded. */
export async function measureSound(bytes: Uint8Array): Promise<number | undefined> {
  // Imported here, so that only a game with sounds waits for the library.
  const { parseBuffer } = await import('music-metadata');
  return (await parseBuffer(bytes, undefined, { duration: true, skipCovers: true })).format.duration;
}
