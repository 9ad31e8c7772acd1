// Images as cameras write them, made here so that no binary file is kept in the repository.
import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import decodeJpeg, { init as startDecoder } from '@jsquash/jpeg/decode.js';
import encodeJpeg, { init as startEncoder } from '@jsquash/jpeg/encode.js';
import encodeWebp, { init as startWebp } from '@jsquash/webp/encode.js';

const wasm = (path: string) => ({ wasmBinary: readFileSync(`node_modules/@jsquash/${path}.wasm`) });
await startEncoder(wasm('jpeg/codec/enc/mozjpeg_enc'));
await startDecoder(wasm('jpeg/codec/dec/mozjpeg_dec'));

const COLOURS = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255], white: [255, 255, 255], black: [0, 0, 0] };

/** Red and green above, blue and black below. */
function quarters(width: number, height: number) {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  const order = [COLOURS.red, COLOURS.green, COLOURS.blue, COLOURS.black];
  for (let at = 0; at < width * height; at += 1) {
    data.set(order[Number(at % width >= width / 2) + 2 * Number(at >= (width * height) / 2)] ?? [], at * 4);
  }
  return { width, height, data, colorSpace: 'srgb' as const };
}

/** A JPEG's size, and the colours of its quarters in reading order. */
export async function looksOf(jpeg: Uint8Array): Promise<string> {
  const { width, height, data } = await decodeJpeg(new Uint8Array(jpeg).buffer);
  const colourAt = (x: number, y: number) => {
    const at = (Math.floor(y * height) * width + Math.floor(x * width)) * 4;
    const isNear = (value: number, index: number) => Math.abs(value - (data[at + index] ?? 0)) < 24;
    return Object.entries(COLOURS).find(([, rgb]) => rgb.every(isNear))?.[0];
  };
  return [`${width}x${height}`, ...[0.25, 0.75].flatMap((y) => [colourAt(0.25, y), colourAt(0.75, y)])].join(' ');
}

const u16 = (value: number) => Buffer.from([value >> 8, value]);
const u32 = (value: number) => Buffer.concat([u16(value >>> 16), u16(value & 0xffff)]);
const joined = (...parts: (Uint8Array | string)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** Stands in every kind of metadata. */
export const TELLTALE = 'Telltale';

/** The camera's make, the orientation, and 52° 30′ north, 13° 15′ east. */
function exif(orientation: number) {
  const tag = (id: number, type: number, count: number, value: Buffer) => joined(u16(id), u16(type), u32(count), value);
  const angle = (degrees: number, minutes: number) => joined(...[degrees, 1, minutes, 1, 0, 1].map(u32));
  const [gpsAt, valuesAt] = [50, 104];
  return joined(
    ...['MM', u16(42), u32(8), u16(3)],
    tag(0x10f, 2, 9, u32(valuesAt + 48)),
    tag(0x112, 3, 1, u32(orientation << 16)),
    tag(0x8825, 4, 1, u32(gpsAt)),
    ...[u32(0), u16(4)],
    ...[tag(1, 2, 2, joined('N\0\0\0')), tag(2, 5, 3, u32(valuesAt))],
    ...[tag(3, 2, 2, joined('E\0\0\0')), tag(4, 5, 3, u32(valuesAt + 24))],
    ...[u32(0), angle(52, 30), angle(13, 15), `${TELLTALE}\0\0`],
  );
}

export function jpegSegment(marker: number, ...parts: (Uint8Array | string)[]) {
  const body = joined(...parts);
  return joined(u16(0xff00 + marker), u16(body.length + 2), body);
}

/** With Exif, XMP, a comment, and more after its end, where phones put a short film. */
export async function jpeg(width = 64, height = 32, orientation = 1, progressive = false) {
  const plain = Buffer.from(await encodeJpeg(quarters(width, height), { progressive, baseline: !progressive }));
  const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:Description xmp:CreatorTool="${TELLTALE}"/></x:xmpmeta>`;
  return joined(
    plain.subarray(0, 2),
    jpegSegment(0xe1, 'Exif\0\0', exif(orientation)),
    jpegSegment(0xe1, 'http://ns.adobe.com/xap/1.0/\0', xmp),
    jpegSegment(0xfe, TELLTALE),
    plain.subarray(2),
    TELLTALE,
  );
}

/** Its last quarter is transparent. `stated` is the size that its header claims. */
export function png(width = 64, height = 32, orientation = 1, stated = [width, height]) {
  const chunk = (...parts: (Uint8Array | string)[]) => {
    const body = joined(...parts);
    return joined(u32(body.length - 4), body, u32(crc32(body)));
  };
  const { data } = quarters(width, height);
  for (let at = 0; at < data.length; at += 4) if (!data[at] && !data[at + 1] && !data[at + 2]) data[at + 3] = 0;
  const rows = Array.from({ length: height }, (_, y) =>
    joined('\0', new Uint8Array(data.buffer, y * width * 4, width * 4)),
  );
  return joined(
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', ...stated.map(u32), Buffer.from([8, 6, 0, 0, 0])),
    chunk('eXIf', exif(orientation)),
    chunk('tEXt', `Author\0${TELLTALE}`),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND'),
  );
}

export async function webp(width = 64, height = 32, orientation = 1) {
  await startWebp(wasm('webp/codec/enc/webp_enc_simd'));
  const chunk = (name: string, body: Buffer) => joined(name, u32(body.length).reverse(), body);
  const side = (length: number) =>
    u32(length - 1)
      .reverse()
      .subarray(0, 3);
  const image = Buffer.from(await encodeWebp(quarters(width, height))).subarray(12);
  const header = chunk('VP8X', joined('\x08\0\0\0', side(width), side(height)));
  return chunk('RIFF', joined('WEBP', header, image, chunk('EXIF', exif(orientation))));
}
