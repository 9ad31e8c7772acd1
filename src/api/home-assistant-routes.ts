import { visitHome } from '../home-assistant/reach.ts';
import { setUpHomeAssistant } from '../home-assistant/set-up.ts';
import { surveyHome } from '../home-assistant/survey.ts';
import { removeConnection } from '../managers/home/connections.ts';
import type { Actor } from '../schema/accounts.ts';
import type { LinkNotes, LinkSettings } from '../schema/home/connections.ts';
import type { HomeAssistantView, homeAssistantOperations } from '../schema/home/home-assistant.ts';
import { type Answer, accept, type Nothing } from '../schema/refusals.ts';
import { type ConnectionRecord, findConnection } from '../store/connections.ts';
import { historyBefore } from '../store/past.ts';
import { historyView } from '../views/history.ts';
import { entitiesView, presetViews } from '../views/home/entities.ts';
import { healthOf } from '../views/home/health.ts';
import { homeView, isTrouble } from '../views/home/house.ts';
import type { Routes, Services } from './context.ts';
import { look, nextPage, PAGE } from './look.ts';

type Caller = Services & { actor: Actor };

function findLink({ households, actor }: Caller): Promise<ConnectionRecord<LinkSettings, LinkNotes> | undefined> {
  return findConnection(households.store, actor.household, 'home_assistant');
}

function showLink(call: Caller): Promise<Answer<HomeAssistantView>> {
  return look(
    call,
    async ({ language }) => {
      const via = await findLink(call);
      return accept({
        settings: via ? { url: via.settings.address?.url ?? null } : null,
        supervised: call.channels.outside.supervisor !== undefined,
        health: healthOf(language, via),
      });
    },
    { role: 'admin' },
  );
}

async function thenShow(call: Caller, change: Promise<Answer<Nothing>>): Promise<Answer<HomeAssistantView>> {
  const changed = await change;
  return changed.ok ? showLink(call) : changed;
}

export const homeAssistantRoutes: Routes<typeof homeAssistantOperations> = {
  get_home_assistant: showLink,
  set_up_home_assistant: (call) =>
    thenShow(call, setUpHomeAssistant(call.households, call.channels.outside, call.actor, call.body)),
  remove_home_assistant: (call) => thenShow(call, removeConnection(call.households, call.actor, 'home_assistant')),

  list_entities: (call) =>
    look(
      call,
      async (reader) => {
        const survey = await visitHome(call.households.store, call.channels.outside, reader.household.id, surveyHome);
        return survey.ok ? accept(entitiesView(reader, survey.result)) : survey;
      },
      { role: 'approver' },
    ),
  list_appliance_presets: (call) => look(call, ({ language }) => accept(presetViews(language)), { role: 'approver' }),
  list_home_log: (call) =>
    look(
      call,
      async (reader) => {
        const { before, limit = PAGE } = call.query;
        const filter = { home: true, detail: 'all', before, limit: limit + 1 } as const;
        const rows = await historyBefore(call.households.store, reader.household.id, filter);
        const entries = rows
          .slice(0, limit)
          .map((row) => ({ ...historyView(reader, row), trouble: isTrouble(row.signal) }));
        return accept({ entries, next: nextPage(rows, limit) });
      },
      { role: 'approver' },
    ),
  get_home: (call) =>
    look(call, async (reader) => accept(homeView(reader, healthOf(reader.language, await findLink(call))))),
};
