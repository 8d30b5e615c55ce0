import type { PGlite, Transaction } from '@electric-sql/pglite';
import { randomBytes, randomUUID } from 'node:crypto';

const LINK_TYPES = ['magiclink', 'recovery', 'signup', 'invite'];
const EMAIL = /^[^\s@\p{Cc}]{1,64}@[^\s@\p{Cc}]{1,190}$/u;

interface Account {
  id: string;
  email_confirmed_at: string | null;
}

/** An error as Supabase Auth words it. */
export function authError(status: number, code: string, msg: string): Response {
  return Response.json({ code: status, error_code: code, msg }, { status });
}

/**
 * `POST /auth/v1/admin/generate_link`. Lite has no admin API, but accepts any token written to
 * `auth.users`. The reply has no short code or ready-made link: Tack uses the hash alone.
 */
export async function generateLink(db: PGlite, body: Record<string, unknown>): Promise<Response> {
  const { type, password } = body;
  const email = typeof body.email === 'string' ? body.email.toLowerCase() : '';
  if (typeof type !== 'string' || !LINK_TYPES.includes(type)) {
    return authError(400, 'validation_failed', 'Invalid email action link type requested');
  }
  if (!EMAIL.test(email)) {
    return authError(400, 'validation_failed', 'Unable to validate email address: invalid format');
  }

  return db.transaction(async (tx) => {
    const { rows } = await tx.query<Account>(
      'select id, email_confirmed_at from auth.users where email = $1',
      [email],
    );
    const account = rows[0];
    if (!account && type === 'recovery') {
      return authError(404, 'user_not_found', 'User with this email not found');
    }
    if (account?.email_confirmed_at && (type === 'signup' || type === 'invite')) {
      const msg = 'A user with this email address has already been registered';
      return authError(422, 'email_exists', msg);
    }
    const chosen = type === 'signup' && typeof password === 'string' ? password : '';
    if (!account && type === 'signup' && !chosen) {
      return authError(400, 'validation_failed', 'Signup requires a valid password');
    }

    // As in the real service, an account that exists keeps the password it was made with.
    const id = account?.id ?? (await createAccount(tx, email, chosen));
    const verification = !account && type === 'magiclink' ? 'signup' : type;
    const token = randomBytes(28).toString('hex');
    const user = await saveToken(tx, id, verification, token);
    return Response.json({ ...user, hashed_token: token, verification_type: verification });
  });
}

/** Using a link or saving a password ends all of an account's links. Lite ends only one. */
export async function endLinks(db: PGlite, userId: string): Promise<void> {
  await db.query(
    'update auth.users set confirmation_token = null, recovery_token = null where id = $1',
    [userId],
  );
}

async function createAccount(tx: Transaction, email: string, password: string): Promise<string> {
  const id = randomUUID();
  await tx.query(
    `insert into auth.users (id, email, encrypted_password, raw_app_meta_data)
     values ($1, $2, extensions.crypt(nullif($3, ''), extensions.gen_salt('bf', 10)), $4)`,
    [id, email, password, { provider: 'email', providers: ['email'] }],
  );
  await tx.query(
    `insert into auth.identities (id, provider, provider_id, user_id, identity_data)
     values (gen_random_uuid(), 'email', $1::uuid::text, $1, $2)`,
    [id, { sub: id, email, email_verified: false, phone_verified: false }],
  );
  return id;
}

async function saveToken(
  tx: Transaction,
  id: string,
  verification: string,
  token: string,
): Promise<object | undefined> {
  // As in the real service, the other slot keeps its token: a new account's first link outlives
  // the making of its second.
  const slot = verification === 'signup' || verification === 'invite' ? 'confirmation' : 'recovery';
  // Without its sent time, Lite would never let a token expire.
  const { rows } = await tx.query<{ account: object }>(
    `update auth.users
     set ${slot}_token = $2, ${slot}_sent_at = now(), updated_at = now()
     where id = $1
     returning jsonb_strip_nulls(jsonb_build_object(
       'id', id, 'aud', aud, 'role', role, 'email', email, 'email_confirmed_at', email_confirmed_at,
       'app_metadata', raw_app_meta_data, 'user_metadata', raw_user_meta_data,
       'last_sign_in_at', last_sign_in_at, 'created_at', created_at, 'updated_at', updated_at
     )) as account`,
    [id, token],
  );
  return rows[0]?.account;
}
