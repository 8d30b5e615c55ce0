import { tokenize } from 'linkifyjs';

/** A stretch of a description. With an `href` it is a link. */
interface Stretch {
  readonly text: string;
  readonly href?: string;
}

/** Bare names such as "notes.md" or "sync.rs" are files more often than sites, so they stay text. */
const WEB_ADDRESS = /^(https?:\/\/|www\.)[^/]/i;
/** Chinese and Japanese put no space between an address and the punctuation that follows it. */
const WIDE_PUNCTUATION = /([、。，；！？（）「」『』])/;

/** Cuts a text into stretches that add up to it exactly. Only web addresses become links. */
export function findLinks(text: string): Stretch[] {
  // The tokeniser builds its tables on first use, which would slow the first card to be opened.
  if (!/https?:|www\./i.test(text)) return [{ text }];
  return text
    .split(WIDE_PUNCTUATION)
    .flatMap((part) => tokenize(part))
    .map((token) =>
      token.t === 'url' && WEB_ADDRESS.test(token.v)
        ? { text: token.v, href: token.toHref('https') }
        : { text: token.v },
    );
}
