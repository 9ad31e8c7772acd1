import { Receipt } from '../commands.ts';
import { HOUSEHOLD, MEMBER, type Operation } from '../operation.ts';
import { HomeCommands } from './commands.ts';

const CALL = `${HOUSEHOLD}/calls/{call}` as const;
const response = Receipt;

export const homeCommandOperations = {
  ha_call: { method: 'post', path: `${HOUSEHOLD}/calls`, body: HomeCommands.ha_call, response },
  confirm: { method: 'post', path: `${CALL}/confirm`, response },
  decline: { method: 'post', path: `${CALL}/decline`, response },
  expect_back: {
    method: 'post',
    path: `${MEMBER}/expect_back`,
    body: HomeCommands.expect_back.omit({ member: true }),
    response,
  },
} as const satisfies Record<keyof typeof HomeCommands, Operation>;
