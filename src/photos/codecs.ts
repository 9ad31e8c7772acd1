// The build puts each codec's WebAssembly beside the worker.
import { readFileSync } from 'node:fs';
import decodeJpeg, { init as startJpegDecoder } from '@jsquash/jpeg/decode.js';
import encodeJpeg, { init as startJpegEncoder } from '@jsquash/jpeg/encode.js';
import decodePng, { init as startPngDecoder } from '@jsquash/png/decode.js';
import decodeWebp, { init as startWebpDecoder } from '@jsquash/webp/decode.js';
import type { Pixels } from './pixels.ts';

export type Format = 'jpeg' | 'png' | 'webp';

const QUALITY = 75;

function binary(name: string): Buffer {
  return readFileSync(new URL(`${name}.wasm`, import.meta.url));
}

/** What a codec has to say about a damaged file is not for the server's log. */
function quietly(name: string): object {
  return { wasmBinary: binary(name), print: () => {}, printErr: () => {} };
}

/** Nothing, for a damaged file. */
export async function decode(format: Format, file: ArrayBuffer): Promise<Pixels | undefined> {
  if (format === 'jpeg') await startJpegDecoder(quietly('mozjpeg_dec'));
  if (format === 'png') await startPngDecoder(binary('squoosh_png_bg'));
  if (format === 'webp') await startWebpDecoder(quietly('webp_dec'));
  return { jpeg: decodeJpeg, png: decodePng, webp: decodeWebp }[format](file).catch(() => undefined);
}

export async function encode(pixels: Pixels): Promise<Uint8Array> {
  await startJpegEncoder(quietly('mozjpeg_enc'));
  return new Uint8Array(await encodeJpeg(pixels, { quality: QUALITY }));
}
