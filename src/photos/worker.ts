// A thread for one upload. Only its pixels reach the prints, so no metadata can.
import { parentPort, workerData } from 'node:worker_threads';
import type { Prints } from '../schema/photos.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { decode, encode } from './codecs.ts';
import type { Order } from './darkroom.ts';
import { formatOf, orientationOf, pixelCount } from './headers.ts';
import { shrunk, upright } from './pixels.ts';

async function develop({ upload, limits }: Order): Promise<Answer<Prints>> {
  const file = Buffer.from(upload);
  const format = formatOf(file);
  if (!format || format === 'heic') return refuse({ code: format ? 'photo_is_heic' : 'not_a_photo' });
  const count = pixelCount(format, file);
  if (!count) return refuse({ code: 'photo_damaged' });
  if (count > limits.uploadPixels) return refuse({ code: 'too_many_pixels', limit: limits.uploadPixels / 1_000_000 });

  const decoded = await decode(format, upload);
  if (!decoded) return refuse({ code: 'photo_damaged' });
  const full = upright(shrunk(decoded, limits.fullSide), await orientationOf(format, file));
  const { width, height } = full;
  return accept({ width, height, full: await encode(full), small: await encode(shrunk(full, limits.smallSide)) });
}

parentPort?.postMessage(await develop(workerData));
