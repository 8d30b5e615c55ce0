import { LIMITS } from '$lib/model/limits';
import { cleanLine, countChars } from '$lib/model/text';
import { checkEmail, tidyEmail } from './email-address';
import { Refused } from './refused';

/** A field's text. One that is missing, or is a file, counts as empty. */
export function textOf(form: FormData, field: string): string {
  const value = form.get(field);
  return typeof value === 'string' ? value : '';
}

export function emailIn(form: FormData): string {
  const email = tidyEmail(textOf(form, 'email'));
  const fault = checkEmail(email);
  if (fault) throw new Refused(400, fault, 'email');
  return email;
}

export function nameIn(form: FormData, whose = 'your'): string {
  const name = cleanLine(textOf(form, 'name'));
  if (!name) throw new Refused(400, `Enter ${whose} name.`, 'name');
  if (countChars(name) <= LIMITS.nameChars) return name;
  throw new Refused(400, `A name can have up to ${LIMITS.nameChars} characters.`, 'name');
}
