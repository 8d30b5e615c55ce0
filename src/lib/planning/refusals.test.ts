import { expect, test } from 'vitest';
import { sampleCard } from '../../../tests/support/sample-card';
import { samplePlanning } from '../../../tests/support/sample-planning';
import { mia } from '../../../tests/support/sample-team';

test("Undo of a teammate's delete brings back changes refused before it and just after", () => {
  const card = sampleCard({ deleted: true, changedBy: mia.id });
  const { board, refusals, toasts } = samplePlanning([card]);
  refusals.report({ kind: 'setLabel', cardId: card.id, label: 'design' }, 'card_missing');
  expect(toasts.shown).toMatchObject([{ text: "Mia deleted 'Ship it'" }]);
  toasts.shown[0]?.action?.run();
  refusals.report({ kind: 'setDone', cardId: card.id, done: true }, 'card_missing');
  expect(board.card(card.id)).toMatchObject({ deleted: false, label: 'design', done: true });
});
