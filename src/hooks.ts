import type { Reroute } from '@sveltejs/kit';
import { browser } from '$app/environment';
import { isBoardPath, SHELL_PATH } from '$lib/offline/paths';

/** A document that was opened from the offline copy shows every week without asking the server. */
export const reroute: Reroute = ({ url }) => {
  const isShell = browser && document.head.children.namedItem('tack-offline') !== null;
  return isShell && isBoardPath(url.pathname) ? SHELL_PATH : undefined;
};
