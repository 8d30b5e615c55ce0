import { v4 } from 'uuid';

export function newId(): string {
  return v4();
}

/** Wider than `uuid`'s `validate`, since Postgres takes an id of any version or variant. */
export function isId(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text);
}
