import { type Failure, fail } from '../problems.ts';
import { lineAt } from './document.ts';

/** `guessed` is set when the bytes were not Unicode, and so were read as Windows-1252. */
export type Decoded = { ok: true; text: string; guessed: boolean } | Failure;

// Some Node 20 releases decode Windows-1252 as Latin-1, which has control codes in place of these.
const WINDOWS_1252_FROM_0X80 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SNIFFED_BYTES = 4096;
const PIECE = 8192;

/** Turns bytes into text with `\n` line ends and no byte-order mark. */
export function decode(bytes: Uint8Array): Decoded {
  const encoding = encodingOf(bytes);
  const lenient = new TextDecoder(encoding).decode(bytes);
  if (isBinary(lenient)) return fail('files.problems.not_text');
  if (!lenient.includes('\ufffd') || isValid(bytes, encoding)) return { ok: true, text: tidy(lenient), guessed: false };

  // Reading damaged Unicode as Windows-1252 would garble every accent that is still whole.
  if (encoding !== 'utf-8' || isMostlyUnicode(lenient)) {
    return fail('files.problems.damaged_text', undefined, lineAt(lenient, lenient.indexOf('\ufffd')));
  }
  return { ok: true, text: tidy(fromWindows1252(bytes)), guessed: true };
}

/** The first characters, however the rest turns out. */
export function headOf(bytes: Uint8Array, length: number): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, length));
}

function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [first, second] = bytes;
  // Without a mark, the first character gives UTF-16 away: it is ASCII in any YAML or JSON file.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function isBinary(text: string): boolean {
  const start = text.slice(0, SNIFFED_BYTES);
  const controls = start.replace(/\P{Cc}|\s/gu, '');
  return controls.includes('\0') || controls.length > 1 + start.length / 50;
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function isMostlyUnicode(text: string): boolean {
  let lead = 0;
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) lead += code === 0xfffd ? -1 : 1;
  }
  return lead >= 0;
}

function fromWindows1252(bytes: Uint8Array): string {
  const units = Buffer.allocUnsafe(2 * bytes.length);
  for (let index = 0; index < bytes.length; index += 1) {
    const byte = bytes[index] ?? 0;
    units.writeUInt16LE(byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252_FROM_0X80.charCodeAt(byte - 0x80) : byte, 2 * index);
  }
  return units.toString('utf16le');
}

/** A piece at a time: one `replace` keeps every match until it ends, which for millions of lines is gigabytes. */
function tidy(text: string): string {
  if (!text.includes('\r')) return text;
  const pieces: string[] = [];
  for (let from = 0; from < text.length; ) {
    const to = from + PIECE + (text[from + PIECE] === '\n' ? 1 : 0);
    pieces.push(text.slice(from, to).split('\r\n').join('\n').split('\r').join('\n'));
    from = to;
  }
  return pieces.join('');
}
