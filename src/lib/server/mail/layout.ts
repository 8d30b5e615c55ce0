import type { Message } from './messages';

const LINE = 'The week, pinned up together.';

// Mail programs read neither style sheets nor custom properties, so the tokens are spelled out.
// Nothing is fetched: no image, no font, no way to tell that a mail was opened.
const INK = '#17171A';
const SECONDARY = '#6E6E73';
const BORDER = '#E6E4DE';
const CANVAS = '#FAFAF7';
const MARIGOLD = '#E3A21A';
const FALLBACKS = "-apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
const BODY = `font-family: Onest, ${FALLBACKS}`;
const DISPLAY = `font-family: Sora, ${FALLBACKS}`;
const SMALL = `${BODY}; font-size: 13px; line-height: 20px; color: ${SECONDARY}`;
const TABLE = 'role="presentation" cellpadding="0" cellspacing="0" border="0"';

export function asText({ heading, body, action, link, footnote }: Message): string {
  return `${[heading, body, `${action}:\n${link}`, footnote, `Tack\n${LINE}`].join('\n\n')}\n`;
}

export function asHtml(message: Message): string {
  const link = escape(message.link);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light only">
<title>${escape(message.subject)}</title>
</head>
<body style="margin: 0; background: ${CANVAS}">
<table ${TABLE} width="100%" bgcolor="${CANVAS}"><tr><td align="center" style="padding: 40px 16px">
<table ${TABLE} width="100%" style="max-width: 480px; table-layout: fixed; text-align: left">
<tr><td style="padding: 0 0 20px; ${DISPLAY}; font-size: 20px; font-weight: 700; letter-spacing: -0.4px; color: ${INK}">Tack</td></tr>
<tr><td bgcolor="#FFFFFF" style="padding: 28px; border: 1px solid ${BORDER}; border-radius: 10px; overflow-wrap: break-word">
<h1 style="margin: 0 0 12px; ${DISPLAY}; font-size: 22px; line-height: 28px; font-weight: 600; letter-spacing: -0.3px; color: ${INK}">${escape(message.heading)}</h1>
<p style="margin: 0 0 24px; ${BODY}; font-size: 16px; line-height: 24px; color: ${INK}">${escape(message.body)}</p>
<table ${TABLE}><tr><td bgcolor="${MARIGOLD}" style="border-radius: 8px">
<a href="${link}" style="display: inline-block; padding: 12px 20px; ${BODY}; font-size: 15px; line-height: 20px; font-weight: 600; color: ${INK}; text-decoration: none">${escape(message.action)}</a>
</td></tr></table>
<p style="margin: 24px 0 20px; ${SMALL}">${escape(message.footnote)}</p>
<p style="margin: 0; padding-top: 20px; border-top: 1px solid ${BORDER}; ${SMALL}">Or paste this into your browser:<br>
<a href="${link}" style="color: ${SECONDARY}; word-break: break-all">${link}</a></p>
</td></tr>
<tr><td style="padding: 20px 0 0; ${SMALL}">${LINE}</td></tr>
</table>
</td></tr></table>
</body>
</html>
`;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
