import type { Language } from '../../locales/translate.ts';
import type { LinkNotes, LinkSettings } from '../../schema/home/connections.ts';
import type { LinkHealth } from '../../schema/home/home-assistant.ts';
import type { ConnectionRecord } from '../../store/connections.ts';
import { timestamp } from '../wording.ts';

export function healthOf({ t }: Language, via: ConnectionRecord<LinkSettings, LinkNotes> | undefined): LinkHealth {
  const unheard = { since: null, last_failure: null, home: null };
  if (!via) return { ...unheard, status: 'not_set_up', sentence: t('home_assistant.troubles.not_set_up') };
  const { notes, settings } = via;
  if (notes?.revision !== settings.revision)
    return { ...unheard, status: 'connecting', sentence: t('home_assistant.health.connecting') };

  const { status, since, home, last_failure: failure } = notes;
  const trouble = failure ? t(`home_assistant.troubles.${failure.code}`) : '';
  const isGivenUp = status === 'down' && failure?.code === 'bad_token' && settings.address !== null;
  return {
    status,
    since: timestamp(since),
    sentence: t(`home_assistant.health.${isGivenUp ? 'given_up' : status}`, { trouble }),
    last_failure: failure && { at: timestamp(failure.at), code: failure.code, sentence: trouble },
    home,
  };
}
