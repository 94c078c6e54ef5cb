/** A WAV file of 16-bit mono, whose sample at each second is `wave(second)`. */
export function wav(seconds, wave = () => 0, rate = 8000) {
  const count = Math.round(seconds * rate);
  const bytes = Buffer.alloc(44 + 2 * count);
  bytes.write('RIFF....WAVEfmt ');
  bytes.write('data', 36);
  const fields = { 4: 36 + 2 * count, 16: 16, 20: 0x10001, 24: rate, 28: 2 * rate, 32: 0x100002, 40: 2 * count };
  for (const [at, value] of Object.entries(fields)) bytes.writeUInt32LE(value, Number(at));
  for (let index = 0; index < count; index++)
    bytes.writeInt16LE(Math.round(32767 * wave(index / rate)), 44 + 2 * index);
  return new Uint8Array(bytes);
}
