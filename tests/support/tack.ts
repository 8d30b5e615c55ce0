import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import WebSocket from 'ws';
import { findRunning } from '../../src/cli/running';
import { adminClient } from '../../src/lib/server/admin';
import { signInLink } from '../../src/lib/server/links';
import { appSettings, type AppSettings } from '../../src/lib/server/settings';
import type { Database } from '../../src/lib/sync/database';
import { Command, type Outcome, type Settings } from './command';
import { Mailbox, type Mail } from './mailbox';
import { copyNewDataFolder } from './template';

export type Client = SupabaseClient<Database>;

export const ADDRESS_HEADER = 'x-forwarded-for';

/** Row changes then take as long as on hosted Realtime: up to half a second. */
export const HOSTED_POLLING: Settings = { TACK_REALTIME_POLLING: 'hosted' };

/** The built Tack, run as an operator runs it: on a free port, in a temporary folder. */
export class Tack {
  /** Its working folder, which holds its data folder. */
  readonly folder = mkdtempSync(join(tmpdir(), 'tack-'));
  readonly dataDir = join(this.folder, '.tack');
  readonly env: Settings;
  /** The latest run of `tack start`, with all that it has printed. */
  process!: Command;
  settings!: AppSettings;
  admin!: Client;
  mailbox: Mailbox | undefined;

  private constructor(env: Settings) {
    this.env = { PORT: '0', TACK_INBOX_PORT: '0', ADDRESS_HEADER, ...env };
  }

  /** A new Tack that is not started yet. With no SUPABASE_URL, `fill` makes its data folder. */
  static async create(env: Settings = {}, fill = copyNewDataFolder): Promise<Tack> {
    const tack = new Tack(env);
    if (!env.SUPABASE_URL) await fill(tack.dataDir);
    return tack;
  }

  static async launch(env: Settings = {}, fill = copyNewDataFolder): Promise<Tack> {
    const tack = await Tack.create(env, fill);
    await tack.start();
    return tack;
  }

  get origin(): string {
    return this.settings.origin;
  }

  get port(): number {
    return Number(this.env.PORT);
  }

  get supabaseUrl(): string {
    return this.settings.supabase.url;
  }

  get publishableKey(): string {
    return this.settings.supabase.publishableKey;
  }

  /** Settings that make another Tack use this one as its Supabase project and mail server. */
  get asProject(): Settings {
    const { supabase, smtpUrl, mailFrom } = this.settings;
    return {
      SUPABASE_URL: supabase.url,
      SUPABASE_PUBLISHABLE_KEY: supabase.publishableKey,
      SUPABASE_SECRET_KEY: supabase.secretKey,
      SMTP_URL: smtpUrl,
      MAIL_FROM: mailFrom,
    };
  }

  /** Starts it; after a stop or a kill, on the same port and with the same data. */
  async start(): Promise<void> {
    this.process = new Command(['start'], this.env, this.folder);
    if (this.env.SUPABASE_URL) {
      const [line] = await this.process.prints(/^.*"event":"started".*\n/m);
      const { origin, port } = JSON.parse(line) as { origin: string; port: number };
      this.settings = appSettings({ ...this.env, ORIGIN: origin });
      this.env.PORT = String(port);
    } else {
      await this.process.prints(/Tack is running[^]*\n\n$/);
      const running = findRunning(this.dataDir);
      if (!running) throw new Error(`Tack has gone:\n${this.process.stderr}`);
      this.settings = running.settings;
      this.mailbox = running.inboxUrl ? new Mailbox(running.inboxUrl) : undefined;
      this.env.PORT = new URL(this.supabaseUrl).port;
    }
    this.admin = adminClient(this.settings);
  }

  stop(): Promise<Outcome> {
    this.process.child.kill('SIGINT');
    return this.process.finished;
  }

  kill(): Promise<Outcome> {
    this.process.child.kill('SIGKILL');
    return this.process.finished;
  }

  async dispose(): Promise<void> {
    if (this.process) await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Runs another `tack` command with this Tack's settings, as from a second terminal. */
  run(args: string[], env: Settings = {}): Promise<Outcome> {
    return new Command(args, { ...this.env, ...env }, this.folder).finished;
  }

  /** What `tack link` prints, without the wait for a process. */
  link(email: string, next?: string): Promise<string> {
    return signInLink(this.admin, this.settings, email, next);
  }

  /** The next unread mail to this address. */
  mailTo(email: string): Promise<Mail> {
    if (!this.mailbox) throw new Error('This Tack sends its mail elsewhere.');
    return this.mailbox.next(email);
  }

  /** A client with the publishable key: signed out, or signed in as `email` by a one-time token. */
  async client(email?: string): Promise<Client> {
    const client = createClient<Database>(this.supabaseUrl, this.publishableKey, {
      auth: { persistSession: false, autoRefreshToken: false },
      realtime: { transport: WebSocket as never },
    });
    if (!email) return client;
    const link = await this.admin.auth.admin.generateLink({ type: 'magiclink', email });
    if (link.error) throw link.error;
    const { hashed_token: token_hash, verification_type: type } = link.data.properties;
    const { error } = await client.auth.verifyOtp({ token_hash, type: type as 'magiclink' });
    if (error) throw error;
    return client;
  }

  /** Lists someone and names them, as if they had been through the welcome page. */
  async enrol(name: string, email: string): Promise<{ id: string; email: string; client: Client }> {
    await this.admin.rpc('add_member', { email }).throwOnError();
    const client = await this.client(email);
    const { data } = await client.rpc('whoami').throwOnError();
    const { member } = data as { member: { id: string } | null };
    if (!member) throw new Error(`${email} could not join the team.`);
    await client.rpc('set_name', { name }).throwOnError();
    return { id: member.id, email, client };
  }
}
