/** "20,000". It runs as the board starts, where the first use of `Intl` would take a frame. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 card", "20,000 cards" */
export function amount(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}
