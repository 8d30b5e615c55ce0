import compression from 'compression';
import type { RequestListener } from 'node:http';
import { constants } from 'node:zlib';
import type { Config } from './config';
import { APP_HANDLER } from './paths';

// Well above a photo's limit, so that Tack, not the adapter, is the one to refuse a large photo.
const BODY_SIZE_LIMIT = '16M';
const PROTOCOL_HEADER = 'x-forwarded-proto';
// A 256 KiB window holds a usual week's page. By default, each reply asks for 16 times as much.
const BROTLI = { params: { [constants.BROTLI_PARAM_LGWIN]: 18 } };

/** The production build, as a request listener. */
export async function loadBuiltApp(config: Config): Promise<RequestListener> {
  const { origin, addressHeader, xffDepth } = config;
  // The adapter has settings of its own (`envPrefix` in svelte.config.js) because, with no ORIGIN
  // given, it must follow the Host header: then forms work at localhost and at a LAN address alike.
  Object.assign(process.env, {
    ...(origin && { TACK_ADAPTER_ORIGIN: origin }),
    TACK_ADAPTER_PROTOCOL_HEADER: PROTOCOL_HEADER,
    TACK_ADAPTER_ADDRESS_HEADER: addressHeader ?? '',
    TACK_ADAPTER_XFF_DEPTH: String(xffDepth),
    TACK_ADAPTER_BODY_SIZE_LIMIT: BODY_SIZE_LIMIT,
  });
  const { handler } = (await import(/* @vite-ignore */ APP_HANDLER)) as {
    handler: RequestListener;
  };

  // The adapter serves files compressed at build time, but sends what it renders as it is.
  const compress = compression({ brotli: BROTLI });

  return (req, res) => {
    // The adapter would take a missing protocol for https.
    if (req.headers[PROTOCOL_HEADER] !== 'https') req.headers[PROTOCOL_HEADER] = 'http';
    compress(req as never, res as never, () => handler(req, res));
  };
}
