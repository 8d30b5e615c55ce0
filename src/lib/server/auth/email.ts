import { checkEmail, tidyEmail } from '../email-address';
import { Refused } from './form';
import { textOf } from '../forms';

export function requireEmail(form: FormData): string {
  const email = tidyEmail(textOf(form, 'email'));
  const fault = checkEmail(email);
  if (fault) throw new Refused(400, fault, 'email');
  return email;
}
