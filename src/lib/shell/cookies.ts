// Preferences that the first paint depends on travel as cookies, so that the server knows them.

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** app.html writes it. */
export const ZONE_COOKIE = 'tack-zone';

/** Named for the member, so that two people who share a browser keep their own filters. */
export function filtersCookie(memberId: string): string {
  return `tack-filters-${memberId.slice(0, 8)}`;
}

export function writeCookie(name: string, value: string): void {
  const lifetime = value ? YEAR_SECONDS : 0;
  document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${lifetime}; samesite=lax`;
}

export function readCookie(name: string): string | undefined {
  const pair = document.cookie.split('; ').find((cookie) => cookie.startsWith(`${name}=`));
  return pair && decodeURIComponent(pair.slice(name.length + 1));
}
