const KEEP_MS = 60_000;

export function downloadJson(fileName: string, data: unknown): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  // Safari reads the address only after the click has returned.
  window.setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
