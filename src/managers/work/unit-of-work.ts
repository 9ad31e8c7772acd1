import type { Done } from '../../engines/chores/deeds.ts';
import { type Context, contextOf, type Draft, revise } from '../../engines/chores/draft.ts';
import type { GuardRailWarning } from '../../engines/settle/settle.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import type { LedgerEntry } from '../../schema/ledger.ts';
import type { Delivery, PastMessage } from '../../schema/messages.ts';
import type { Chore, Claim, Household, Member } from '../../schema/records.ts';
import type { HistoryEntry, Signal } from '../../schema/signals.ts';
import type { AnsweredRequest } from '../../store/past.ts';
import type { AccessWrite, RowWrite } from '../../store/write/change.ts';

/**
 * A tentative household and the rows that go with it. The snapshot that it started from is never touched, so dropping
 * the unit drops everything.
 */
export class UnitOfWork {
  household: Household;
  now: Instant;
  readonly newId: () => Id;
  /** The member whose command this is; null for time and for the operator. */
  actor: Id | null = null;
  blameless = false;
  request: AnsweredRequest | undefined;

  readonly history: HistoryEntry[] = [];
  readonly ledger: LedgerEntry[] = [];
  readonly retired: Claim[] = [];
  readonly access: AccessWrite[] = [];
  readonly rows: RowWrite[] = [];
  readonly messages: PastMessage[] = [];
  readonly deliveries: Delivery[] = [];
  readonly warnings: GuardRailWarning[] = [];
  /** How many entries of `history` the managers have reacted to. */
  reactedTo = 0;
  /** The command that is settling, if it can be taken back, and the history entry that it came after. */
  openDeed: (Omit<Done, 'entries' | 'retired'> & { after: number }) | undefined;
  /** The last history entry of a `take_back`, which leaves a round as it was and so does not touch it. */
  untouchingUpTo = 0;

  constructor(household: Household, now: Instant, newId: () => Id) {
    this.household = household;
    // A household never goes back, whatever the clock says.
    this.now = Math.max(now, household.settled_at);
    this.newId = newId;
  }

  get context(): Context {
    return contextOf(this.household, this.now, this.blameless);
  }

  /** Returns how to come back to this point, forgetting all that was done since. */
  savepoint(): () => void {
    const { household, reactedTo } = this;
    const lists = [this.history, this.ledger, this.retired, this.access, this.rows, this.warnings];
    const lengths = lists.map((list) => list.length);
    return () => {
      Object.assign(this, { household, reactedTo });
      for (const [index, list] of lists.entries()) list.splice(lengths[index] ?? 0);
    };
  }

  emit(signal: Signal): void {
    const sequence = this.household.sequence + 1;
    this.household = { ...this.household, sequence };
    this.history.push({ sequence, at: this.now, actor: this.actor, signal });
  }

  change(changes: Partial<Household>): void {
    this.household = { ...this.household, ...changes };
  }

  changeMember(id: Id, changes: (member: Member) => Partial<Member>): void {
    const members = this.household.members.map((member) =>
      member.id === id ? { ...member, ...changes(member) } : member,
    );
    this.change({ members });
  }

  /** Any change to a chore by a command ends the time in which a revocation can bring a round back. */
  changeChore<Result>(chore: Chore, rules: (draft: Draft) => Result): Result {
    const revision = revise({ ...chore, reopenable: null }, this.context, rules);
    this.change({ chores: this.household.chores.map((other) => (other.id === chore.id ? revision.chore : other)) });
    this.retired.push(...revision.retired);
    for (const signal of revision.signals) this.emit(signal);
    return revision.result;
  }
}
