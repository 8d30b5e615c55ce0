type Level = 'info' | 'warn' | 'error';

let muted = false;

/** For the operator's commands, which say what happened in sentences. */
export function muteLog(): void {
  muted = true;
}

/**
 * Writes one event as one line of JSON. Fields must hold no card text and no token:
 * logs outlive the people allowed to read the board.
 */
export function log(level: Level, event: string, fields: Record<string, unknown> = {}): void {
  if (muted) return;
  const entry = { time: new Date().toISOString(), level, event };
  // Spread twice: these three come first in the line, and no field can replace them.
  const line = JSON.stringify({ ...entry, ...fields, ...entry }, plain);
  (level === 'info' ? process.stdout : process.stderr).write(`${line}\n`);
}

function plain(_key: string, value: unknown): unknown {
  if (value instanceof Error) return value.stack ?? value.message;
  return typeof value === 'bigint' ? value.toString() : value;
}
