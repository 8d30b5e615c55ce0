import { createTransport, type Transporter } from 'nodemailer';
import { cleanLine } from '$lib/model/text';
import { log } from '../log';
import type { AppSettings } from '../settings';
import { asHtml, asText } from './layout';
import type { Message } from './messages';

/** An inviter waits for the outcome, and nodemailer's own limits run to minutes. */
const TIMEOUTS_MS = { connectionTimeout: 8000, greetingTimeout: 8000, socketTimeout: 15_000 };

export function mailTransport(settings: AppSettings): Transporter {
  // Beside a `url`, nodemailer ignores every other option, so they go into its query.
  const url = new URL(settings.smtpUrl);
  for (const [name, ms] of Object.entries(TIMEOUTS_MS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(ms));
  }
  return createTransport(url.href);
}

/** Hands a message to the mail server, and says whether it took it. Date and Message-ID are added. */
export async function sendMail(
  settings: AppSettings,
  to: string,
  message: Message,
): Promise<boolean> {
  const transport = mailTransport(settings);
  try {
    await transport.sendMail({
      from: settings.mailFrom,
      // As an object, an address is never parsed into several.
      to: { name: '', address: to },
      subject: cleanLine(message.subject),
      text: asText(message),
      html: asHtml(message),
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
    log('info', 'mail_sent');
    return true;
  } catch (fault) {
    // Codes only: a mail server's own words may quote the address or the message.
    const { code, command, responseCode } = fault as Record<string, unknown>;
    log('error', 'mail_failed', { code, command, responseCode });
    return false;
  } finally {
    transport.close();
  }
}
