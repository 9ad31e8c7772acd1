import { accounts } from './app/accounts.ts';
import { backups } from './app/backups.ts';
import { calendars } from './app/calendars.ts';
import { channels, reach } from './app/channels.ts';
import { editor } from './app/editor.ts';
import { erasure } from './app/erasure.ts';
import { everyday } from './app/everyday.ts';
import { fairShares } from './app/fair-shares.ts';
import { general } from './app/general.ts';
import { goals } from './app/goals.ts';
import { helping } from './app/helping.ts';
import { home } from './app/home.ts';
import { household } from './app/household.ts';
import { importing } from './app/importing.ts';
import { languages } from './app/languages.ts';
import { mending } from './app/mending.ts';
import { chat, inbox, messages } from './app/messages.ts';
import { mqtt } from './app/mqtt.ts';
import { offline } from './app/offline.ts';
import { organising } from './app/organising.ts';
import { photos } from './app/photos.ts';
import { pictures, pictureWords, rewardWords } from './app/pictures.ts';
import { quickAdd } from './app/quick-add.ts';
import { rewards } from './app/rewards.ts';
import { signIns } from './app/sign-ins.ts';
import { signOn } from './app/sign-on.ts';
import { statistics } from './app/statistics.ts';
import { wall } from './app/wall.ts';
import { wallExtras } from './app/wall-extras.ts';
import { webhooks } from './app/webhooks.ts';
import { week } from './app/week.ts';
import { conditions, rota, timeAway } from './app/when.ts';

/** The app's catalogue in Spanish, model-translated. */
export const app = {
  ...general,
  ...everyday,
  ...household,
  ...accounts,
  signIns,
  signOn,
  editor,
  conditions,
  timeAway,
  rota,
  helping,
  importing,
  languages,
  mending,
  offline,
  organising,
  quickAdd,
  week,
  photos,
  wallExtras,
  home,
  mqtt,
  webhooks,
  calendars,
  backups,
  erasure,
  inbox,
  chat,
  messages,
  channels,
  reach,
  rewards,
  goals,
  statistics,
  fairShares,
  wall,
  pictures,
  pictureWords,
  rewardWords,
};
