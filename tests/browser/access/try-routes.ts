import { ownAddress } from '../support/people';
import type { Route } from './catalogue';
import { newAddress } from './guests';
import type { Intruder } from './intruders';
import { picture, type Target } from './target';

interface RouteReply {
  route: string;
  request: string;
  /** "sign-in", "private", "empty", or the status of any other reply. */
  outcome: string;
  body: string;
}

/** Profile has one action, and a field says what it is to do. */
const PROFILE_TASKS = ['password', 'link', 'sign-out-others'];

/** Requests every page, its data, its form actions and every endpoint. */
export function tryRoutes(
  routes: Route[],
  target: Target,
  { cookie }: Intruder,
): Promise<RouteReply[]> {
  const { origin } = target.tack;

  async function send(
    route: string,
    method: string,
    address: string,
    task = '',
  ): Promise<RouteReply> {
    const reply = await fetch(origin + address, {
      method,
      headers: { ...ownAddress(), cookie, origin, accept: 'text/html' },
      body: method === 'GET' ? undefined : await everyField(target, task),
      redirect: 'manual',
    });
    const body = await reply.text();
    return {
      route,
      request: `${method} ${address} ${task}`,
      outcome: outcomeOf(reply, body),
      body,
    };
  }

  return Promise.all(
    routes.flatMap(({ id, actions, depth, methods }) => {
      const path = pathOf(id, target);
      const replies = methods.map((method) => send(id, method, path));
      if (!actions) return replies;
      const data = `${path.replace(/\/$/, '')}/__data.json`;
      // A client may ask for a page's data without its layouts', and so without a guard in one.
      const leafOnly = `${data}?x-sveltekit-invalidated=${'1'.padStart(depth, '0')}`;
      return [
        ...replies,
        ...[`${path}?card=${target.cardId}`, data, leafOnly].map((address) =>
          send(id, 'GET', address),
        ),
        ...actions.map((name) => send(id, 'POST', name === 'default' ? path : `${path}?/${name}`)),
        ...(path === '/profile' ? PROFILE_TASKS : []).map((task) => send(id, 'POST', path, task)),
      ];
    }),
  );
}

function pathOf(id: string, target: Target): string {
  const value = id.startsWith('/photos') ? target.photo : target.week.monday;
  return id.replace(/\/\(\w+\)/g, '').replace(/\[+[^\]]+\]+/g, value) || '/';
}

/** One body that every form would accept from a member. */
async function everyField(target: Target, task: string): Promise<FormData> {
  const form = new FormData();
  form.set('task', task);
  form.set('current', 'the password of an intruder');
  form.set('email', newAddress());
  form.set('member', target.invited.id);
  form.set('name', 'Mallory');
  form.set('password', 'the password of an intruder');
  form.set('photo', await picture());
  return form;
}

function outcomeOf({ status, headers }: Response, body: string): string {
  const redirect = /^\{"type":"redirect","location":"([^"]*)"/.exec(body)?.[1];
  if ((headers.get('location') ?? redirect)?.startsWith('/sign-in')) return 'sign-in';
  if (status === 403 || body.includes('"status":403')) return 'private';
  if (body.startsWith('{"type":"data"') && holdsNothing(body)) return 'empty';
  return String(status);
}

/** True for the data of a page that loads none of its own. */
function holdsNothing(body: string): boolean {
  const { nodes } = JSON.parse(body) as { nodes: ({ type: string; data?: unknown } | null)[] };
  return nodes.every(
    (node) => !node || node.type === 'skip' || JSON.stringify(node.data) === '[null]',
  );
}
