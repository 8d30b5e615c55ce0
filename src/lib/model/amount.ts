const numbers = new Intl.NumberFormat('en');

/** "20,000". */
export function figure(count: number): string {
  return numbers.format(count);
}

/** "1 card", "20,000 cards" */
export function amount(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}
