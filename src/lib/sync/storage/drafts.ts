// Words that cannot be saved as they stand. They last as long as the outbox, and are wiped with it.

import type { Change, Refusal, TextField } from '$lib/model/change';
import { storageIdOf } from './storage-id';

/** Typing that waits for its editor to open again. */
export interface Draft {
  /** The saved text that the typing started from. */
  readonly base: string;
  readonly text: string;
  /** Whether it was a teammate's words that took it past its limit. */
  readonly isCrowded?: boolean;
}

/** A change with words in it that has no editor to go back to. */
export interface Unsaved {
  readonly change: Change;
  readonly refusal: Refusal;
}

/** A new card has no id yet, and goes by its place instead. */
type Editor = TextField | 'new-item' | 'new-card';
type Owner = { readonly me: { readonly id: string } };

function prefixOf(memberId: string): string {
  return `tack:draft:${storageIdOf(memberId)}:`;
}

function read(key: string): unknown {
  try {
    // The first release kept drafts for one tab only.
    return JSON.parse(localStorage.getItem(key) ?? sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function write(key: string, value: object | null): void {
  try {
    sessionStorage.removeItem(key);
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
  } catch {
    // Where storage is switched off, the words last as long as their editor or their note does.
  }
}

export function readDraft({ me }: Owner, cardId: string, editor: Editor): Draft | null {
  const draft = read(`${prefixOf(me.id)}${cardId}:${editor}`) as Partial<Draft> | null;
  return typeof draft?.base === 'string' && typeof draft.text === 'string'
    ? (draft as Draft)
    : null;
}

export function writeDraft(
  owner: Owner,
  cardId: string,
  editor: Editor,
  draft: Draft | null,
): void {
  write(`${prefixOf(owner.me.id)}${cardId}:${editor}`, draft);
}

export function readUnsaved({ me }: Owner): Unsaved[] {
  const unsaved = read(`${prefixOf(me.id)}unsaved`);
  return Array.isArray(unsaved) ? unsaved : [];
}

export function writeUnsaved({ me }: Owner, unsaved: readonly Unsaved[]): void {
  write(`${prefixOf(me.id)}unsaved`, unsaved.length > 0 ? unsaved : null);
}

function keysOf(memberId: string): string[] {
  try {
    const keys = [...Object.keys(localStorage), ...Object.keys(sessionStorage)];
    return keys.filter((key) => key.startsWith(prefixOf(memberId)));
  } catch {
    return [];
  }
}

export function hasDrafts(memberId: string): boolean {
  return keysOf(memberId).length > 0;
}

export function eraseDrafts(memberId: string): void {
  for (const key of keysOf(memberId)) write(key, null);
}
