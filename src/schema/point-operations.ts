import { Receipt } from './commands.ts';
import { HOUSEHOLD, MEMBER, type Operation } from './operation.ts';
import { PointCommands } from './point-commands.ts';
import { LedgerPage, LedgerQuery, ShopView } from './point-views.ts';

const REWARD = `${HOUSEHOLD}/rewards/{reward}` as const;
const PRESET = `${HOUSEHOLD}/presets/{preset}` as const;
const member = { member: true } as const;
const reward = { reward: true } as const;
const response = Receipt;

export const pointCommandOperations = {
  adjust: { method: 'post', path: `${MEMBER}/adjust`, body: PointCommands.adjust.omit(member), response },
  apply: { method: 'post', path: `${MEMBER}/apply`, body: PointCommands.apply.omit(member), response },
  pay_out: { method: 'post', path: `${MEMBER}/pay_out`, body: PointCommands.pay_out.omit(member), response },
  save_for: { method: 'post', path: `${MEMBER}/save_for`, body: PointCommands.save_for.omit(member), response },
  reverse: { method: 'post', path: `${HOUSEHOLD}/ledger/reverse`, body: PointCommands.reverse, response },
  redeem: { method: 'post', path: `${REWARD}/redeem`, body: PointCommands.redeem.omit(reward), response },
  approve_reward: {
    method: 'post',
    path: `${REWARD}/approve`,
    body: PointCommands.approve_reward.omit(reward),
    response,
  },
  disapprove_reward: {
    method: 'post',
    path: `${REWARD}/disapprove`,
    body: PointCommands.disapprove_reward.omit(reward),
    response,
  },
  grant_reward: { method: 'post', path: `${REWARD}/grant`, body: PointCommands.grant_reward.omit(reward), response },
  add_reward: { method: 'post', path: `${HOUSEHOLD}/rewards`, body: PointCommands.add_reward, response },
  edit_reward: { method: 'patch', path: REWARD, body: PointCommands.edit_reward.omit(reward), response },
  remove_reward: { method: 'delete', path: REWARD, response },
  add_preset: { method: 'post', path: `${HOUSEHOLD}/presets`, body: PointCommands.add_preset, response },
  edit_preset: { method: 'patch', path: PRESET, body: PointCommands.edit_preset.omit({ preset: true }), response },
  remove_preset: { method: 'delete', path: PRESET, response },
} as const satisfies Record<keyof typeof PointCommands, Operation>;

export const pointViewOperations = {
  get_shop: { method: 'get', path: `${HOUSEHOLD}/shop`, response: ShopView },
  list_ledger: { method: 'get', path: `${HOUSEHOLD}/ledger`, query: LedgerQuery, response: LedgerPage },
} as const satisfies Record<string, Operation>;
