import { api, apiOperations } from './api.ts';
import { backupOperationSummaries, backups } from './backups.ts';
import { calendarOperationSummaries, calendars } from './calendars.ts';
import { channelOperationSummaries, channels } from './channels.ts';
import { chat, chatOperationSummaries } from './chat.ts';
import { doctor } from './doctor.ts';
import { erasure } from './erasure.ts';
import { fairShareOperationSummaries, fairShares } from './fair-shares.ts';
import { faults } from './faults.ts';
import { files } from './files.ts';
import { goalOperationSummaries, goals } from './goals.ts';
import { history, historyWords, ledger } from './history.ts';
import { home, homeOperationSummaries } from './home.ts';
import { homeAssistant, homeAssistantOperationSummaries } from './home-assistant.ts';
import { homeMessages } from './home-messages.ts';
import { importing, importOperationSummaries } from './importing.ts';
import { limits } from './limits.ts';
import { inbox, messages } from './messages.ts';
import { monitoring } from './monitoring.ts';
import { mqtt, mqttOperationSummaries } from './mqtt.ts';
import { cli, failures, log, simulate } from './operator.ts';
import { pointOperationSummaries } from './points.ts';
import { flaws, refusals } from './refusals.ts';
import { report } from './report.ts';
import { summary, times, why } from './sentences.ts';
import { sheet } from './sheet.ts';
import { signInOperationSummaries } from './sign-ins.ts';
import { signOn, signOnOperationSummaries } from './sign-on.ts';
import { demo, starters } from './starters.ts';
import { statistics, statisticsOperationSummaries } from './statistics.ts';
import { usage } from './usage.ts';
import { wallOperationSummaries } from './wall.ts';
import { webhookOperationSummaries, webhooks } from './webhooks.ts';

/** The server's catalogue. The app has its own, kept apart so that neither bundle carries the other's. */
export const en = {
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
  log,
  messages,
  operations: {
    ...apiOperations,
    ...chatOperationSummaries,
    ...channelOperationSummaries,
    ...homeOperationSummaries,
    ...mqttOperationSummaries,
    ...homeAssistantOperationSummaries,
    ...pointOperationSummaries,
    ...goalOperationSummaries,
    ...statisticsOperationSummaries,
    ...fairShareOperationSummaries,
    ...wallOperationSummaries,
    ...webhookOperationSummaries,
    ...calendarOperationSummaries,
    ...backupOperationSummaries,
    ...signInOperationSummaries,
    ...signOnOperationSummaries,
    ...importOperationSummaries,
  },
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
} as const;
