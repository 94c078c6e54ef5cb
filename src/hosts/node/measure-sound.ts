/** Seconds, from the file's headers. Nothing is decoded. */
export async function measureSound(bytes: Uint8Array): Promise<number | undefined> {
  // Only a game with sounds waits for it.
  const { parseBuffer } = await import('music-metadata');
  return (await parseBuffer(bytes, undefined, { duration: true, skipCovers: true })).format.duration;
}
