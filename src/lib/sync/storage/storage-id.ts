// Unsent changes and drafts are stored under a member's id. A restore can give an account another
// member id, and a move to a new project can give a member another account. So the browser notes,
// for both ids, the one that it first stored under.

const PREFIX = 'tack:stored-as:';

/** The id under which this browser keeps a member's or an account's unsent work. */
export function storageIdOf(id: string): string {
  try {
    return localStorage.getItem(PREFIX + id) ?? id;
  } catch {
    return id;
  }
}

/** Call it before anything is stored or read for this member. */
export function noteAccount(userId: string, memberId: string): void {
  try {
    const stored = localStorage.getItem(PREFIX + userId) ?? storageIdOf(memberId);
    for (const id of [userId, memberId]) localStorage.setItem(PREFIX + id, stored);
  } catch {
    // Without the note, the member's id serves.
  }
}
