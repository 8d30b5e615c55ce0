import { flushSync } from 'svelte';

/** Keys and clicks that came before the code they were meant for. */
interface HeldInput {
  readonly events: readonly (KeyboardEvent | MouseEvent)[];
  stop(): void;
}

declare global {
  interface Window {
    /** Held by the script in app.html, while the board's own code is on its way. */
    earlyInput?: HeldInput;
  }
}

export function replayEarlyInput(): void {
  if (window.earlyInput) replayInput(window.earlyInput);
  delete window.earlyInput;
}

/** Holds what is typed for a dialog whose code is still being fetched. */
export function holdKeys(): HeldInput {
  const events: KeyboardEvent[] = [];
  const hold = (event: KeyboardEvent): void => {
    if (event.metaKey || event.ctrlKey || /^F\d/.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    events.push(event);
  };
  addEventListener('keydown', hold, true);
  return { events, stop: () => removeEventListener('keydown', hold, true) };
}

/** Plays held input, in order, as if its code had been listening. */
export function replayInput(held: HeldInput): void {
  held.stop();
  for (const event of held.events) {
    if (event instanceof KeyboardEvent) press(event);
    else event.target?.dispatchEvent(new MouseEvent(event.type, event));
    flushSync();
  }
}

/** A replayed key has no default action, so the ones that matter are done here. */
function press(original: KeyboardEvent): void {
  const target = document.activeElement ?? document.body;
  if (!target.dispatchEvent(new KeyboardEvent('keydown', original))) return;
  if (original.key === 'Escape') target.closest('dialog')?.dispatchEvent(new Event('cancel'));
  if (target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement) {
    type(target, original.key);
  }
}

function type(field: HTMLTextAreaElement | HTMLInputElement, key: string): void {
  const { selectionStart: start, selectionEnd: end } = field;
  if (start === null || end === null) return;
  if (key === 'Backspace') field.setRangeText('', Math.max(0, start - 1), end, 'end');
  else if ([...key].length === 1) field.setRangeText(key, start, end, 'end');
  else return;
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
}
