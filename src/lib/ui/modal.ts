import { nextPaint } from './motion';

/**
 * Shows a dialog now and makes it modal once it has been painted, or at the first key or press if
 * that comes sooner. Making the page inert restyles all of it, which would hold up that first frame.
 * Returns the way to give up.
 */
export function showModalSoon(dialog: HTMLDialogElement): () => void {
  const waiting = new AbortController();

  function makeModal(): void {
    if (waiting.signal.aborted) return;
    waiting.abort();
    const focused = document.activeElement;
    // Unlike `close()`, this neither fires an event nor gives the focus back.
    dialog.open = false;
    dialog.showModal();
    if (focused instanceof HTMLElement && dialog.contains(focused)) focused.focus();
  }

  dialog.show();
  void nextPaint().then(makeModal);
  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(type, makeModal, { capture: true, signal: waiting.signal });
  }
  return () => waiting.abort();
}
