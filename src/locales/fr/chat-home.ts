import type * as english from '../en/chat-home.ts';
import type { Translation } from '../translation.ts';

const THEM = '{whose, select, own {ton retour} other {le retour prévu pour {member}}}';
const AND_BACK = '{undone, select, yes {, puis revenir au réglage d’avant au retour de quelqu’un} other {}}';

export const chatHome: Translation<typeof english.chatHome> = {
  to_do: {
    expect_back: `{timed, select, yes {attendre {whose, select, own {ton retour} other {{member}}} pour {at}} other {oublier ${THEM}}}`,
    confirm: `{what}${AND_BACK}`,
    decline: 'renoncer à {what}',
  },
  done: {
    expect_back:
      '{timed, select, yes {{whose, select, own {Je t’attends} other {J’attends {member}}} pour {at}.} other {{whose, select, own {Je ne t’attends plus} other {Je n’attends plus {member}}} à une heure précise.}}',
    confirm: `D’accord, je vais {what}${AND_BACK}.`,
    decline: 'D’accord, je ne vais pas {what}.',
  },
  off: 'L’intendance est désactivée, la maison n’en tient donc pas compte.',
  held: 'La maison : {what} ?',
  gone: 'faire une action qui n’attend plus',
};
