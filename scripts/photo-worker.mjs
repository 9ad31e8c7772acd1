// The thread that decodes photos is a bundle of its own, so that the server never loads a codec.
import { copyFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeNotices } from './notices.mjs';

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
  const { metafile } = await build({
    absWorkingDir: root,
    metafile: true,
    entryPoints: [join(root, 'src/photos/worker.ts')],
    outfile: join(folder, 'worker.mjs'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
    logLevel: 'error',
  });
  for (const file of BINARIES) copyFileSync(join(CODECS, file), join(folder, basename(file)));
  for (const codec of ['jpeg', 'png', 'webp']) {
    copyFileSync(join(CODECS, codec, 'codec/LICENSE.codec.md'), join(folder, `LICENSE.${codec}.md`));
  }
  const inputs = Object.keys(metafile.inputs).map((file) => resolve(root, file));
  const credit = 'This software is based in part on the work of the Independent JPEG Group.';
  writeNotices(join(folder, 'NOTICES.txt'), inputs, [credit]);
}
