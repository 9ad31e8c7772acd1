import type * as english from '../en/chat-home.ts';
import type { Translation } from '../translation.ts';

const ARRIVE = '{whose, select, own {llegas} other {{member} llega}}';
const AND_BACK = '{undone, select, yes {, y dejarlo como estaba cuando vuelva alguien} other {}}';

export const chatHome: Translation<typeof english.chatHome> = {
  to_do: {
    expect_back: `{timed, select, yes {avisar a la casa de que ${ARRIVE} para {at}} other {olvidar a qué hora ${ARRIVE}}}`,
    confirm: `{what}${AND_BACK}`,
    decline: 'descartar la petición de {what}',
  },
  done: {
    expect_back: `{timed, select, yes {Anotado: ${ARRIVE} a casa para {at}.} other {Ya no cuento con que {whose, select, own {llegues} other {{member} llegue}} a una hora concreta.}}`,
    confirm: `De acuerdo, voy a {what}${AND_BACK}.`,
    decline: 'De acuerdo, no voy a {what}.',
  },
  off: 'El cuidado de la casa está desactivado, así que la casa no hace nada al respecto.',
  held: 'La casa: ¿{what}?',
  gone: 'dar una orden que ya no está en espera',
};
