/** A signed-in user's id, a signed-out visitor, or the secret key. */
export type Caller = 'anon' | 'service' | (string & {});

type Query = <Row = Record<string, unknown>>(sql: string, params?: unknown[]) => Promise<Row[]>;

/** Runs `work` in one transaction, as the database's owner until it switches role. */
export type Transact = <T>(work: (query: Query) => Promise<T>) => Promise<T>;

export interface Session {
  /** Calls a function as the Data API would: named arguments in, JSON out. Errors reject. */
  call<T = unknown>(caller: Caller, fn: string, args?: Record<string, unknown>): Promise<T>;
  /** Runs SQL as the database's owner. */
  query: Query;
  /** Runs SQL under a caller's role, grants and policies. */
  queryAs<Row = Record<string, unknown>>(
    caller: Caller,
    sql: string,
    params?: unknown[],
  ): Promise<Row[]>;
  /** Makes an account with a confirmed address, listed or not, and returns its id. */
  addUser(email: string): Promise<string>;
  /** Lists an address, confirms its account and signs it in for the first time. */
  addMember(email: string): Promise<{ userId: string; memberId: string }>;
}

/** Takes on a caller's identity for the rest of the transaction. */
export async function become(query: Query, caller: Caller): Promise<void> {
  const claims =
    caller === 'anon' || caller === 'service'
      ? { role: caller === 'anon' ? 'anon' : 'service_role' }
      : { role: 'authenticated', sub: caller };
  await query(`select set_config('request.jwt.claims', $1, true), set_config('role', $2, true)`, [
    JSON.stringify(claims),
    claims.role,
  ]);
}

/** The same calls on PGlite and on a Postgres server. */
export function createSession(transact: Transact): Session {
  const query: Query = (sql, params) => transact((run) => run(sql, params));
  const queryAs: Session['queryAs'] = (caller, sql, params) =>
    transact(async (run) => {
      await become(run, caller);
      return run(sql, params);
    });

  const signatures = new Map<string, { name: string; type: string }[]>();
  async function signatureOf(fn: string): Promise<{ name: string; type: string }[]> {
    const signature =
      signatures.get(fn) ??
      (await query<{ name: string; type: string }>(
        `select unnest(proargnames) as name, unnest(proargtypes::oid[])::regtype::text as type
         from pg_proc where proname = $1 and pronamespace = 'public'::regnamespace`,
        [fn],
      ));
    signatures.set(fn, signature);
    return signature;
  }

  async function call<T>(caller: Caller, fn: string, args: object = {}): Promise<T> {
    const columns = (await signatureOf(fn)).map(({ name, type }) => `"${name}" ${type}`);
    const named = Object.keys(args).map((name) => `"${name}" => args."${name}"`);
    const select = `select to_jsonb(public.${fn}(${named.join()})) as result`;
    const [row] = await (named.length === 0
      ? queryAs<{ result: T }>(caller, select)
      : queryAs<{ result: T }>(
          caller,
          `${select} from jsonb_to_record($1::text::jsonb) as args (${columns.join()})`,
          [JSON.stringify(args)],
        ));
    return row?.result as T;
  }

  async function addUser(email: string): Promise<string> {
    const [user] = await query<{ id: string }>(
      `insert into auth.users (email, email_confirmed_at) values (lower($1), now())
       on conflict (email) do update set email_confirmed_at = now() returning id`,
      [email],
    );
    return user?.id as string;
  }

  async function addMember(email: string): Promise<{ userId: string; memberId: string }> {
    await call('service', 'add_member', { email });
    const userId = await addUser(email);
    const { member } = await call<{ member: { id: string } | null }>(userId, 'whoami');
    if (!member) throw new Error(`${email} could not join the team`);
    return { userId, memberId: member.id };
  }

  return { call, query, queryAs, addUser, addMember };
}
