const LONGEST_SIDE = 1280;
const QUALITY = 0.85;
/** Older browsers never say that their chooser was closed. */
const LONGEST_CHOICE_MS = 180_000;

/** A JPEG as a `data:` address, which can be shown, stored and sent. */
export type Shot = string;

let choosingUntil = 0;

export function isChoosingPhoto(): boolean {
  return performance.now() < choosingUntil;
}

/** Must be called from a tap. A device without a camera offers its files. */
export function choosePhoto(from: 'camera' | 'files', onChosen: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*', hidden: true });
  if (from === 'camera') input.setAttribute('capture', 'environment');
  function end(): void {
    choosingUntil = 0;
    input.remove();
    if (input.files?.[0]) onChosen(input.files[0]);
  }
  input.addEventListener('change', end);
  input.addEventListener('cancel', end);
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  choosingUntil = performance.now() + LONGEST_CHOICE_MS;
  input.click();
}

/** Upright, and small enough for a weak connection. Nothing, if the browser cannot read the file. */
export async function shrink(file: File): Promise<Shot | undefined> {
  const image = await createImageBitmap(file).catch(() => undefined);
  if (!image) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) return undefined;
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  return canvas.toDataURL('image/jpeg', QUALITY);
}
