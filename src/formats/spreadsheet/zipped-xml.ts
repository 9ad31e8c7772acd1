// A workbook is XML in a zip file. Both can be made to explode, so both are read within limits.
import AdmZip from 'adm-zip';
import { SaxesParser } from 'saxes';
import { SHEET_LIMITS, tooLarge, Unreadable } from './grid.ts';

export type Attributes = Partial<Record<string, string>>;

/** Names come without their prefix. `within` holds the open elements, outermost first. */
export interface Visitor {
  open?(name: string, attributes: Attributes, within: string[]): void;
  text?(text: string, within: string[]): void;
  close?(name: string, within: string[]): void;
}

const DEEPEST = 64;
const MOST_ATTRIBUTES = 200;

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('damaged');
  }
}

function local(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export class ZippedXml {
  private readonly entries: Map<string, AdmZip.IZipEntry>;
  private unpacked = 0;

  constructor(bytes: Uint8Array) {
    if (bytes.length > SHEET_LIMITS.workbookBytes) throw tooLarge('workbookBytes');
    this.entries = orDamaged(() => {
      const zip = new AdmZip(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
      if (zip.getEntryCount() > SHEET_LIMITS.zipEntries) throw tooLarge('zipEntries');
      return new Map(zip.getEntries().map((entry) => [entry.entryName.replaceAll('\\', '/').toLowerCase(), entry]));
    });
  }

  has(path: RegExp): boolean {
    return [...this.entries.keys()].some((name) => path.test(name));
  }

  walk(path: string, visitor: Visitor): void {
    const xml = this.unpack(path);
    const parser = new SaxesParser({ position: false, xmlns: false });
    const within: string[] = [];
    const damaged = (): never => {
      throw new Unreadable('damaged');
    };
    let attributeCount = 0;
    parser.on('error', damaged);
    // No spreadsheet writes one, and it is where expanding references would be defined.
    parser.on('doctype', damaged);
    parser.on('attribute', () => {
      attributeCount += 1;
      if (attributeCount > MOST_ATTRIBUTES) damaged();
    });
    parser.on('opentag', ({ name, attributes }) => {
      attributeCount = 0;
      if (within.length >= DEEPEST) damaged();
      const plain: Attributes = {};
      for (const key in attributes) plain[local(key)] = attributes[key];
      visitor.open?.(local(name), plain, within);
      within.push(local(name));
    });
    parser.on('text', (text) => visitor.text?.(text, within));
    parser.on('cdata', (text) => visitor.text?.(text, within));
    parser.on('closetag', () => {
      const name = within.pop() ?? '';
      visitor.close?.(name, within);
    });
    parser.write(xml).close();
  }

  /** The library stops at the size that an entry declares, and compares its checksum. */
  private unpack(path: string): string {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry || entry.header.size === 0) throw new Unreadable('damaged');
    this.unpacked += Math.max(entry.header.size, entry.header.compressedSize);
    if (this.unpacked > SHEET_LIMITS.unpackedBytes) throw tooLarge('unpackedBytes');
    return orDamaged(() => {
      const data = entry.getData();
      return new TextDecoder(data[0] === 0xff ? 'utf-16le' : 'utf-8', { fatal: true }).decode(data);
    });
  }
}
