import { isInside } from './elements';

/** With less left than this, the page is marked `data-cramped`. */
const CRAMPED_PX = 240;

/**
 * Safari lays its keyboard over the page. While it does, `--visible-height` and `--visible-top`
 * say what is left, for whatever fills the screen, and the field being typed in is kept there.
 */
export function followVisibleArea(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const root = document.documentElement;

  function measure({ height, offsetTop, scale }: VisualViewport): void {
    // Zooming in also leaves less in sight, and must not change the layout.
    const isCovered = scale <= 1.01 && innerHeight - height > 1;
    root.style.setProperty('--visible-height', isCovered ? `${height}px` : null);
    root.style.setProperty('--visible-top', isCovered ? `${offsetTop}px` : null);
    root.toggleAttribute('data-cramped', isCovered && height < CRAMPED_PX);
  }

  viewport.addEventListener('scroll', () => measure(viewport));
  viewport.addEventListener('resize', () => {
    measure(viewport);
    if (viewport.scale <= 1.01) revealField();
  });
  // A field grows with its text only after the browser has scrolled to the caret.
  addEventListener('input', () => requestAnimationFrame(revealField));
}

function revealField(): void {
  const field = document.activeElement;
  if (!field || !isInside(field, 'textarea, input')) return;
  const isTall = field.clientHeight > (visualViewport?.height ?? innerHeight) / 2;
  // Only part of a long text fits. The browser follows a caret in the middle of one.
  const isAtEnd =
    field instanceof HTMLTextAreaElement && field.selectionStart === field.value.length;
  if (!isTall) field.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  else if (isAtEnd) field.scrollIntoView({ block: 'end', inline: 'nearest' });
}
