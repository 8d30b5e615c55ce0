const PAUSE_MS = 1_000;

/** The rest of a word whose field has gone must not run as shortcuts. */
export function ignoreTypingUntilPause(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const stop = (): void => listening.abort();
  let pause = setTimeout(stop, PAUSE_MS);
  const ignore = (event: KeyboardEvent): void => {
    if (event.metaKey || event.ctrlKey || !/^(.|Enter|Backspace)$/u.test(event.key)) return;
    event.preventDefault();
    clearTimeout(pause);
    pause = setTimeout(stop, PAUSE_MS);
  };
  addEventListener('keydown', ignore, options);
  addEventListener('pointerdown', stop, options);
}
