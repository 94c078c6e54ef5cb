/**
 * A director's service by which a host says that nobody can see the game, though the document is not hidden. A
 * wallpaper's host does. It is apart from the device, so that a wallpaper without sound bundles no audio code.
 */
export class HostVisibility {
  hidden = false;
  readonly observers = new Set<() => void>();

  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    for (const observer of this.observers) observer();
  }
}
