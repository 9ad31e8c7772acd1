import { CHORE_PICTURES, type ChorePictureKey } from './set.ts';

export type PictureWords = Partial<Record<ChorePictureKey, string>>;

export function suggestPicture(name: string, vocabulary: PictureWords): string {
  const words = name.toLowerCase().split(/[^\p{L}\p{M}]+/u);
  const inName = (hint: string): boolean =>
    hint.endsWith('*') ? words.some((word) => word.startsWith(hint.slice(0, -1))) : words.includes(hint);
  const keys = Object.keys(CHORE_PICTURES) as ChorePictureKey[];
  return CHORE_PICTURES[keys.find((key) => vocabulary[key]?.split(' ').some(inName)) ?? 'pushpin'];
}
