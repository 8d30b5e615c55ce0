// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
// Text that already starts with apostrophes and a sign gets one more, so that it comes back whole.
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
