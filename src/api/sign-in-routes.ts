import { memberInReach } from '../engines/household/access.ts';
import { endSignIns } from '../managers/accounts/sign-ins.ts';
import { accept } from '../schema/refusals.ts';
import type { signInOperations } from '../schema/sign-ins.ts';
import { listSessions } from '../store/access.ts';
import { timestamp } from '../views/wording.ts';
import type { Routes } from './context.ts';
import { look } from './look.ts';

export const signInRoutes: Routes<typeof signInOperations> = {
  list_sign_ins: (call) =>
    look(call, async ({ household, now }) => {
      const member = memberInReach(household, call.actor, call.params.member, false);
      if (!member.ok) return member;
      const sessions = await listSessions(call.households.store, household.id, member.result.id, now);
      return accept(
        sessions.map(({ id, name, created_at }) => ({
          id,
          user_agent: name,
          created_at: timestamp(created_at),
          current: id === call.actor.id,
        })),
      );
    }),
  end_sign_in: ({ households, actor, params }) => endSignIns(households, actor, params.member, params.sign_in),
  end_sign_ins: ({ households, actor, params }) => endSignIns(households, actor, params.member),
};
