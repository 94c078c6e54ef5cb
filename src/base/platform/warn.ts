/** Tells the game's developer of a problem that does not stop the game. */
export function warn(message: string): void {
  console.warn(message);
}
