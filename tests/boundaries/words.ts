import { isUnder } from './source.ts';

const RESERVED = [
  { word: /^(kid|parent)s?$/, only: 'src/formats/kidschores' },
  { word: /^entit(y|ies)$/, only: 'src/home-assistant' },
];

/** Names that others chose: the DOM's, and a product's. */
const BORROWED = /\b(parent(Element|Node)|offsetParent)\b|KidsChores/g;

/** Reads names, strings and comments alike, so it takes any kind of file. */
export function checkWords({ path, text }: { path: string; text: string }) {
  const reserved = RESERVED.filter(({ only }) => !isUnder(path, only));
  return text.split('\n').flatMap((line, index) => {
    const words = line.replace(BORROWED, '').match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
    return words
      .filter((found) => reserved.some(({ word }) => word.test(found.toLowerCase())))
      .map((found) => `${path}:${index + 1} says “${found}”`);
  });
}
