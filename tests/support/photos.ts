import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { buildPhotoWorker } from '../../scripts/photo-worker.mjs';
import { addPhoto } from '../../src/managers/photos/album.ts';
import type { Households } from '../../src/managers/work/households.ts';

/** Builds the real worker for one test file, and returns the folder to give a server as `built`. */
export function withPhotoWorker(): string {
  const built = mkdtempSync(join(tmpdir(), 'pitchin-photos-'));
  beforeAll(() => buildPhotoWorker(built));
  afterAll(() => rmSync(built, { recursive: true }));
  return built;
}

/** Stands for a photo that has been through the worker. It holds every byte value. */
export function prints(bytes = 1000) {
  const filled = (length: number) =>
    Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), Buffer.alloc(length - 3, Uint8Array.from(Array(256).keys()))]);
  return { width: 4, height: 3, full: filled(bytes - 300), small: filled(300) };
}

export async function keepPhoto(households: Households, household: string, member: string, bytes?: number) {
  const added = await addPhoto(households, { household, member, scope: 'full', chore: null }, prints(bytes));
  return added.ok ? added.result.id : expect.fail(added.refusal.code);
}
