import type { PictureKey } from '../pictures/set.ts';

const BY_NAME: [RegExp, PictureKey][] = [
  [/dish/i, 'fork_and_knife_with_plate'],
  [/dry/i, 'socks'],
  [/wash|laundry/i, 'basket'],
  [/vacuum|hoover/i, 'broom'],
];

export function appliancePicture(name: string): PictureKey {
  return BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? 'electric_plug';
}

export function soundsLikeAppliance(name: string): boolean {
  return BY_NAME.some(([pattern]) => pattern.test(name));
}
