import type { WebSocketLikeConstructor } from '@supabase/supabase-js';
import WebSocket from 'ws';

/** Node 20 has no WebSocket, and supabase-js wants one even if it never opens a channel. */
export const REALTIME = { transport: WebSocket as unknown as WebSocketLikeConstructor };

/** A little over the 8 seconds after which Supabase cancels a statement by itself. */
const DEADLINE_MS = 10_000;

/**
 * `fetch`, but a Supabase that hangs cannot hang a page with it. No reply becomes a 504: when a
 * fetch rejects, supabase-js prints a stack trace, or retries for seconds. So does a gateway's
 * empty 404, which supabase-js would report as a call that succeeded and returned null.
 */
export const fetchWithDeadline: typeof fetch = async (input, init) => {
  const signal = init?.signal ?? AbortSignal.timeout(DEADLINE_MS);
  try {
    const response = await fetch(input, { ...init, signal });
    return response.status === 404 && !(await response.clone().text()) ? noReply() : response;
  } catch {
    return noReply();
  }
};

function noReply(): Response {
  return Response.json({ code: 'no_reply', message: 'No reply' }, { status: 504 });
}

export const UNREACHABLE = 'Tack cannot reach the board right now. Try again in a moment.';

interface Fault {
  code?: string;
  status?: number;
}

/**
 * Supabase gave no usable answer. This says nothing about who the visitor is, so it must never
 * sign them out or turn them away. It keeps codes only: a database's message can quote user text.
 */
export class Unreachable extends Error {
  constructor(call: string, { code, status }: Fault = {}) {
    super(
      `Supabase did not answer ${call} (${[status, code].filter(Boolean).join(' ') || 'no reply'})`,
    );
  }
}

export interface Reply {
  data: unknown;
  error: Fault | null;
  status: number;
}

/** What a SQL function returned. Refusals are values, so any error means that it did not run. */
export function answerOf(call: string, { data, error, status }: Reply): unknown {
  if (error) throw new Unreachable(call, { code: error.code, status });
  return data;
}
