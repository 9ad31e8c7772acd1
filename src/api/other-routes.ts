import { accountRoutes, publicRoutes } from './account-routes.ts';
import { backupRoutes } from './backup-routes.ts';
import { calendarRoutes } from './calendar-routes.ts';
import { channelRoutes } from './channel-routes.ts';
import { chatRoutes } from './chat-routes.ts';
import { fairShareRoutes } from './fair-share-routes.ts';
import { goalRoutes } from './goal-routes.ts';
import { homeAssistantRoutes } from './home-assistant-routes.ts';
import { importRoutes } from './import-routes.ts';
import { mendingRoutes } from './mending-routes.ts';
import { mqttRoutes } from './mqtt-routes.ts';
import { organisingRoutes } from './organising-routes.ts';
import { photoRoutes } from './photo-routes.ts';
import { phraseRoutes } from './phrase-routes.ts';
import { pointRoutes } from './point-routes.ts';
import { rotaRoutes } from './rota-routes.ts';
import { signInRoutes } from './sign-in-routes.ts';
import { signOnRoutes } from './sign-on-routes.ts';
import { statisticsRoutes } from './statistics-routes.ts';
import { wallRoutes } from './wall-routes.ts';
import { webhookRoutes } from './webhook-routes.ts';
import { weekRoutes } from './week-routes.ts';

export const otherRoutes = {
  ...pointRoutes,
  ...goalRoutes,
  ...statisticsRoutes,
  ...fairShareRoutes,
  ...mendingRoutes,
  ...rotaRoutes,
  ...organisingRoutes,
  ...phraseRoutes,
  ...weekRoutes,
  ...photoRoutes,
  ...accountRoutes,
  ...chatRoutes,
  ...channelRoutes,
  ...mqttRoutes,
  ...webhookRoutes,
  ...calendarRoutes,
  ...backupRoutes,
  ...homeAssistantRoutes,
  ...wallRoutes,
  ...signInRoutes,
  ...signOnRoutes,
  ...importRoutes,
  ...publicRoutes,
};
