import { exportLines } from '../../../src/formats/export-text.ts';
import { answerTo } from '../api/client.ts';

const KEEP_MS = 60_000;

export function download(fileName: string, text: string | string[], type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text].flat(), { type }));
  link.download = fileName;
  link.click();
  // Safari reads the address only after the click has returned.
  window.setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** Years of history take longer than the app waits for any other answer. */
export async function downloadExport(fileName: string, household: string): Promise<void> {
  const file = await answerTo<Record<string, unknown>>(fetch(`api/v1/households/${household}/export`));
  download(
    fileName,
    Array.from(exportLines(file), (lines) => `${lines}\n`),
    'application/json',
  );
}
