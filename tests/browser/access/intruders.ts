// Who tries. Each gets the best credentials that such a person could hold.

import { expect } from '@playwright/test';
import { createClient } from '@supabase/supabase-js';
import { decodeJwt, SignJWT } from 'jose';
import { randomBytes } from 'node:crypto';
import WebSocket from 'ws';
import { cookieName } from '../../../src/lib/server/session';
import { loadKeys } from '../../../supabase/embedded/keys';
import type { Account, Client, Tack } from '../support';
import { cookieFor } from './auth';
import { newAddress } from './guests';

export interface Intruder {
  /** The Cookie header for Tack's own routes. */
  cookie: string;
  /** The bearer token for Supabase. */
  token: string;
  /** Whether Supabase takes that token as a signed-in user's. */
  signedIn: boolean;
}

type Arrival = (tack: Tack, member: Account) => Promise<Intruder>;

export const INTRUDERS: Record<string, Arrival> = {
  'a signed-out visitor': async (tack) => signedOut(tack),

  'an outsider with a confirmed account': (tack) => withSession(tack, newAddress()),

  'an unconfirmed account on a listed address': async (tack) => {
    const email = newAddress();
    await tack.admin.rpc('add_member', { email }).throwOnError();
    const userId = await register(tack, email, 'the password of a stranger');
    // Auth gives such an account no token, and that is all there is to try on another project.
    if (tack.env.SUPABASE_URL) return signedOut(tack);
    // Here the test signs one with its own Tack's key, to show that Tack does not lean on that.
    const token = await sign({ sub: userId, email }, (await loadKeys(tack.dataDir)).jwtSecret);
    return { cookie: cookieHolding(tack, token), token, signedIn: true };
  },

  'a removed teammate with a live token': async (tack, member) => {
    const leaver = await tack.enrol('Rem Oved', newAddress());
    const intruder = await withSession(tack, leaver.email);
    await member.client.rpc('remove_member', { member_id: leaver.id }).throwOnError();
    return intruder;
  },

  'a member whose session was ended from another device': async (tack) => {
    const { email, client } = await tack.enrol('Lo Stlaptop', newAddress());
    const intruder = await withSession(tack, email);
    expect((await client.auth.signOut({ scope: 'others' })).error).toBeNull();
    return { ...intruder, signedIn: false };
  },

  "a forger with a member's claims and no key": async (tack, member) => {
    const { session } = (await member.client.auth.getSession()).data;
    if (!session) throw new Error('The member is not signed in.');
    const token = await sign(decodeJwt(session.access_token), randomBytes(32).toString('hex'));
    return { cookie: cookieHolding(tack, token), token, signedIn: false };
  },
};

/** Signs an address up with a password and leaves it unconfirmed, as open sign-up would. */
export async function register(tack: Tack, email: string, password: string): Promise<string> {
  const { data, error } = await tack.admin.auth.admin.generateLink({
    type: 'signup',
    email,
    password,
  });
  if (error) throw error;
  return data.user.id;
}

/** An ordinary supabase-js client that sends this token with everything. */
export function clientWith(tack: Tack, token: string): Client {
  return createClient(tack.supabaseUrl, tack.publishableKey, {
    accessToken: async () => token,
    realtime: { transport: WebSocket as never },
  });
}

export async function withSession(tack: Tack, email: string): Promise<Intruder> {
  const cookie = await cookieFor(tack, email);
  const reply = await fetch(`${tack.origin}/session`, { headers: { cookie } });
  expect(reply.status).toBe(200);
  return { cookie, token: (await reply.json()).accessToken, signedIn: true };
}

function signedOut(tack: Tack): Intruder {
  return { cookie: '', token: tack.publishableKey, signedIn: false };
}

function sign(claims: object, secret: string): Promise<string> {
  return new SignJWT({ role: 'authenticated', aud: 'authenticated', ...claims })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setExpirationTime('1h')
    .sign(new TextEncoder().encode(secret));
}

function cookieHolding(tack: Tack, token: string): string {
  const session = {
    access_token: token,
    refresh_token: 'made-up',
    expires_at: decodeJwt(token).exp,
  };
  const value = Buffer.from(JSON.stringify(session)).toString('base64url');
  return `${cookieName(tack.settings)}=base64-${value}`;
}
