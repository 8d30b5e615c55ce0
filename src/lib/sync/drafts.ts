import type { Refusal, TextField } from '$lib/model/change';
import type { SyncedBoard } from '$lib/sync/synced-board.svelte';

/** Typing that cannot be saved as it stands. It waits in this tab for its editor to open again. */
interface Draft {
  /** The saved text that the typing started from. */
  readonly base: string;
  readonly text: string;
}

/** A new card has no id yet, and goes by its day instead. */
type Place = TextField | 'new-item' | 'new-card';

function keyOf(board: SyncedBoard, cardId: string, place: Place): string {
  return `tack:draft:${board.me.id}:${cardId}:${place}`;
}

export function readDraft(board: SyncedBoard, cardId: string, place: Place): Draft | null {
  try {
    const { base, text } = JSON.parse(sessionStorage.getItem(keyOf(board, cardId, place)) ?? '{}');
    return typeof base === 'string' && typeof text === 'string' ? { base, text } : null;
  } catch {
    return null;
  }
}

export function writeDraft(
  board: SyncedBoard,
  cardId: string,
  place: Place,
  draft: Draft | null,
): void {
  try {
    if (draft) sessionStorage.setItem(keyOf(board, cardId, place), JSON.stringify(draft));
    else sessionStorage.removeItem(keyOf(board, cardId, place));
  } catch {
    // Where storage is switched off, a draft lasts as long as its editor does.
  }
}

export function isTooLong(refusal: Refusal | null): boolean {
  return refusal?.endsWith('_too_long') ?? false;
}
