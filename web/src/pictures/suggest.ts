import { CHORE_PICTURES, type ChorePictureKey, REWARD_PICTURES } from './set.ts';

type Vocabulary<Key extends string> = Partial<Record<Key, string>>;

function suggest<Key extends string>(
  name: string,
  pictures: Record<Key, string>,
  vocabulary: Vocabulary<Key>,
): string | undefined {
  const words = name.toLowerCase().split(/[^\p{L}\p{M}]+/u);
  const inName = (hint: string): boolean =>
    hint.endsWith('*') ? words.some((word) => word.startsWith(hint.slice(0, -1))) : words.includes(hint);
  const key = (Object.keys(pictures) as Key[]).find((candidate) => vocabulary[candidate]?.split(' ').some(inName));
  return key && pictures[key];
}

export function suggestPicture(name: string, vocabulary: Vocabulary<ChorePictureKey>): string {
  return suggest(name, CHORE_PICTURES, vocabulary) ?? CHORE_PICTURES.pushpin;
}

export function suggestRewardPicture(name: string, vocabulary: Vocabulary<keyof typeof REWARD_PICTURES>): string {
  return suggest(name, REWARD_PICTURES, vocabulary) ?? REWARD_PICTURES.wrapped_gift;
}

/** A checklist's step as words and a picture: an emoji that was typed into it, or the one that its words suggest. */
export function illustrateStep(
  text: string,
  vocabulary: Vocabulary<ChorePictureKey>,
): { words: string; picture?: string } {
  const typed = /\p{Extended_Pictographic}(?:\uFE0F|\p{Emoji_Modifier}|\u200D\p{Extended_Pictographic})*/u.exec(text);
  if (!typed) return { words: text, picture: suggest(text, CHORE_PICTURES, vocabulary) };
  return { words: text.replace(typed[0], '').trim() || text, picture: typed[0] };
}
