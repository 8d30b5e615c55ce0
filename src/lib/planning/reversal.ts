import type { Card } from '$lib/model/card';
import type { CardChange, Expectation, TextField } from '$lib/model/change';

/**
 * The changes that turn a card from one state into another. Each expects what it replaces to be
 * as `from` has it, so that it is refused rather than undo a teammate's later work.
 */
export function changesBetween(from: Card, to: Card): CardChange[] {
  const cardId = from.id;
  if (from.deleted !== to.deleted) {
    return to.deleted
      ? [{ kind: 'deleteCard', cardId, expect: everythingIn(from) }]
      : [{ kind: 'restoreCard', cardId, expect: { deleted: true } }];
  }

  const changes: CardChange[] = [];
  const { day, position, label, assigneeId, done } = from;
  if (day !== to.day || position !== to.position) {
    const place = { day: to.day, position: to.position };
    changes.push({ kind: 'moveCard', cardId, ...place, expect: { day, position } });
  }
  if (label !== to.label) {
    changes.push({ kind: 'setLabel', cardId, label: to.label, expect: { label } });
  }
  if (assigneeId !== to.assigneeId) {
    changes.push({
      kind: 'setAssignee',
      cardId,
      assigneeId: to.assigneeId,
      expect: { assigneeId },
    });
  }
  if (done !== to.done) changes.push({ kind: 'setDone', cardId, done: to.done, expect: { done } });
  for (const field of ['title', 'description'] as const) {
    if (from[field] === to[field]) continue;
    const expect = { [field]: from[field], deleted: false };
    changes.push({ ...edit(cardId, field, from[field], to[field]), expect });
  }

  const [first, ...rest] = checklistChanges(from, to);
  if (first) changes.push({ ...first, expect: { checklist: from.checklist } }, ...rest);
  return changes;
}

function everythingIn(card: Card): Expectation {
  const { day, title, description, label, assigneeId, checklist, done, deleted } = card;
  return { day, title, description, label, assigneeId, checklist, done, deleted };
}

function edit(cardId: string, field: TextField, base: string, text: string): CardChange {
  return { kind: 'editText', cardId, field, base, text };
}

function checklistChanges(from: Card, to: Card): CardChange[] {
  const cardId = from.id;
  const changes: CardChange[] = from.checklist
    .filter((item) => !to.checklist.some(({ id }) => id === item.id))
    .map((item) => ({ kind: 'removeItem', cardId, itemId: item.id }));
  to.checklist.forEach((item, index) => {
    const old = from.checklist.find(({ id }) => id === item.id);
    if (!old) return void changes.push({ kind: 'addItem', cardId, item, index });
    if (old.done !== item.done) {
      changes.push({ kind: 'tickItem', cardId, itemId: item.id, done: item.done });
    }
    if (old.text !== item.text) changes.push(edit(cardId, `item:${item.id}`, old.text, item.text));
  });
  return changes;
}
