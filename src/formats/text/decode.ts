import { type Failure, fail } from '../problems.ts';
import { lineAt } from './document.ts';

/** `guessed` is set when the bytes were not Unicode, and so were read as Windows-1252. */
export type Decoded = { ok: true; text: string; guessed: boolean } | Failure;

// Some Node 20 releases decode Windows-1252 as Latin-1, which has control codes in place of these.
const WINDOWS_1252_FROM_0X80 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SNIFFED_BYTES = 4096;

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
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252_FROM_0X80.charAt(character.charCodeAt(0) - 0x80));
}

function tidy(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
