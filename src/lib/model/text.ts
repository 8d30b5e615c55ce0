// Each rule here has a twin in the database's `private.clean_line` and `private.clean_paragraphs`.

/* eslint-disable no-control-regex -- control characters are what these patterns remove */
const LINE_BREAKS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f]/g;
/* eslint-enable no-control-regex */
const LONE_SURROGATES = /\p{Surrogate}/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e800}-\u{1efff}]/u;
const SPACE =
  ' \\n\\t\\u00a0\\u1680\\u2000-\\u200b\\u2028\\u2029\\u202f\\u205f\\u2060\\u3000\\ufeff';
const EDGE_SPACE = new RegExp(`^[${SPACE}]+|(?<![${SPACE}])[${SPACE}]+$`, 'g');
const INVISIBLE = new RegExp(
  // eslint-disable-next-line no-misleading-character-class -- each invisible character counts alone
  `^[${SPACE}\\u00ad\\u034f\\u061c\\u115f\\u1160\\u180e\\u200c-\\u200f\\u202a-\\u202e\\u2061-\\u2069\\u2800\\u3164\\ufe00-\\ufe0f\\uffa0]*$`,
);

function tidy(text: string): string {
  const printable = text.replace(CONTROLS, '').replace(LONE_SURROGATES, '\ufffd');
  const trimmed = printable.normalize('NFC').replace(EDGE_SPACE, '');
  return INVISIBLE.test(trimmed) ? '' : trimmed;
}

/** A title, name or checklist item as it is saved. Text with nothing to see becomes empty. */
export function cleanLine(text: string): string {
  return tidy(text.replace(LINE_BREAKS, ' '));
}

/** A description as it is saved: like `cleanLine`, but line breaks and tabs stay. */
export function cleanParagraphs(text: string): string {
  return tidy(text.replace(/\r\n?/g, '\n'));
}

/** Someone's words for use in a sentence, where right-to-left ones need marks to keep their order. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** The start of a text, for naming it in a note. It ends with a whole word, unless that is long. */
export function excerpt(text: string, chars = 30): string {
  const all = [...text];
  if (all.length <= chars) return isolated(text);
  const lastSpace = all.lastIndexOf(' ', chars);
  return isolated(`${all.slice(0, lastSpace > chars / 2 ? lastSpace : chars).join('')}...`);
}

export function countChars(text: string): number {
  return [...text].length;
}
