import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import type { AppSettings } from './settings';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Text for a link or a cookie, which only this Tack can read or make, and only for one `purpose`. */
export function seal(settings: AppSettings, purpose: string, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFor(settings, purpose), nonce);
  const parts = [nonce, cipher.update(text, 'utf8'), cipher.final(), cipher.getAuthTag()];
  return Buffer.concat(parts).toString('base64url');
}

/** The text that was sealed for this purpose, or null for anything else. */
export function unseal(settings: AppSettings, purpose: string, sealed: string): string | null {
  const bytes = Buffer.from(sealed, 'base64url');
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const options = { authTagLength: TAG_BYTES };
    const decipher = createDecipheriv(CIPHER, keyFor(settings, purpose), nonce, options);
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const text = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    return Buffer.concat([text, decipher.final()]).toString();
  } catch {
    return null;
  }
}

function keyFor({ supabase }: AppSettings, purpose: string): Buffer {
  return createHmac('sha256', supabase.secretKey).update(`seal ${purpose}`).digest();
}
