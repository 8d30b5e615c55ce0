import { isIPv6 } from 'node:net';
import type { Config } from './config';

/** The address that this machine reaches a listening Tack at. */
export function localOrigin(host: string, port: number): string {
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return new URL(`http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`).origin;
}

/** The address that links are built on. */
export function publicOrigin(config: Config, port: number = config.port): string {
  return config.origin ?? localOrigin(config.host, port).replace('//127.0.0.1', '//localhost');
}
