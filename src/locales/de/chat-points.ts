import type * as english from '../en/chat-points.ts';
import type { Translation } from '../translation.ts';

const NAME = '„{name}“';
const TO_THEM = '{whose, select, own {dir} other {{member}}}';
const FOR_THEM = 'für {whose, select, own {dich} other {{member}}}';
const THEY_HAVE = '{whose, select, own {Du hast} other {{member} hat}}';
const THEY_SAVE = '{whose, select, own {Du sparst} other {{member} spart}}';
const THEY_GOT = '{whose, select, own {du} other {{member}}}';
const HAS = '{whose, select, own {hast} other {hat}}';
const CASH = '{changed, select, yes {{money} für {amount}} other {{amount}}}';
const GIVE = '{way, select, give {geben} other {abziehen}}';
const GIVEN = '{way, select, give {gegeben} other {abgezogen}}';

/** `{amount}` has no dative ("5 Sterne"), so no sentence puts it after "von" or "mit". */
export const chatPoints: Translation<typeof english.chatPoints> = {
  to_do: {
    redeem: `{waits, select, yes {für dich um die Belohnung ${NAME} bitten, für {amount}} other {{amount} für die Belohnung ${NAME} ausgeben}}`,
    approve_reward: `die Belohnung ${NAME} ${FOR_THEM} bestätigen, für {amount}`,
    disapprove_reward: `{whose, select, own {deinen Wunsch nach ${NAME} zurückziehen} other {den Wunsch von {member} nach ${NAME} ablehnen}}`,
    grant_reward: `${TO_THEM} ${NAME} geben und dafür {amount} abbuchen`,
    save_for: `{named, select, yes {${NAME} zu deinem Sparziel machen} other {dein Sparziel entfernen}}`,
    adjust: `${TO_THEM} {amount} ${GIVE}`,
    apply: `${TO_THEM} für ${NAME} {amount} ${GIVE}`,
    pay_out: `eintragen, dass ${THEY_GOT} ${CASH} bekommen ${HAS}`,
    reverse: 'das zurücknehmen',
  },
  done: {
    redeem: `{waits, select, yes {Du hast dir ${NAME} gewünscht. Ich reserviere {amount}, bis jemand mit Prüfrecht antwortet.} other {${NAME} gehört dir, für {amount}.}}`,
    approve_reward: `${NAME} ${FOR_THEM} ist bestätigt, für {amount}.`,
    disapprove_reward: `{whose, select, own {Dein Wunsch nach ${NAME} ist zurückgezogen} other {Der Wunsch von {member} nach ${NAME} ist abgelehnt}}. Das hat nichts gekostet.`,
    grant_reward: `${THEY_HAVE} ${NAME} bekommen, für {amount}.`,
    save_for: `{named, select, yes {${THEY_SAVE} auf ${NAME}. Das kostet {amount}.} other {${THEY_SAVE} auf nichts mehr.}}`,
    adjust: `Ich habe ${TO_THEM} {amount} ${GIVEN}.`,
    apply: `Ich habe ${TO_THEM} für ${NAME} {amount} ${GIVEN}.`,
    pay_out: `Eingetragen: ${THEY_HAVE} ${CASH} bekommen.`,
    reverse: 'Das ist zurückgenommen.',
  },
  remedy: {
    redeem: 'Das brauchte keine Bestätigung, deshalb kann es nur jemand mit Prüfrecht zurücknehmen.',
    reverse: 'Im Kontoauszug bleiben beide Zeilen stehen.',
    disapprove_reward:
      '{whose, select, own {Wenn du es doch möchtest, schreib „{name} einlösen“.} other {Um es doch zu erlauben, schreib „spendiere {member} {name}“.}}',
  },
  gone: 'etwas Gelöschtes',

  now: `${THEY_HAVE} jetzt {amount}.`,
  balance: `${THEY_HAVE} {amount}.`,
  balances: 'Guthaben:',
  member_balance: '{member}: {amount}',
  held: 'Für Wünsche reserviert: {held}. Verfügbar: {amount}.',
  worth: 'Das macht {money} Taschengeld.',
  saving: `${THEY_SAVE} auf ${NAME}: {short, select, yes {noch {missing}} other {Es reicht schon}}.`,
  offer: '{name}: {amount}{state, select, gone { (ausverkauft)} short { (noch {missing})} other {}}',
  request: 'Belohnung: {name}, für {amount}{whose, select, own {} other { ({member})}}',
  empty_shop: `Es gibt noch keine Belohnungen ${FOR_THEM}.`,
  not_offered: `Diese Belohnung gibt es ${FOR_THEM} nicht.`,
  how_to_redeem: 'Wenn du eine möchtest, schreib „{name} einlösen“.',
  how_to_save: 'Um auf eine zu sparen, schreib „ich spare auf {name}“.',

  goal_won: `🎉 ${THEY_HAVE} ${NAME} erreicht{pays, select, yes { und {prizes} gewonnen} other {}}!`,
  goal_taken_back: `Damit entfällt ${NAME} ${FOR_THEM}.`,
  several: {
    goal_won: `🎉 {names} haben ${NAME} erreicht{pays, select, yes { und jeweils {prizes} gewonnen} other {}}!`,
    goal_taken_back: `Damit entfällt ${NAME} für {names}.`,
  },
  rank: `{held, select, yes {${THEY_HAVE} den Rang {name}} other {${THEY_HAVE} noch keinen Rang}}. {sentence}.`,
  upkeep: '{sentence}.',
  goals: '{whose, select, own {Deine Ziele} other {Ziele von {member}}}:',
  goal: '{name}: {sentence}',
  goal_in_full: '{name}: {sentence}. {task} {prize}',
  no_goals: `${THEY_HAVE} gerade keine Ziele.`,
};
