import type * as english from '../en/chat-home.ts';
import type { Translation } from '../translation.ts';

const FOR_MEMBER = '{whose, select, own {dich} other {{member}}}';
const AND_BACK = '{undone, select, yes { und wieder zurückstellen, wenn jemand heimkommt} other {}}';

/** `{what}` ends in an infinitive: "TV-Steckdose einschalten". */
export const chatHome: Translation<typeof english.chatHome> = {
  to_do: {
    expect_back: `{timed, select, yes {${FOR_MEMBER} bis {at} zu Hause erwarten} other {vergessen, wann {whose, select, own {du zurück bist} other {{member} zurück ist}}}}`,
    confirm: `{what}${AND_BACK}`,
    decline: 'die Anfrage „{what}“ verwerfen',
  },
  done: {
    expect_back: `{timed, select, yes {Ich erwarte ${FOR_MEMBER} bis {at} zu Hause.} other {Ich erwarte ${FOR_MEMBER} zu keiner bestimmten Zeit mehr.}}`,
    confirm: `Alles klar, ich werde {what}${AND_BACK}.`,
    decline: 'Alles klar, dann nicht: {what}.',
  },
  off: 'Die Hausautomatik ist aus, im Haus passiert deshalb nichts.',
  held: 'Das Haus fragt: {what}?',
  gone: 'etwas schalten, das nicht mehr wartet',
};
