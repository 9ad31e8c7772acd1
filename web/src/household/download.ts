const KEEP_MS = 60_000;

export function download(fileName: string, text: string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  // Safari reads the address only after the click has returned.
  window.setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

export function downloadJson(fileName: string, data: unknown): void {
  download(fileName, JSON.stringify(data, null, 2), 'application/json');
}
