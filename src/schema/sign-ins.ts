// The browsers that a member is signed in on.
import { z } from 'zod';
import { Id, Timestamp } from './basics.ts';
import { MEMBER, type Operation } from './operation.ts';

const SignInView = z
  .object({
    id: Id,
    /** As the browser gave it when it signed in. */
    user_agent: z.string(),
    created_at: Timestamp,
    /** Whether it is the one that asks. */
    current: z.boolean(),
  })
  .meta({ id: 'SignIn' });
export type SignInView = z.infer<typeof SignInView>;

export const signInOperations = {
  list_sign_ins: { method: 'get', path: `${MEMBER}/sign_ins`, response: z.array(SignInView) },
  end_sign_in: { method: 'delete', path: `${MEMBER}/sign_ins/{sign_in}`, response: z.object({}) },
  end_sign_ins: { method: 'delete', path: `${MEMBER}/sign_ins`, response: z.object({}) },
} as const satisfies Record<string, Operation>;
