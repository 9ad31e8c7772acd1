import { useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { LARGEST_IMPORT_MEGABYTES } from '../../../src/schema/import-file.ts';
import type { ImportChoices, ImportPreview } from '../../../src/schema/importing.ts';
import { useErrorText } from '../api/useAction.ts';
import { type Progress, sendFile } from './send.ts';

interface Read {
  /** The last one stays while the file is read again with other choices. */
  preview?: ImportPreview;
  progress?: Progress;
  error?: unknown;
}

export function usePreview(secret: string, file: File, choices: ImportChoices): Read & { error?: string } {
  const t = useTranslations('importing');
  const errorText = useErrorText();
  const [read, setRead] = useState<Read>({});
  const isTooLarge = file.size > LARGEST_IMPORT_MEGABYTES * 2 ** 20;

  useEffect(() => {
    if (isTooLarge) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const onProgress = (progress: Progress): void => setRead(({ preview }) => ({ preview, progress }));
    sendFile('preview_import', choices, { secret, file, onProgress, signal }).then(
      (preview) => setRead({ preview }),
      (error: unknown) => signal.aborted || setRead({ error }),
    );
    return (): void => leaving.abort();
  }, [secret, file, choices, isTooLarge]);

  if (isTooLarge) return { error: t('tooLarge', { limit: LARGEST_IMPORT_MEGABYTES }) };
  return { ...read, error: read.error ? errorText(read.error) : undefined };
}
