/** The page that shows the board from the offline copy. */
export const SHELL_PATH = '/offline';

export function isBoardPath(path: string): boolean {
  return /^\/(week\/\d{4}-\d\d-\d\d)?$/.test(path);
}
