// The thread that decodes photos is a bundle of its own, so that the server never loads a codec.
import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const CODECS = join(root, 'node_modules/@jsquash');
const BINARIES = [
  'jpeg/codec/dec/mozjpeg_dec.wasm',
  'jpeg/codec/enc/mozjpeg_enc.wasm',
  'png/codec/pkg/squoosh_png_bg.wasm',
  'webp/codec/dec/webp_dec.wasm',
];

export async function buildPhotoWorker(dist) {
  const folder = join(dist, 'photos');
  const credits = ['This software is based in part on the work of the Independent JPEG Group.'];
  await bundle('src/photos/worker.ts', join(folder, 'worker.mjs'), { credits, logLevel: 'error' });
  for (const file of BINARIES) copyFileSync(join(CODECS, file), join(folder, basename(file)));
  for (const codec of ['jpeg', 'png', 'webp']) {
    copyFileSync(join(CODECS, codec, 'codec/LICENSE.codec.md'), join(folder, `LICENSE.${codec}.md`));
  }
}
