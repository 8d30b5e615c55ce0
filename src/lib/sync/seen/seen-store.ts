import type { SeenState } from './seen-marks';

export const SEEN_KEY = 'tack-seen-1';

/** Keeps what a member has seen through a reload with no network. */
export interface SeenStore {
  read(): SeenState | undefined;
  write(state: SeenState): void;
}

/** Where storage is blocked or full, marks that are not yet sent last as long as their tab. */
export function openSeenStore(memberId: string): SeenStore {
  let hasWritten = false;
  return {
    read() {
      try {
        const kept = JSON.parse(localStorage.getItem(SEEN_KEY) ?? '{}') as object;
        return (kept as Record<string, SeenState | undefined>)[memberId];
      } catch {
        return undefined;
      }
    },
    write(state) {
      try {
        // Signing out erased it, and a tab on its way out must not put it back.
        if (hasWritten && localStorage.getItem(SEEN_KEY) === null) return;
        localStorage.setItem(SEEN_KEY, JSON.stringify({ [memberId]: state }));
        hasWritten = true;
      } catch {
        // The tab goes on from memory.
      }
    },
  };
}
