import { simpleParser, type ParsedMail } from 'mailparser';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import type { AppSettings } from '../settings';
import { invitationMessage } from './messages';
import { sendMail } from './send';

const link = 'https://tack.example/link?token=abc&type=invitation';
const received: { mail: ParsedMail; recipients: string[] }[] = [];
const server = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onRcptTo: ({ address }, _, done) =>
    done(address.startsWith('full') ? new Error(`${address} is full`) : null),
  onData: async (stream, { envelope }, done) => {
    received.push({
      mail: await simpleParser(stream),
      recipients: envelope.rcptTo.map(({ address }) => address),
    });
    done();
  },
});
let settings: AppSettings;

function lastReceived(): (typeof received)[number] {
  return received.pop() ?? expect.fail('No mail arrived.');
}

beforeAll(async () => {
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.server.address() as AddressInfo;
  settings = {
    smtpUrl: `smtp://127.0.0.1:${port}`,
    mailFrom: 'Tack <tack@tack.example>',
  } as AppSettings;
});
afterAll(() => new Promise<void>((closed) => server.close(closed)));

test('a mail has text and HTML, the link in both, and the headers that spam filters look for', async () => {
  const message = invitationMessage({ team: 'Café 会議', inviter: 'Hana Sato', link });
  expect(await sendMail(settings, 'noor@example.com', message)).toBe(true);

  const { mail } = lastReceived();
  expect(mail.subject).toBe("Join Café 会議's board on Tack");
  expect(mail.from?.value).toEqual([{ name: 'Tack', address: 'tack@tack.example' }]);
  expect(mail.messageId).toMatch(/^<.+@tack\.example>$/);
  expect(mail.headers.has('date')).toBe(true);
  expect(mail.text).toContain('Hana Sato invited you');
  expect(mail.text?.split('\n')).toContain(link);
  expect(mail.html).toContain(`href="${link.replace('&', '&amp;')}"`);
});

test("people's text stays text, in headers and in HTML", async () => {
  const team = 'X\r\nBcc: spy@example.com';
  const inviter = '<a href="javascript:void(0)">x</a>';
  await sendMail(settings, 'noor@example.com', invitationMessage({ team, inviter, link }));

  const { mail, recipients } = lastReceived();
  expect(recipients).toEqual(['noor@example.com']);
  expect(mail.headers.has('bcc')).toBe(false);
  expect(mail.html).toContain('&lt;a href=&quot;javascript:void(0)&quot;&gt;x&lt;/a&gt;');
  expect(mail.text).toContain(inviter);
});

test('a refused mail is reported as not sent, and logged without its address or link', async () => {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const message = invitationMessage({ team: 'Fieldnote', inviter: null, link });
  expect(await sendMail(settings, 'full@example.com', message)).toBe(false);
  const logged = stderr.mock.calls.join();
  stderr.mockRestore();
  expect(logged).toContain('mail_failed');
  expect(logged).not.toMatch(/full@|token/);
});
