/** Text without case or accents, for comparing: "Tomás" and "TOMAS" fold alike. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}
