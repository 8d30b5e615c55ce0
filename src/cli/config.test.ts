import { describe, expect, it } from 'vitest';
import { readConfig } from './config';
import { publicOrigin } from './origin';

const HOSTED = {
  SUPABASE_URL: 'https://project.example',
  SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_1',
  SUPABASE_SECRET_KEY: 'sb_secret_2',
  SMTP_URL: 'smtps://ada:hunter2@mail.example:465',
  MAIL_FROM: 'Tack <tack@example.com>',
};

describe('the settings', () => {
  it('default to the embedded stack on loopback, port 3000', () => {
    const config = readConfig({ PORT: '', SUPABASE_URL: '  ' });
    expect(config).toMatchObject({ host: '127.0.0.1', port: 3000, backEnd: { kind: 'embedded' } });
    expect(publicOrigin(config)).toBe('http://localhost:3000');
  });

  it.each([
    [{ ORIGIN: ' https://tack.example/' }, 'https://tack.example'],
    [{ ORIGIN: 'HTTPS://Tack.Example:443//\n' }, 'https://tack.example'],
    [{ HOST: '0.0.0.0', PORT: '80' }, 'http://localhost'],
    [{ HOST: '192.168.1.20' }, 'http://192.168.1.20:3000'],
    [{ HOST: '[::1]', PORT: ' 8080 ' }, 'http://[::1]:8080'],
  ])('%j build links on %s', (env, origin) => {
    expect(publicOrigin(readConfig(env))).toBe(origin);
  });

  it("keep a project's path and drop its trailing slash", () => {
    const { backEnd } = readConfig({ ...HOSTED, SUPABASE_URL: ' https://example.com/supabase/ ' });
    expect(backEnd).toMatchObject({ project: { url: 'https://example.com/supabase' } });
  });

  it.each([
    [{ PORT: 'eighty' }, /^PORT must be a whole number/],
    [{ PORT: '65536' }, /^PORT must be a whole number/],
    [{ HOST: 'http://localhost' }, /^HOST must be/],
    [{ HOST: 'localhost:3000' }, /^HOST must be/],
    [{ TACK_INBOX_PORT: '-1' }, /^TACK_INBOX_PORT must be/],
    [{ XFF_DEPTH: '0' }, /^XFF_DEPTH must be/],
    [{ ADDRESS_HEADER: 'X-Real-IP: 1' }, /^ADDRESS_HEADER must be/],
    [{ ORIGIN: 'tack.example' }, /^ORIGIN must be a plain web address/],
    [{ ORIGIN: 'https://example.com/tack' }, /^ORIGIN must have no path/],
    [{ TACK_REALTIME_QUOTAS: 'off' }, /^TACK_REALTIME_QUOTAS must be/],
    [{ TACK_REALTIME_POLLING: '100' }, /^TACK_REALTIME_POLLING must be/],
    [{ ORIGIN: 'https://ada@tack.example' }, /^ORIGIN must be a plain web address/],
    [{ ...HOSTED, SUPABASE_URL: 'project' }, /^SUPABASE_URL must be/],
    [{ SMTP_URL: HOSTED.SMTP_URL }, /MAIL_FROM must be set too/],
    [{ SUPABASE_SECRET_KEY: 'sb_secret_2' }, /SUPABASE_URL must be set too/],
    [{ ...HOSTED, SUPABASE_SECRET_KEY: '', MAIL_FROM: '' }, /SUPABASE_SECRET_KEY and MAIL_FROM/],
    [{ ...HOSTED, SUPABASE_URL: 'postgres://db.example/postgres' }, /^SUPABASE_URL must be/],
    [{ ...HOSTED, SUPABASE_SECRET_KEY: 'sb_secret_2…' }, /^SUPABASE_SECRET_KEY has a space/],
    [{ ...HOSTED, SUPABASE_PUBLISHABLE_KEY: 'sb_secret_3' }, /holds a secret key/],
    [{ ...HOSTED, MAIL_FROM: 'Tack' }, /^MAIL_FROM must be an address/],
  ])('%j are refused by name', (env, message) => {
    expect(() => readConfig(env)).toThrow(message);
  });

  it('never repeat a mail password in a refusal', () => {
    const env = { ...HOSTED, SMTP_URL: 'ada:hunter2@mail.example' };
    expect(() => readConfig(env)).toThrow(/^SMTP_URL must look like(?!.*hunter2)/);
  });
});
