import { deedToTakeBack } from '../engines/chores/take-back.ts';
import { placeOf } from '../engines/chores/words.ts';
import { mayActFor } from '../engines/household/access.ts';
import { startOfWeek } from '../engines/time/zone.ts';
import { exportFile } from '../formats/export-file.ts';
import type { viewOperations } from '../schema/operations.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import type { HistoryEntry } from '../schema/signals.ts';
import type { HistoryPage, HistoryView } from '../schema/views.ts';
import { deliveryOutcomes } from '../store/outbox.ts';
import { loadArchive, messagesBefore, stillApproved, takeoverHistory } from '../store/past.ts';
import { listPhotos } from '../store/photos.ts';
import { choreView, householdView, memberView, waitingClaimViews } from '../views/board.ts';
import { historyView } from '../views/history.ts';
import { inboxView } from '../views/inbox.ts';
import { previewChore } from '../views/preview.ts';
import { offerView, takeoverReport } from '../views/takeovers.ts';
import { explainShare } from '../views/why.ts';
import type { Reader } from '../views/wording.ts';
import { callFates } from './call-fates.ts';
import type { Routes } from './context.ts';
import { searchHistory } from './history-search.ts';
import { look, lookAtChore, lookFiltered, nextPage, ofMember, PAGE } from './look.ts';
import { choresFound } from './organising-routes.ts';

const WEEKS_REPORTED = 12;

export const viewRoutes: Routes<typeof viewOperations> = {
  get_household: (call) => look(call, ({ household }) => accept(householdView(household))),
  get_board: (call) => look(call, (reader) => accept(call.boards.of(reader))),
  list_members: (call) =>
    look(call, (reader) => accept(reader.household.members.map((member) => memberView(reader, member)))),
  get_member: (call) =>
    look(call, (reader) => ofMember(reader, call.params.member, (member) => accept(memberView(reader, member)))),
  list_chores: (call) =>
    lookFiltered(call, call.query, (reader) =>
      accept(choresFound(reader, call.query).map((chore) => choreView(reader, chore))),
    ),
  get_chore: (call) => lookAtChore(call, call.params.chore, (reader, chore) => accept(choreView(reader, chore))),
  list_claims: (call) => look(call, ({ household }) => accept(waitingClaimViews(household))),

  explain_share: (call) =>
    lookAtChore(call, call.params.chore, (reader, chore) =>
      ofMember(reader, call.params.member, ({ id: member }) => {
        const place = placeOf(chore, member);
        return place
          ? accept({ sentence: explainShare(reader, chore, place) })
          : refuse({ code: 'not_assigned', member });
      }),
    ),

  offer_takeover: (call) =>
    lookAtChore(call, call.params.chore, (reader, chore) =>
      ofMember(reader, call.params.member, (owner) =>
        ofMember(reader, call.query.taker ?? call.actor.member, (taker) =>
          accept(offerView(reader, chore, taker.id, owner.id)),
        ),
      ),
    ),

  report_takeovers: (call) =>
    look(call, async (reader) => {
      const { id, settings } = reader.household;
      const { weeks = WEEKS_REPORTED, member } = call.query;
      const history = await takeoverHistory(
        call.households.store,
        id,
        startOfWeek(settings.time_zone, reader.now, weeks - 1),
      );
      return accept(takeoverReport(reader, history, weeks, member));
    }),

  get_inbox: (call) =>
    look(call, (reader) =>
      ofMember(reader, call.params.member, async (member) => {
        const { household } = reader;
        if (!mayActFor(household, call.actor.member, member.id)) return refuse({ code: 'not_yourself' });
        const { before = Number.MAX_SAFE_INTEGER, limit = PAGE } = call.query;
        const past = await messagesBefore(call.households.store, household.id, member.id, { before, limit: limit + 1 });
        const outcomes = await deliveryOutcomes(
          call.households.store,
          household.id,
          past.flatMap(({ delivery }) => delivery ?? []),
        );
        const fates = await callFates(call.households.store, household.id, [...household.post.waiting, ...past]);
        return accept(inboxView(reader, member, { before, limit, past, outcomes, fates }));
      }),
    ),

  preview_chore: (call) =>
    call.body.chore === undefined
      ? look(call, (reader) => accept(previewChore(reader, call.body.settings)))
      : lookAtChore(call, call.body.chore, (reader, chore) => accept(previewChore(reader, call.body.settings, chore))),

  list_history: (call) => {
    const { store } = call.households;
    const { limit = PAGE } = call.query;
    const page = async (reader: Reader): Promise<Answer<HistoryPage>> => {
      const { id, chores } = reader.household;
      const rows: HistoryEntry[] = [];
      for await (const found of searchHistory(store, reader, call.query, limit + 1)) {
        rows.push(...found);
        if (rows.length > limit) break;
      }
      const entries = rows.slice(0, limit).map((entry) => historyView(reader, entry));
      const approvals = entries.filter(
        ({ type, chore }) => type === 'claim_approved' && chores.some(({ id }) => id === chore),
      );
      const standing = await stillApproved(
        store,
        id,
        approvals.flatMap(({ claim }) => claim ?? []),
      );
      // A claim has several approvals once one was taken back, and only the newest stands.
      const canRevoke = (entry: HistoryView): boolean =>
        approvals.find(({ claim }) => claim === entry.claim) === entry && standing.has(entry.claim ?? '');
      const canTakeBack = ({ sequence, chore: about }: HistoryView): boolean => {
        const chore = chores.find(({ id }) => id === about);
        const meant = { by: reader.viewer ?? null, entry: sequence };
        return chore !== undefined && deedToTakeBack(reader.household, chore, reader.now, meant).ok;
      };
      // History remembers a photo that has since been deleted, or cleared away for room.
      const photos = entries.some(({ photo }) => photo) ? await listPhotos(store, id) : [];
      return accept({
        entries: entries.map((entry) => ({
          ...entry,
          photo: photos.find((kept) => kept.id === entry.photo)?.id,
          can_revoke: canRevoke(entry),
          can_take_back: canTakeBack(entry),
        })),
        next: nextPage(rows, limit),
      });
    };
    return lookFiltered(call, call.query, page);
  },

  export_household: (call) =>
    look(
      call,
      async ({ household }) => {
        const archive = await loadArchive(call.households.store, household.id);
        call.http.header('Content-Disposition', `attachment; filename="pitchin-${household.id}.json"`);
        return archive ? accept(exportFile(archive)) : refuse({ code: 'not_found' });
      },
      { role: 'admin' },
    ),
};
