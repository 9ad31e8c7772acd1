import { use, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { hasWaitingTaps } from '../offline/queue.ts';
import { isSignedOut, Refused } from './client.ts';
import { HouseholdContext } from './household.ts';
import { isReachable } from './reach.ts';
import { queryClient, setSession } from './session.ts';

export interface Action {
  /** Ignored while an earlier run is under way, so that a double tap acts once. */
  run(work: () => Promise<unknown>): Promise<void>;
  /** Lasts until the screen has caught up with what the work did. */
  busy: boolean;
  /** Why the last run failed, in the reader's words. */
  error: string | undefined;
}

export function useErrorText(): (error: unknown) => string {
  const t = useTranslations('trouble');
  return (error) => (error instanceof Refused ? error.problem.detail : t('unreachable'));
}

/** `onError` is for a control that may be gone by the time its refusal could be shown. */
export function useAction(onError?: (text: string) => void): Action {
  const household = use(HouseholdContext)?.settings.id;
  const errorText = useErrorText();
  const running = useRef(false);
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, error: undefined });

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: undefined });
    let error: string | undefined;
    try {
      await work();
    } catch (thrown) {
      if (isSignedOut(thrown)) setSession(null);
      error = errorText(thrown);
      onError?.(error);
    }
    // After a refusal too: it usually means that the screen was out of date.
    if (household && isReachable() && !hasWaitingTaps()) await catchUp(household);
    running.current = false;
    setState({ busy: false, error });
  }

  return { run, ...state };
}

async function catchUp(household: string): Promise<void> {
  await queryClient.invalidateQueries({ queryKey: [household] });
  // A live update may have replaced that read with its own.
  if (queryClient.isFetching({ queryKey: [household, 'board'] }) > 0) {
    await queryClient.refetchQueries({ queryKey: [household, 'board'] }, { cancelRefetch: false });
  }
}
