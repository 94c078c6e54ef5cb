/** Where the browser has no full screen, as on an iPhone, or refuses it, the stage fills the window. */
export async function enterFullScreen(stage: HTMLElement): Promise<void> {
  // Space and Enter are for the game now.
  (document.activeElement as HTMLElement | null)?.blur();
  try {
    await stage.requestFullscreen();
  } catch {
    stage.classList.add('filling');
    return;
  }
  const orientation: { angle: number; lock?(to: string): Promise<void> } | undefined = screen.orientation;
  // Only phones allow it.
  if (!stage.matches('.phone, .any-shape')) await orientation?.lock?.('landscape').catch(() => {});
}

export function leaveFullScreen(stage: HTMLElement): void {
  stage.classList.remove('filling');
  // The browser keeps the Escape or back that did it to itself, so the game would play on.
  if (globalThis.director?.ended === false) globalThis.director.input.push({ type: 'blur' });
}
