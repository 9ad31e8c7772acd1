// What a file says of itself, before any of it is decoded.
import exifr from 'exifr';
import { imageSize } from 'image-size';
import type { Format } from './codecs.ts';

/** By its first bytes, since a file's name and stated type are often wrong. */
export function formatOf(file: Buffer): Format | 'heic' | undefined {
  const start = file.toString('latin1', 0, 12);
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (start.startsWith('\x89PNG')) return 'png';
  if (start.startsWith('RIFF') && start.endsWith('WEBP')) return 'webp';
  return /ftyp(he[iv][cxms]|m[is]f1)$/.test(start) ? 'heic' : undefined;
}

const END_OF_IMAGE = 0xd9;
const isFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
const hasLength = (marker: number): boolean => marker > 1 && marker !== 0xff && (marker < 0xd0 || marker > 0xd9);

/**
 * Walks the markers as the decoder does: `image-size` passes over the first, and so could be shown a small frame while
 * the decoder took a large one. A file without its end was cut short, which the decoder would hide by filling in grey.
 */
function pixelsOfJpeg(file: Buffer): number | undefined {
  let pixels: number | undefined;
  for (let at = 2; at >= 0; ) {
    const marker = file.readUInt8(at + 1);
    if (file[at] === 0xff && marker === END_OF_IMAGE) return pixels;
    const isSegment = file[at] === 0xff && hasLength(marker);
    if (isSegment && isFrame(marker)) pixels ??= file.readUInt16BE(at + 5) * file.readUInt16BE(at + 7);
    at = file.indexOf(0xff, at + (isSegment ? 2 + file.readUInt16BE(at + 2) : 1));
  }
  return undefined;
}

/** Nothing, for a damaged file. */
export function pixelCount(format: Format, file: Buffer): number | undefined {
  try {
    if (format === 'jpeg') return pixelsOfJpeg(file);
    const { width, height } = imageSize(file);
    return width * height;
  } catch {
    return undefined;
  }
}

/** The Exif reader does not know this container. */
function exifOfWebp(file: Buffer): Buffer | undefined {
  for (let at = 12; at + 8 <= file.length; ) {
    const length = file.readUInt32LE(at + 4);
    if (file.toString('latin1', at, at + 4) === 'EXIF') {
      const chunk = file.subarray(at + 8, at + 8 + length);
      return chunk.subarray(chunk.toString('latin1', 0, 4) === 'Exif' ? 6 : 0);
    }
    at += 8 + length + (length % 2);
  }
  return undefined;
}

/** Upright, unless it can be read otherwise. */
export async function orientationOf(format: Format, file: Buffer): Promise<number> {
  const tagged = format === 'webp' ? exifOfWebp(file) : file;
  return (tagged && (await exifr.orientation(new Uint8Array(tagged)).catch(() => undefined))) ?? 1;
}
