import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { Problem } from './exit';

export interface Project {
  url: string;
  publishableKey: string;
  secretKey: string;
}

export interface Mail {
  smtpUrl: string;
  mailFrom: string;
}

export interface HostedConfig extends Mail {
  kind: 'hosted';
  project: Project;
}

export interface EmbeddedConfig extends Partial<Mail> {
  kind: 'embedded';
  dataDir: string;
  inboxPort?: number;
  tokenSeconds?: number;
  quotas?: 'lifted';
}

/** What the operator asked for, checked and tidied. */
export interface Config {
  host: string;
  port: number;
  origin?: string;
  addressHeader?: string;
  xffDepth: number;
  backEnd: HostedConfig | EmbeddedConfig;
}

type Environment = Record<string, string | undefined>;

const LAST_PORT = 65_535;
const KEYS = ['SUPABASE_PUBLISHABLE_KEY', 'SUPABASE_SECRET_KEY'];

/** Reads `.env` from the working folder. What the environment already has wins. */
export function loadEnvFile(): void {
  if (existsSync('.env')) process.loadEnvFile('.env');
}

/** Throws a Problem that names the first setting that is wrong or missing. */
export function readConfig(untidy: Environment = process.env): Config {
  const env: Environment = Object.fromEntries(
    Object.entries(untidy).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const addressHeader = env.ADDRESS_HEADER?.toLowerCase();
  if (addressHeader && !/^[a-z0-9-]+$/.test(addressHeader)) {
    throw new Problem('ADDRESS_HEADER must be the name of a header, such as x-forwarded-for.');
  }
  return {
    host: readHost(env),
    port: wholeNumber(env, 'PORT', 0, LAST_PORT) ?? 3000,
    origin: readOrigin(env),
    addressHeader,
    xffDepth: wholeNumber(env, 'XFF_DEPTH', 1, 10) ?? 1,
    backEnd: env.SUPABASE_URL ? readHosted(env) : readEmbedded(env),
  };
}

function readHost(env: Environment): string {
  const host = env.HOST?.replace(/^\[(.*)\]$/, '$1') ?? '127.0.0.1';
  if (isIPv6(host) || /^[\w.-]+$/.test(host)) return host;
  throw new Problem('HOST must be an address to listen on, with no port, such as 0.0.0.0.');
}

function readOrigin(env: Environment): string | undefined {
  const url = webAddress(env, 'ORIGIN', 'https://tack.example.com');
  if (url && !/^\/*$/.test(url.pathname)) {
    throw new Problem(`ORIGIN must have no path: Tack is served from the root, ${url.origin}.`);
  }
  return url?.origin;
}

function readHosted(env: Environment): HostedConfig {
  const url = webAddress(env, 'SUPABASE_URL', 'https://abcd.supabase.co');
  const { SUPABASE_PUBLISHABLE_KEY: publishableKey, SUPABASE_SECRET_KEY: secretKey } = env;
  const { smtpUrl, mailFrom } = readMail(env);
  if (!url || !publishableKey || !secretKey || !smtpUrl || !mailFrom) {
    const missing = [...KEYS, 'SMTP_URL', 'MAIL_FROM'].filter((name) => !env[name]);
    throw new Problem(`SUPABASE_URL is set, so ${listOf(missing)} must be set too.`);
  }
  const garbled = KEYS.find((name) => /[^!-~]/.test(env[name] ?? ''));
  if (garbled) throw new Problem(`${garbled} has a space or a stray character in it.`);
  if (publishableKey === secretKey || publishableKey.startsWith('sb_secret_')) {
    throw new Problem('SUPABASE_PUBLISHABLE_KEY holds a secret key, which browsers must not get.');
  }
  const project = { url: url.href.replace(/\/+$/, ''), publishableKey, secretKey };
  return { kind: 'hosted', project, smtpUrl, mailFrom };
}

function readEmbedded(env: Environment): EmbeddedConfig {
  // Starting an empty local board here would look like a team's data had gone.
  const stray = KEYS.find((name) => env[name]);
  if (stray) throw new Problem(`${stray} is set, so SUPABASE_URL must be set too.`);

  const mail = readMail(env);
  if (mail.smtpUrl && !mail.mailFrom) {
    throw new Problem('SMTP_URL is set, so MAIL_FROM must be set too.');
  }
  const quotas = env.TACK_REALTIME_QUOTAS;
  if (quotas !== undefined && quotas !== 'lifted') {
    throw new Problem('TACK_REALTIME_QUOTAS must be "lifted", or not set.');
  }
  return {
    kind: 'embedded',
    dataDir: resolve(env.TACK_DATA_DIR ?? '.tack'),
    inboxPort: wholeNumber(env, 'TACK_INBOX_PORT', 0, LAST_PORT),
    tokenSeconds: wholeNumber(env, 'TACK_TOKEN_SECONDS', 1, 604_800),
    quotas,
    ...mail,
  };
}

function readMail({ SMTP_URL: smtpUrl, MAIL_FROM: mailFrom }: Environment): Partial<Mail> {
  // The value is not repeated: it may hold a password.
  if (smtpUrl && !(/^smtps?:\/\/[^/]/.test(smtpUrl) && URL.canParse(smtpUrl))) {
    throw new Problem('SMTP_URL must look like smtps://user:password@mail.example.com:465.');
  }
  if (mailFrom && !/^([^<>\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/.test(mailFrom)) {
    throw new Problem('MAIL_FROM must be an address, such as Tack <tack@example.com>.');
  }
  return { smtpUrl, mailFrom };
}

function webAddress(env: Environment, name: string, example: string): URL | undefined {
  const value = env[name];
  if (value === undefined) return undefined;
  const url = /^https?:\/\//i.test(value) && URL.canParse(value) ? new URL(value) : undefined;
  if (!url || url.username || url.password || url.search || url.hash) {
    throw new Problem(`${name} must be a plain web address, such as ${example}.`);
  }
  return url;
}

function wholeNumber(env: Environment, name: string, min: number, max: number): number | undefined {
  const value = env[name];
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  const given = JSON.stringify(value);
  throw new Problem(`${name} must be a whole number from ${min} to ${max}, not ${given}.`);
}

function listOf(names: string[]): string {
  return names.join(', ').replace(/, (?=[^,]*$)/, ' and ');
}
