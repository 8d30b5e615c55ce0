import type { Questions } from './questions';
import { quote, UnreadableFile } from './row';

/** What Excel and Notepad write, by the system's language, when they do not write Unicode. */
const OLDER_ENCODINGS = [
  { value: 'windows-1252', label: 'Western (Windows)' },
  { value: 'macintosh', label: 'Western (Mac)' },
  { value: 'windows-1250', label: 'Central European' },
  { value: 'windows-1251', label: 'Cyrillic' },
  { value: 'windows-1253', label: 'Greek' },
  { value: 'windows-1254', label: 'Turkish' },
  { value: 'windows-1255', label: 'Hebrew' },
  { value: 'windows-1256', label: 'Arabic' },
  { value: 'windows-1257', label: 'Baltic' },
  { value: 'windows-1258', label: 'Vietnamese' },
  { value: 'windows-874', label: 'Thai' },
  { value: 'shift_jis', label: 'Japanese' },
  { value: 'gb18030', label: 'Chinese, simplified' },
  { value: 'big5', label: 'Chinese, traditional' },
  { value: 'euc-kr', label: 'Korean' },
] as const;

const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];
const SAMPLE_BYTES = 2000;

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

/** Without its mark, UTF-16 still shows in the zero bytes of its Latin headings. */
function findUtf16(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, [0xff, 0xfe]) || (bytes[1] === 0 && bytes[3] === 0)) return 'utf-16le';
  if (startsWith(bytes, [0xfe, 0xff]) || (bytes[0] === 0 && bytes[2] === 0)) return 'utf-16be';
  return undefined;
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  // As a stream, because Node 20 otherwise reads Windows-1252 as Latin-1 and loses "€" and "’".
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The bytes cannot say which older encoding they are in, so the person judges by a sample. */
function decodeOlder(bytes: Uint8Array, questions: Questions): string {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const around = bytes.subarray(Math.max(0, first - 15), first + 25);
  const encoding = questions.answerTo('encoding') ?? OLDER_ENCODINGS[0].value;
  const sample = /[^,;\t\r\n"]*\P{ASCII}[^,;\t\r\n"]*/u.exec(decodeAs(encoding, around))?.[0] ?? '';
  questions.ask('encoding', () => ({
    text: `If ${quote(sample.trim())} looks wrong, pick the file’s alphabet.`,
    options: OLDER_ENCODINGS,
    assumed: encoding,
  }));
  return decodeAs(encoding, bytes);
}

export function decode(bytes: Uint8Array, questions: Questions): string {
  if (WORKBOOK_SIGNATURES.some((signature) => startsWith(bytes, signature))) {
    throw new UnreadableFile('That is a workbook or an archive. Save the sheet as CSV first.');
  }
  const utf16 = findUtf16(bytes);
  const text = utf16
    ? decodeAs(utf16, bytes)
    : (decodeUtf8(bytes) ?? decodeOlder(bytes, questions));
  // A stray NUL in a cell is cleaned like any other; several mean a picture or a program.
  if (text.slice(0, SAMPLE_BYTES).split('\0').length > 4) {
    throw new UnreadableFile('That is not a CSV or JSON file.');
  }
  // A file saved twice can have two byte order marks, and DOS programs end one with Ctrl+Z.
  return text.replace(/^\ufeff+/, '').replaceAll('\x1a', '');
}
