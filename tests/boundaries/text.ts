import type { Node } from 'oxc-parser';
import { type Check, isUnder, nameOf, type Spot, violation } from './source.ts';

/** Stands for `${…}` in a template. */
const GAP = '\u0001';
const WORD = /\p{L}{2}/u;
/** Two plain words in a row, or a capitalised word beside a gap or before a full stop. */
const SENTENCE = new RegExp(
  `(^|\\s)[\\p{L}’']+[,:]? [\\p{L}’']{2,}([.,:;!?…]?(\\s|$))|^\\p{Lu}\\p{Ll}+([.!?…]$|[,:]? ${GAP})|${GAP} \\p{Ll}{2,}[.!?]$`,
  'u',
);
const READ_ALOUD = /^(aria-(label|description|placeholder|roledescription|valuetext)|placeholder|title|alt|label)$/;

const MACHINE_LANGUAGES = [
  /^(create|alter|drop) (unique )?(table|index)\b|^pragma |^(repeatable read|read committed|is not|not in)$|^[\w.]+ as \w+$/,
  /^select [^.]+ from /,
  /^(read only|begin immediate)$/,
  // A content security policy.
  /^[a-z]+-(src|ancestors|uri|action) /,
  // An Authorization header.
  /^(Bearer|Basic) \W$/,
];

/** A reader of files keeps lists of other systems' keywords: bare tokens, with none of the words that join a sentence. */
function isKeywordList(path: string, text: string) {
  const joins = /(^| )(an?|the|is|are|was|has|no|not|of|to|in|for|and|or|cannot|must)( |$)/;
  return isUnder(path, 'src/formats') && /^[a-z -]+$/.test(text) && !joins.test(text);
}

function textOf(node: Node) {
  if (node.type === 'JSXText') return node.value;
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join(GAP);
  return node.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** The node that uses a string, past the operators that only choose or join strings. */
function userOf({ node, around }: Spot) {
  let inner = node;
  for (const outer of around) {
    const passesOn =
      ['JSXExpressionContainer', 'LogicalExpression', 'TemplateLiteral'].includes(outer.type) ||
      (outer.type === 'BinaryExpression' && outer.operator === '+') ||
      (outer.type === 'ConditionalExpression' && outer.test !== inner);
    if (!passesOn) return outer;
    inner = outer;
  }
  return undefined;
}

function isOnScreen(user: Node | undefined) {
  if (user?.type === 'JSXAttribute') return READ_ALOUD.test(nameOf(user.name) ?? '');
  return user?.type === 'JSXElement' || user?.type === 'JSXFragment';
}

function isForMachines(user: Node | undefined, text: string) {
  // Only a bug throws an Error, and only a programmer reads it. What a person can cause is a Failure, with a key.
  if (user?.type === 'NewExpression') return /^(Type|Range)?Error$/.test(nameOf(user.callee) ?? '');
  if (user?.type === 'TaggedTemplateExpression') return nameOf(user.tag) === 'sql';
  if (user?.type === 'JSXAttribute' && /^(className|rel|autoComplete|d)$/.test(nameOf(user.name) ?? '')) return true;
  if (user?.type === 'ExpressionStatement' || user?.type === 'TSLiteralType') return true;
  return MACHINE_LANGUAGES.some((language) => language.test(text));
}

export const checkText: Check = (source) => {
  if (isUnder(source.path, 'src/locales')) return [];
  return source.spots.flatMap((spot) => {
    const text = textOf(spot.node)?.trim();
    if (!text || isKeywordList(source.path, text)) return [];
    const user = userOf(spot);
    const withoutTags = text.replace(/<[^<>]*>/g, '\n');
    const isText = isOnScreen(user) ? WORD.test(text) : SENTENCE.test(withoutTags) && !isForMachines(user, text);
    return isText ? [violation(source, spot.node, `says “${text.replaceAll(GAP, '…')}”`)] : [];
  });
};
