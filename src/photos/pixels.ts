/** Rows of red, green, blue and opacity, a byte each. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

const OPAQUE = 255;

/** Each new pixel is the mean of the area that it covers. What is transparent is laid on white. */
export function shrunk({ width: wide, height: high, data: from }: Pixels, longestSide: number): Pixels {
  const scale = Math.min(1, longestSide / Math.max(wide, high));
  const width = Math.max(1, Math.round(wide * scale));
  const height = Math.max(1, Math.round(high * scale));
  const [across, down] = [wide / width, high / height];
  const data = new Uint8ClampedArray(width * height * 4).fill(OPAQUE);

  for (let y = 0; y < height; y += 1) {
    const top = y * down;
    const bottom = Math.min(top + down, high);
    for (let x = 0; x < width; x += 1) {
      const left = x * across;
      const right = Math.min(left + across, wide);
      // Summed as distances from white, to which a transparent pixel adds nothing.
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = Math.floor(top); row < bottom; row += 1) {
        const rowShare = Math.min(row + 1, bottom) - Math.max(row, top);
        for (let column = Math.floor(left); column < right; column += 1) {
          const at = (row * wide + column) * 4;
          const weight = rowShare * (Math.min(column + 1, right) - Math.max(column, left)) * (from[at + 3] ?? 0);
          red += (OPAQUE - (from[at] ?? 0)) * weight;
          green += (OPAQUE - (from[at + 1] ?? 0)) * weight;
          blue += (OPAQUE - (from[at + 2] ?? 0)) * weight;
        }
      }
      const whole = across * down * OPAQUE;
      const to = (y * width + x) * 4;
      data[to] = OPAQUE - red / whole;
      data[to + 1] = OPAQUE - green / whole;
      data[to + 2] = OPAQUE - blue / whole;
    }
  }
  return { width, height, data };
}

/** Applies an Exif orientation, 1 to 8. */
export function upright(pixels: Pixels, orientation: number): Pixels {
  const isSideways = [5, 6, 7, 8].includes(orientation);
  const fromRight = [2, 3, 7, 8].includes(orientation);
  const fromBottom = [3, 4, 6, 7].includes(orientation);
  const [width, height] = isSideways ? [pixels.height, pixels.width] : [pixels.width, pixels.height];
  const from = new Uint32Array(pixels.data.buffer);
  const to = new Uint32Array(width * height);
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const along = isSideways ? y : x;
      const below = isSideways ? x : y;
      const column = fromRight ? pixels.width - 1 - along : along;
      const row = fromBottom ? pixels.height - 1 - below : below;
      to[y * width + x] = from[row * pixels.width + column] ?? 0;
    }
  }
  return { width, height, data: new Uint8ClampedArray(to.buffer) };
}
