const BASE = 'https://tack.invalid';
const MAX_LENGTH = 1000;
/** Coming back to one of these would go round in a circle, or show something that is no page. */
const DEAD_ENDS = /^\/(sign-in|sign-up|sign-out|reset-password|link|session)\/?$/;

/** Where to go after signing in: `wanted` if it is a path on this site, else this week. */
export function returnAddress(wanted: string | null | undefined): string {
  if (!wanted?.startsWith('/') || !URL.canParse(wanted, BASE)) return '/';
  // Judged after parsing, as a browser would: "/\host", "/<tab>/host" and "/.//host" all leave.
  const { origin, pathname, search } = new URL(wanted, BASE);
  const path = pathname + search;
  const isLocal = origin === BASE && !path.startsWith('//');
  return isLocal && path.length <= MAX_LENGTH && !DEAD_ENDS.test(pathname) ? path : '/';
}

/** The return address that a page was given. */
export function nextOf(url: URL): string {
  return returnAddress(url.searchParams.get('next'));
}

/** `path`, carrying a return address along. */
export function withNext(path: string, next: string): string {
  const address = returnAddress(next);
  return address === '/' ? path : `${path}?${new URLSearchParams({ next: address })}`;
}

/** Where a request was heading. A query that names a form's action is left behind. */
export function headingFor({ url }: { url: URL }): string {
  return url.pathname + (url.search.startsWith('?/') ? '' : url.search);
}
