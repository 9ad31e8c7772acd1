import { photosAsPictures, photosWaiting } from '../engines/household/photos.ts';
import { unlockedApprover } from '../engines/household/wall.ts';
import { actorAtWall, answerAtWall, claimAtWall, sendAtWall, undoAtWall } from '../managers/accounts/at-the-wall.ts';
import { lock, setPin, unlock } from '../managers/accounts/pins.ts';
import {
  editTablet,
  isPaired,
  issuePairingCode,
  pairTablet,
  revokeTablet,
  setCards,
} from '../managers/accounts/tablets.ts';
import type { Receipt } from '../schema/commands.ts';
import type { UploadedPhoto } from '../schema/photos.ts';
import { type Answer, accept, type Nothing, refuse } from '../schema/refusals.ts';
import type { PairingView, Tablet, TabletView, tabletOperations, WallView, wallOperations } from '../schema/wall.ts';
import { listPins, listTablets } from '../store/wall.ts';
import { wallView } from '../views/wall.ts';
import { timestamp } from '../views/wording.ts';
import type { Routes } from './context.ts';
import { look } from './look.ts';
import { jpegOf, uploadAs } from './photo-routes.ts';
import { identify, keepSession, renewCookie } from './sign-in.ts';

function tabletView(tablet: Tablet): TabletView {
  return { id: tablet.id, ...tablet.settings, created_at: timestamp(tablet.created_at), paired: isPaired(tablet) };
}

export const wallRoutes: Routes<typeof tabletOperations & typeof wallOperations> = {
  list_tablets: (call) =>
    look(
      call,
      async ({ household, now }) =>
        accept((await listTablets(call.households.store, household.id, now)).map(tabletView)),
      { role: 'admin' },
    ),
  async add_tablet({ households, actor, body, publicUrl, homeUrl }): Promise<Answer<PairingView>> {
    const issued = await issuePairingCode(households, actor, body.name);
    if (!issued.ok) return issued;
    const { tablet, code, expires_at } = issued.result;
    const base = publicUrl ?? homeUrl;
    return accept({ tablet, code, url: base ? `${base}/#/wall` : null, expires_at: timestamp(expires_at) });
  },
  edit_tablet: ({ households, actor, params, body }) => editTablet(households, actor, params.tablet, body),
  revoke_tablet: ({ households, actor, params }) => revokeTablet(households, actor, params.tablet),
  list_pins: (call) =>
    look(call, async ({ household }) =>
      accept((await listPins(call.households.store, household.id)).map(({ member }) => ({ member }))),
    ),
  set_pin: ({ households, actor, params, body }) => setPin(households, actor, params.member, body.pin),
  remove_pin: ({ households, actor, params }) => setPin(households, actor, params.member, null),

  async pair_tablet(call): Promise<Answer<Nothing>> {
    const secret = await pairTablet(call.households, call.body.code);
    if (!secret.ok) return secret;
    // The secret takes the session's cookie, so that a browser is either a tablet or signed in, and never both.
    const before = await identify(call.http, call);
    if (before.ok && before.result.kind === 'session') await call.sessions.signOut(before.result);
    keepSession(call.http, call, secret.result);
    return accept({});
  },

  async get_wall({ households, language, actor: tablet }): Promise<Answer<WallView>> {
    const snapshot = await households.read(tablet.household);
    if (!snapshot) return refuse({ code: 'not_found' });
    return accept(wallView({ ...snapshot, language }, tablet, await listPins(households.store, tablet.household)));
  },
  wall_claim(call): Promise<Answer<Receipt>> {
    renewCookie(call.http, call);
    return claimAtWall(call.households, call.actor, call.body);
  },
  wall_tick_step: ({ households, actor, body }) => sendAtWall(households, actor, 'tick_step', body),
  async wall_upload_photo(call): Promise<Answer<UploadedPhoto>> {
    const actor = await actorAtWall(call.households, call.actor, call.params.member);
    return actor.ok ? uploadAs(call, actor.result) : actor;
  },
  async wall_get_photo(call): Promise<Answer<Uint8Array>> {
    const { households, actor: tablet, params, query } = call;
    const moment = await households.read(tablet.household);
    // Anyone in the room can use a tablet, so it gets only what it shows.
    const proofs = moment && unlockedApprover(moment, tablet) ? photosWaiting(moment.household) : [];
    const isShown = moment && [...photosAsPictures(moment.household), ...proofs].includes(params.photo);
    return isShown ? jpegOf(call, tablet.household, params.photo, query.size) : refuse({ code: 'unknown_photo' });
  },
  wall_redeem: ({ households, actor, body }) => sendAtWall(households, actor, 'redeem', body),
  wall_answer_wish: ({ households, actor, body: { granted, ...wish } }) =>
    answerAtWall(households, actor, granted ? 'approve_reward' : 'disapprove_reward', wish),
  wall_undo: ({ households, actor, body }) => undoAtWall(households, actor, body),
  wall_unlock: ({ households, actor, body }) => unlock(households, actor, body.member, body.pin),
  async wall_lock({ households, actor }): Promise<Answer<Nothing>> {
    await lock(households, actor);
    return accept({});
  },
  wall_take_back: ({ households, actor, body }) => answerAtWall(households, actor, 'take_back', body),
  wall_approve: ({ households, actor, body }) => answerAtWall(households, actor, 'approve', body),
  wall_disapprove: ({ households, actor, body }) => answerAtWall(households, actor, 'disapprove', body),
  wall_set_cards: ({ households, actor, body }) => setCards(households, actor, body),
};
