// What an admin does with a webhook.
import type { AddressRules } from '../../channels/address-guard.ts';
import { addressTrouble } from '../../channels/webhooks/address.ts';
import { newSigningSecret } from '../../channels/webhooks/signature.ts';
import { withChanges } from '../../engines/household/lookup.ts';
import { DAY } from '../../engines/time/zone.ts';
import { mayUseHomeNetwork } from '../../home-assistant/address.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { Id } from '../../schema/basics.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import {
  MOST_WEBHOOKS,
  type NewWebhook,
  type Webhook,
  type WebhookChanges,
  type WebhookSettings,
  type WithSecret,
} from '../../schema/webhooks.ts';
import type { Store } from '../../store/tables.ts';
import { findWebhook, listWebhooks } from '../../store/webhooks.ts';
import { dropWebhook, insertWebhook, moveCursor, reviseWebhook } from '../../store/write/webhook-rows.ts';
import { asAdmin } from '../work/admin.ts';
import type { Households } from '../work/households.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

const FORMER_SECRET_LASTS = DAY;

async function addressOf(
  store: Store,
  rules: AddressRules,
  url: string,
): Promise<Answer<Pick<WebhookSettings, 'url' | 'local'>>> {
  const local = await mayUseHomeNetwork(store);
  const webhook = addressTrouble(url, local, rules);
  return webhook ? refuse({ code: 'webhook_trouble', webhook, setting: 'url' }) : accept({ url, local });
}

function withWebhook<Result>(
  households: Households,
  actor: Actor,
  id: Id,
  act: (work: UnitOfWork, webhook: Webhook) => Answer<Result> | Promise<Answer<Result>>,
): Promise<Answer<Result>> {
  return asAdmin(households, actor, async (work) => {
    const webhook = await findWebhook(households.store, actor.household, id);
    return webhook ? act(work, webhook) : refuse({ code: 'not_found' });
  });
}

export function addWebhook(
  households: Households,
  rules: AddressRules,
  actor: Actor,
  given: NewWebhook,
): Promise<Answer<WithSecret>> {
  const { store } = households;
  const { household } = actor;
  return asAdmin(households, actor, async (work) => {
    if ((await listWebhooks(store, household)).length >= MOST_WEBHOOKS)
      return refuse({ code: 'too_many_webhooks', limit: MOST_WEBHOOKS });
    const address = await addressOf(store, rules, given.url);
    if (!address.ok) return address;
    const [id, secret] = [work.newId(), newSigningSecret()];
    work.emit({ type: 'webhook_changed', name: given.name, how: 'added' });
    // It starts after that line: the receiver cannot know the secret yet.
    const settings = { ...given, ...address.result, secret, former: null };
    work.rows.push(insertWebhook({ household, id }, settings, work.household.sequence, work.now));
    return accept({ id, secret });
  });
}

export function editWebhook(
  households: Households,
  rules: AddressRules,
  actor: Actor,
  id: Id,
  changes: WebhookChanges,
): Promise<Answer<Nothing>> {
  return withWebhook(households, actor, id, async (work, webhook) => {
    const { paused = webhook.paused, url = webhook.settings.url, ...rest } = changes;
    const hasMoved = url !== webhook.settings.url;
    const address = hasMoved ? await addressOf(households.store, rules, url) : accept({});
    if (!address.ok) return address;
    const settings = withChanges(webhook.settings, { ...rest, ...address.result });
    const isSwitched = paused !== webhook.paused;
    work.rows.push(
      reviseWebhook(webhook, { settings, paused, failure: hasMoved || isSwitched ? null : webhook.failure }),
    );
    const switched = paused ? 'paused' : 'resumed';
    work.emit({ type: 'webhook_changed', name: settings.name, how: isSwitched ? switched : 'edited' });
    return accept({});
  });
}

export function rotateSecret(households: Households, actor: Actor, id: Id): Promise<Answer<WithSecret>> {
  return withWebhook(households, actor, id, (work, webhook) => {
    const former = { secret: webhook.settings.secret, until: work.now + FORMER_SECRET_LASTS };
    const settings = { ...webhook.settings, secret: newSigningSecret(), former };
    work.rows.push(reviseWebhook(webhook, { ...webhook, settings }));
    work.emit({ type: 'webhook_changed', name: settings.name, how: 'rotated' });
    return accept({ id, secret: settings.secret });
  });
}

export function skipWaiting(households: Households, actor: Actor, id: Id): Promise<Answer<Nothing>> {
  return withWebhook(households, actor, id, (work, webhook) => {
    work.emit({ type: 'webhook_changed', name: webhook.settings.name, how: 'skipped' });
    work.rows.push(reviseWebhook(webhook, webhook), moveCursor(webhook, work.household.sequence));
    return accept({});
  });
}

export function removeWebhook(households: Households, actor: Actor, id: Id): Promise<Answer<Nothing>> {
  return withWebhook(households, actor, id, (work, webhook) => {
    work.rows.push(dropWebhook(webhook));
    work.emit({ type: 'webhook_changed', name: webhook.settings.name, how: 'removed' });
    return accept({});
  });
}
