import { presenceSources, sourcesNamedAfter } from '../engines/erasure/home.ts';
import { erasedHousehold } from '../engines/erasure/live.ts';
import { mentionOf } from '../engines/erasure/names.ts';
import { type Erasure, erasedMessage } from '../engines/erasure/traces.ts';
import { currentMembers, membersCalled } from '../engines/household/lookup.ts';
import { photosAsPictures } from '../engines/household/photos.ts';
import { withMailbox } from '../engines/messages/post.ts';
import { findBroker, notesWithout } from '../home-assistant/mqtt/settings.ts';
import { languageIn } from '../locales/translate.ts';
import type { Id } from '../schema/basics.ts';
import type { Receipt } from '../schema/commands.ts';
import type { Post } from '../schema/messages.ts';
import type { Household, Member } from '../schema/records.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { findChatLink } from '../store/channels.ts';
import { listPhotos } from '../store/photos.ts';
import type { Store } from '../store/tables.ts';
import { lastRenaming, latestMessages, postingsBy, proofsOf } from '../store/traces.ts';
import { noteConnection } from '../store/write/connection-rows.ts';
import { eraseRows } from '../store/write/erasure-rows.ts';
import type { Handlers } from './work/manager.ts';

/** What they took or proved their work with, and whatever is unused, which may be a face that they had before. */
async function photosOf(store: Store, household: Household, member: Id): Promise<Set<Id>> {
  const members = household.members.filter(({ id }) => id !== member);
  const othersPictures = new Set(photosAsPictures({ ...household, members }));
  const stored = (await listPhotos(store, household.id))
    .filter((photo) => photo.member === member || photo.proof_at === null)
    .map(({ id }) => id);
  const theirs = [...stored, ...photosAsPictures(household), ...(await proofsOf(store, household.id, member))];
  return new Set(theirs.filter((id) => !othersPictures.has(id)));
}

async function planErasure(store: Store, household: Household, member: Member, given?: string[]): Promise<Erasure> {
  const { id, name } = member;
  const { housekeeping } = household.settings;
  const others = currentMembers(household).flatMap((other) => (other.id === id ? [] : [other.name]));
  const phone = await findChatLink(store, household.id, 'companion', id);
  // The companion app names a phone's tracker as it does its notifications.
  const tracker = phone ? [phone.address.replace(/^mobile_app_/, 'device_tracker.')] : [];
  return {
    member: id,
    stand_in: languageIn(household).t('erasure.former_member'),
    // What they are called since an earlier erasure is nobody's name.
    mentions: member.erased ? () => false : mentionOf(name, others),
    renamed_at: await lastRenaming(store, household.id, id),
    photos: await photosOf(store, household, id),
    sources: [...(given ?? (member.erased ? [] : sourcesNamedAfter(housekeeping, name, others))), ...tracker],
    postings: new Set(await postingsBy(store, household.id, id)),
  };
}

/** Only a count is kept of what is unread: it is the latest so many. None of those that go is about points. */
async function recounted(store: Store, { id, post }: Household, erasure: Erasure): Promise<Post> {
  let counted = post;
  for (const [member, { unread }] of Object.entries(post.boxes)) {
    if (unread === 0 || member === erasure.member) continue;
    const waiting = post.waiting.filter((message) => message.member === member);
    const all = [...waiting, ...(await latestMessages(store, id, member, unread))].sort((a, b) => b.number - a.number);
    const gone = all.slice(0, unread).filter((message) => erasedMessage(erasure, message) === null);
    if (gone.length > 0) counted = withMailbox(counted, member, { unread: unread - gone.length });
  }
  return counted;
}

export const erasureCommands: Handlers<'erase_member'> = {
  erase_member: {
    role: 'admin',
    async decide(work, args, store): Promise<Answer<Receipt>> {
      const { household } = work;
      const [member, namesake] = membersCalled(household, args.member);
      if (!member) return refuse({ code: 'unknown_member', name: args.member });
      if (namesake) return refuse({ code: 'several_members', name: args.member });
      if (!currentMembers(household).some(({ id, role }) => id !== member.id && role === 'admin'))
        return refuse({ code: 'last_admin' });
      const listed = presenceSources(household.settings.housekeeping);
      const unlisted = args.sources?.find((source) => !listed.includes(source));
      if (unlisted) return refuse({ code: 'unlisted_source', name: unlisted });

      const erasure = await planErasure(store, household, member, args.sources);
      const post = await recounted(store, household, erasure);
      work.change(erasedHousehold(erasure, { ...household, post }, work.now));
      work.rows.push(eraseRows(household.id, erasure));
      const notes = (await findBroker(store, household.id))?.notes;
      if (notes) work.rows.push(noteConnection(household.id, 'mqtt', notesWithout([member.id], notes)));

      if (member.removed_at === null) work.emit({ type: 'member_removed', member: member.id });
      if (erasure.sources.some((source) => listed.includes(source)))
        work.emit({ type: 'household_configured', changed: ['housekeeping'] });
      if (!member.erased) work.emit({ type: 'member_erased', member: member.id });
      return accept({ member: member.id });
    },
  },
};
