import type { ResolveOptions } from '@sveltejs/kit';
import type { AppSettings } from './settings';

/** Other scripts' fonts load when a page uses them. */
const LATIN_FONTS = /(onest|sora)-latin-\w+-normal/;

/**
 * Names one page's fonts and scripts in its HTML. SvelteKit would list them in a Link header, which
 * beside a refreshed cookie outgrows the 4 kB that nginx allows for a reply's headers by default.
 */
export function preloadInHead({ origin, supabase }: AppSettings): ResolveOptions {
  const api = new URL(supabase.browserUrl, origin).origin;
  const tags = api === origin ? [] : [`<link rel="preconnect" href="${api}" crossorigin>`];
  return {
    preload({ type, path }) {
      if (type === 'js') tags.push(`<link rel="modulepreload" href="${path}">`);
      if (type === 'font' && LATIN_FONTS.test(path)) {
        tags.push(`<link rel="preload" as="font" type="font/woff2" href="${path}" crossorigin>`);
      }
      return false;
    },
    transformPageChunk: ({ html }) => html.replace('</head>', () => `${tags.join('')}</head>`),
  };
}
