import { z } from 'zod';
import { cleanLine } from '$lib/model/text';

const MAX_LENGTH = 254;

export const EMAIL_MISSING = 'Enter an email address.';
export const EMAIL_MALFORMED = 'That does not look like an email address.';

/** The one spelling of an address that Tack stores, throttles and mails. */
export function tidyEmail(typed: string): string {
  return cleanLine(typed).toLowerCase();
}

/** What is wrong with a tidied address, in words for whoever typed it. */
export function checkEmail(email: string): string | null {
  if (!email) return EMAIL_MISSING;
  // Browsers and Auth share this pattern. It lets through stray dots and a host with no domain.
  const wellFormed =
    email.length <= MAX_LENGTH &&
    z.regexes.html5Email.test(email) &&
    /@.+\./.test(email) &&
    !/^\.|\.\.|\.@/.test(email);
  return wellFormed ? null : EMAIL_MALFORMED;
}
