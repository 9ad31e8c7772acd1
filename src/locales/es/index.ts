import type { en } from '../en/index.ts';
import type { Translation } from '../translation.ts';
import { api } from './api.ts';
import { backups } from './backups.ts';
import { calendars } from './calendars.ts';
import { channels } from './channels.ts';
import { chat } from './chat.ts';
import { doctor } from './doctor.ts';
import { erasure } from './erasure.ts';
import { fairShares } from './fair-shares.ts';
import { faults } from './faults.ts';
import { files } from './files.ts';
import { goals } from './goals.ts';
import { history, historyWords, ledger } from './history.ts';
import { home } from './home.ts';
import { homeAssistant } from './home-assistant.ts';
import { homeMessages } from './home-messages.ts';
import { importing } from './importing.ts';
import { limits } from './limits.ts';
import { inbox, messages } from './messages.ts';
import { monitoring } from './monitoring.ts';
import { mqtt } from './mqtt.ts';
import { cli, failures, simulate } from './operator.ts';
import { flaws, refusals } from './refusals.ts';
import { report } from './report.ts';
import { summary, times, why } from './sentences.ts';
import { sheet } from './sheet.ts';
import { signOn } from './sign-on.ts';
import { demo, starters } from './starters.ts';
import { statistics } from './statistics.ts';
import { usage } from './usage.ts';
import { webhooks } from './webhooks.ts';

/** The server's catalogue in Spanish, model-translated. */
export const es: Translation<Omit<typeof en, 'operations' | 'log'>> = {
  api,
  calendars,
  backups,
  doctor,
  erasure,
  channels,
  chat,
  cli,
  demo,
  failures,
  fair_shares: fairShares,
  faults,
  files,
  flaws,
  goals,
  history,
  history_words: historyWords,
  home,
  limits,
  monitoring,
  mqtt,
  home_assistant: homeAssistant,
  home_messages: homeMessages,
  importing,
  inbox,
  ledger,
  messages,
  refusals,
  report,
  sheet,
  sign_on: signOn,
  simulate,
  starters,
  statistics,
  summary,
  times,
  usage,
  webhooks,
  why,
};
