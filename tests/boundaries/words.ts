const RESERVED = [
  // Other programs' words, and what people type in chat.
  {
    word: /^(kid|parent)s?$/,
    only: /^src\/formats\/(kidschores\/|databases\/donetick)|^src\/locales\/\w+\/vocabulary\//,
  },
  // The home's folders, the files named for it, the simulator's home, and a column of Grocy's.
  { word: /^entit(y|ies)$/, only: /\/(home|mqtt)[/.-]|^src\/simulate\/|\/grocy\.ts$/ },
];

/** Names that others chose: the DOM's, Node's, and a product's. And the flaw of an id that is no entity's. */
const BORROWED = /\b(parent(Element|Node|Port)|offsetParent)\b|KidsChores|bad_entity.*/g;

/** Reads names, strings and comments alike, so it takes any kind of file. */
export function checkWords({ path, text }: { path: string; text: string }) {
  const reserved = RESERVED.filter(({ only }) => !only.test(path));
  return text.split('\n').flatMap((line, index) => {
    const words = line.replace(BORROWED, '').match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
    return words
      .filter((found) => reserved.some(({ word }) => word.test(found.toLowerCase())))
      .map((found) => `${path}:${index + 1} says “${found}”`);
  });
}
