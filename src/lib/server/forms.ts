import { LIMITS } from '$lib/model/limits';
import { countChars } from '$lib/model/text';

/** A field's text. One that is missing, or is a file, counts as empty. */
export function textOf(form: FormData, field: string): string {
  const value = form.get(field);
  return typeof value === 'string' ? value : '';
}

/** Why a name, once cleaned, cannot be taken, if it cannot. */
export function nameRefusal(name: string, whose = 'your'): string | undefined {
  if (!name) return `Enter ${whose} name.`;
  if (countChars(name) <= LIMITS.nameChars) return undefined;
  return `A name can have up to ${LIMITS.nameChars} characters.`;
}
