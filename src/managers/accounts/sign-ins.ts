// Ending sessions. It is a unit of work, and not a bare write, since a commit is what wakes the live streams to notice.
import { memberInReach } from '../../engines/household/access.ts';
import type { Credential } from '../../schema/accounts.ts';
import type { Id } from '../../schema/basics.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import { listSessions } from '../../store/access.ts';
import type { Households } from '../work/households.ts';

/** Without `id`, all of the member's but the one that asks. */
export function endSignIns(households: Households, actor: Credential, ref: string, id?: Id): Promise<Answer<Nothing>> {
  const { household } = actor;
  return households.transact(household, async (work) => {
    const whose = memberInReach(work.household, actor, ref, true);
    if (!whose.ok) return whose;
    const member = whose.result.id;
    const sessions = await listSessions(households.store, household, member, work.now);
    const ended = sessions.filter((session) => (id === undefined ? session.id !== actor.id : session.id === id));
    if (ended.length === 0) return id === undefined ? accept({}) : refuse({ code: 'not_found' });
    work.access.push(...ended.map((session) => ({ write: 'drop_credential' as const, household, id: session.id })));
    work.actor = actor.member;
    work.emit({ type: 'sign_ins_ended', member, count: ended.length });
    return accept({});
  });
}
