/** Of the cards that one transaction writes, this many arrive as events. The rest are pulled. */
export const HEARD_WRITES = 3;

export const CARD_CHANGES = {
  event: '*',
  schema: 'public',
  table: 'cards',
  filter: `nth_write=lte.${HEARD_WRITES}`,
} as const;

export const MEMBER_CHANGES = { event: '*', schema: 'public', table: 'members' } as const;
