import { changedKeys, findMember, withChanges } from '../engines/household/lookup.ts';
import { audienceOf } from '../engines/messages/audience.ts';
import { gate } from '../engines/messages/gate.ts';
import { raise, withMailbox } from '../engines/messages/post.ts';
import { retract, withoutOldRetractions } from '../engines/messages/retraction.ts';
import { readDue } from '../engines/time/local-time.ts';
import { accept } from '../schema/refusals.ts';
import type { HistoryEntry, Signal } from '../schema/signals.ts';
import { queueDelivery } from '../store/write/outbox-rows.ts';
import { type Handlers, onBehalfOf, type Reactions } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

export const messageCommands: Handlers<'focus' | 'set_messages' | 'read_inbox'> = {
  focus: {
    role: 'member',
    decide: (work, args) =>
      onBehalfOf(work, findMember, args.member, ({ id: member }) => {
        const asked = args.until === null ? null : readDue(work.household.settings.time_zone, args.until);
        const until = asked && asked.at > work.now ? asked : null;
        work.changeMember(member, () => ({ focus_until: until?.at ?? null }));
        work.emit({ type: 'focus_set', member, until });
        return accept({ member });
      }),
  },
  set_messages: {
    role: 'member',
    invalid: 'invalid_settings',
    decide: (work, { member: ref, ...changes }) =>
      onBehalfOf(work, findMember, ref, ({ id: member, messaging: before }) => {
        const messaging = withChanges(before, changes);
        const changed = changedKeys(before, messaging);
        if (changed.length > 0) {
          work.changeMember(member, () => ({ messaging }));
          work.emit({ type: 'messages_configured', member, changed });
        }
        return accept({ member });
      }),
  },
  read_inbox: {
    role: 'member',
    decide: (work, args) =>
      onBehalfOf(work, findMember, args.member, ({ id: member }) => {
        work.change({ post: withMailbox(work.household.post, member, { unread: 0, unread_points: {} }) });
        return accept({ member });
      }),
  },
};

function announce(work: UnitOfWork, signal: Signal, entry: HistoryEntry): void {
  const subject = { of: 'signal', actor: entry.actor, signal } as const;
  for (const [kind, member] of audienceOf(work.household, entry)) {
    work.change({ post: raise(work.household.post, { member, kind, raised_at: entry.at, subject }) });
  }
}

function takeNewsBack(work: UnitOfWork, signal: Signal): void {
  work.change({ post: retract(work.household.post, signal, work.now) });
}

export const messageReactions: Reactions = {
  command_taken_back: takeNewsBack,
  claim_restored: takeNewsBack,
  miss_undone: takeNewsBack,
  hand_back_undone: takeNewsBack,
  lights_turned_off: announce,
  cycle_finished: announce,
  calls_held: announce,
  call_ended: announce,
  claim_made: announce,
  claim_approved: announce,
  claim_disapproved: announce,
  chore_missed: announce,
  share_taken_over: announce,
  share_handed_back: announce,
  swap_offered: announce,
  swap_answered: announce,
  pause_requested: announce,
  pause_answered: announce,
  reward_requested: announce,
  reward_approved: announce,
  reward_disapproved: announce,
  reward_released: announce,
  points_adjusted: announce,
  preset_applied: announce,
  points_paid_out: announce,
  entry_reversed: announce,
  goal_won: announce,
};

/** The last step before a commit. A household that is being imported says nothing. */
export function sendMessages(work: UnitOfWork): void {
  const { post, deliveries, past } = gate(work.household, work.now, work.blameless);
  work.change({ post: withoutOldRetractions(post, work.now) });
  for (const message of past) work.messages.push(message);
  for (const delivery of deliveries) {
    work.deliveries.push(delivery);
    if (delivery.channel !== 'app') work.rows.push(queueDelivery(work.household.id, delivery));
  }
}
