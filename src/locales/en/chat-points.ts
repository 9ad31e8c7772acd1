import type { PointStep } from '../../schema/conversation.ts';

const NAME = '“{name}”';
const THEIR = '{whose, select, own {your} other {{member}’s}}';
const THEM = '{whose, select, own {you} other {{member}}}';
const THEY_HAVE = '{whose, select, own {You have} other {{member} has}}';
const THEY_ARE = '{whose, select, own {You are} other {{member} is}}';
const CASH = '{changed, select, yes {{money} for {amount}} other {{amount}}}';

/** What the chat says of points, rewards and goals. `{amount}` is in the household's own currency. */
export const chatPoints = {
  to_do: {
    redeem: `{waits, select, yes {ask for the reward ${NAME}, for {amount}} other {spend {amount} on the reward ${NAME}}}`,
    approve_reward: `approve ${THEIR} reward ${NAME}, for {amount}`,
    disapprove_reward: `{whose, select, own {withdraw your} other {turn down {member}’s}} request for ${NAME}`,
    grant_reward: `spend {amount} of ${THEIR} balance on ${NAME}`,
    save_for: `{named, select, yes {make ${NAME} what you are saving for} other {end your saving}}`,
    adjust: `{way, select, give {give ${THEM} {amount}} other {take {amount} from ${THEM}}}`,
    apply: `{way, select, give {give ${THEM} {amount}} other {take {amount} from ${THEM}}} for ${NAME}`,
    pay_out: `record that {whose, select, own {you were} other {{member} was}} paid ${CASH}`,
    reverse: 'take that back',
  } satisfies Record<PointStep['type'], string>,
  done: {
    redeem: `{waits, select, yes {Asked for ${NAME}. That holds {amount} until an approver answers.} other {${NAME} is yours, for {amount}.}}`,
    approve_reward: `Approved ${THEIR} ${NAME}, for {amount}.`,
    disapprove_reward: `{whose, select, own {Withdrew your} other {Turned down {member}’s}} request for ${NAME}. Nothing was spent.`,
    grant_reward: `Gave ${THEM} ${NAME}, for {amount}.`,
    save_for: `{named, select, yes {${THEY_ARE} saving for ${NAME}, which costs {amount}.} other {${THEY_ARE} no longer saving for anything.}}`,
    adjust: `{way, select, give {Gave ${THEM} {amount}} other {Took {amount} from ${THEM}}}.`,
    apply: `{way, select, give {Gave ${THEM} {amount}} other {Took {amount} from ${THEM}}} for ${NAME}.`,
    pay_out: `Recorded that {whose, select, own {you were} other {{member} was}} paid ${CASH}.`,
    reverse: 'Took that back.',
  } satisfies Record<PointStep['type'], string>,
  /** For when "undo" cannot take a step back. */
  remedy: {
    redeem: 'It needed no approval, so only an approver can take it back.',
    reverse: 'The ledger keeps both lines.',
    disapprove_reward:
      '{whose, select, own {To ask again, say “redeem {name}”.} other {To allow it after all, say “grant {member} {name}”.}}',
  },
  gone: 'something deleted',

  now: '{whose, select, own {You now have} other {{member} now has}} {amount}.',
  balance: `${THEY_HAVE} {amount}.`,
  balances: 'Balances:',
  member_balance: '{member}: {amount}',
  held: 'Requests hold {held}, which leaves {amount}.',
  worth: 'That is worth {money} in pocket money.',
  saving: `${THEY_ARE} saving for ${NAME}: {short, select, yes {{missing} to go} other {there is enough}}.`,
  offer: '{name}: {amount}{state, select, gone { (none left)} short { ({missing} to go)} other {}}',
  request: 'Reward: {name}, for {amount}{whose, select, own {} other { ({member})}}',
  empty_shop: `There are no rewards for ${THEM} yet.`,
  not_offered: `That reward is not offered to ${THEM}.`,
  how_to_redeem: 'To ask for one, say “redeem {name}”.',
  how_to_save: 'To aim for one, say “save for {name}”.',

  goal_won: `🎉 ${THEY_HAVE} reached ${NAME}{pays, select, yes { and won {prizes}} other {}}!`,
  goal_taken_back: `That takes back ${THEIR} ${NAME}.`,
  several: {
    goal_won: `🎉 {names} have reached ${NAME}{pays, select, yes { and won {prizes} each} other {}}!`,
    goal_taken_back: `That takes back ${NAME} from {names}.`,
  },
  rank: `{held, select, yes {{whose, select, own {Your} other {{member}’s}} rank is {name}} other {${THEY_HAVE} no rank yet}}. {sentence}.`,
  upkeep: '{sentence}.',
  goals: '{whose, select, own {Your} other {{member}’s}} goals:',
  goal: '{name}: {sentence}',
  goal_in_full: '{name}: {sentence}. {task} {prize}',
  no_goals: `${THEY_HAVE} no goals at the moment.`,
} as const;
