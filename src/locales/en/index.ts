import { api, apiOperations } from './api.ts';
import { channelOperationSummaries, channels } from './channels.ts';
import { chat, chatOperationSummaries } from './chat.ts';
import { files } from './files.ts';
import { history, historyWords, ledger } from './history.ts';
import { inbox, messages } from './messages.ts';
import { cli, failures, log, simulate } from './operator.ts';
import { flaws, refusals } from './refusals.ts';
import { summary, times, why } from './sentences.ts';
import { demo, starters } from './starters.ts';

/** The server's catalogue. The app has its own, kept apart so that neither bundle carries the other's. */
export const en = {
  api,
  channels,
  chat,
  cli,
  demo,
  failures,
  files,
  flaws,
  history,
  history_words: historyWords,
  inbox,
  ledger,
  log,
  messages,
  operations: { ...apiOperations, ...chatOperationSummaries, ...channelOperationSummaries },
  refusals,
  simulate,
  starters,
  summary,
  times,
  why,
} as const;
