import { z } from 'zod';
import { LocalTime, Name } from '../basics.ts';
import { CallSettings } from './calls.ts';

const number = z.coerce.number<number>().int().min(1).optional();

/** One held call, or those of one question, or with neither all of them. */
const whichCalls = z.strictObject({ call: number, question: number });

export const HomeCommands = {
  ha_call: z.strictObject(CallSettings.shape),
  confirm: whichCalls,
  decline: whichCalls,
  /** Null takes it back. */
  expect_back: z.strictObject({ member: Name, at: LocalTime.nullable() }),
};
