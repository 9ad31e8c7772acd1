import { routes } from 'virtual:routes';
import { LINK_HEADER } from '../../../src/schema/import-file.ts';
import type { ImportProgress } from '../../../src/schema/importing.ts';
import { type Args, answerTo, api, type Result } from '../api/client.ts';

const ASK_EVERY_MS = 700;
/** Of the whole bar. */
const UPLOAD_SHARE = 0.2;

export interface Progress {
  stage: ImportProgress['stage'] | 'sending';
  /** From 0 to 1. */
  done: number;
}

export interface Parcel {
  secret: string;
  file: File;
  onProgress(progress: Progress): void;
  signal?: AbortSignal;
}

/** The server keeps no file between requests, so each one carries it. Unlike `fetch`, this says how much has gone. */
export function sendFile<Id extends 'preview_import' | 'import_household'>(
  id: Id,
  args: Args<Id>,
  { secret, file, onProgress, signal }: Parcel,
): Promise<Result<Id>> {
  const given = Object.entries({ ...args, file_name: file.name }).filter(([, value]) => value !== undefined);
  const request = new XMLHttpRequest();
  request.open('POST', `api/v1${routes[id].path}?${new URLSearchParams(given)}`);
  request.setRequestHeader(LINK_HEADER, secret);
  request.setRequestHeader('Content-Type', 'application/octet-stream');
  request.setRequestHeader('Accept-Language', document.documentElement.lang);
  signal?.addEventListener('abort', () => request.abort());

  async function follow(): Promise<void> {
    const progress = await api('read_import_progress', { secret }).catch(() => undefined);
    if (request.readyState === request.DONE || signal?.aborted) return;
    if (progress)
      onProgress({ stage: progress.stage, done: UPLOAD_SHARE + ((1 - UPLOAD_SHARE) * progress.percent) / 100 });
    setTimeout(follow, ASK_EVERY_MS);
  }
  request.upload.onprogress = ({ loaded }): void =>
    onProgress({ stage: 'sending', done: (UPLOAD_SHARE * loaded) / file.size });
  request.upload.onload = (): void => void setTimeout(follow, ASK_EVERY_MS / 2);
  onProgress({ stage: 'sending', done: 0 });

  return answerTo(
    new Promise((resolve, reject) => {
      request.onloadend = (): void => {
        if (request.status === 0) reject(new Error(id));
        else resolve(new Response(request.responseText, { status: request.status }));
      };
      request.send(file);
    }),
  );
}
