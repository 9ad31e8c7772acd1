import { OpenAPIRegistry, OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { statusPath, webhookPath } from '../channels/whatsapp/inbound.ts';
import type { Language, MessageKey } from '../locales/translate.ts';
import { CALENDAR_PATH, CalendarQuery } from '../schema/calendars.ts';
import { channelOperations } from '../schema/channel-views.ts';
import { HealthView } from '../schema/health.ts';
import { importOperations, LinkHeaders } from '../schema/importing.ts';
import type { Operation } from '../schema/operation.ts';
import {
  accountOperations,
  EVENTS_PATH,
  type OperationId,
  operations,
  publicOperations,
} from '../schema/operations.ts';
import { TEMPLATE_PATH, TEMPLATE_TYPES, TemplateQuery } from '../schema/template.ts';
import { HISTORY_CSV_PATH, HistoryFilter, Problem } from '../schema/views.ts';
import { API_ROOT } from './headers.ts';
import { RequestHeaders } from './request-headers.ts';
import { isCommand } from './routes.ts';
import { SESSION_COOKIE } from './sign-in.ts';

const FILE = z.string().meta({ format: 'binary' });
const IMAGE_BODY = {
  required: true,
  content: Object.fromEntries(['image/jpeg', 'image/png', 'image/webp'].map((type) => [type, { schema: FILE }])),
};

const FILE_REQUEST = {
  headers: LinkHeaders,
  body: { required: true, content: { 'application/octet-stream': { schema: FILE } } },
};

function paramsOf(path: string): z.ZodObject {
  return z.object(Object.fromEntries([...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()])));
}

function responses({ t }: Language, types: string | string[], schema: z.ZodType): RouteConfig['responses'] {
  const content = Object.fromEntries([types].flat().map((type) => [type.split(';')[0], { schema }]));
  return {
    200: { description: t('api.done'), content },
    default: { description: t('api.refused'), content: { 'application/problem+json': { schema: Problem } } },
  };
}

function tagOf(id: OperationId, { method }: Operation): MessageKey {
  if ([accountOperations, channelOperations, importOperations, publicOperations].some((table) => id in table))
    return 'api.accounts';
  return method === 'get' || id.startsWith('preview_') ? 'api.views' : 'api.commands';
}

function describe(language: Language, id: OperationId, operation: Operation): RouteConfig {
  const { t } = language;
  const { method, path, query, body, response } = operation;
  const key = RequestHeaders.shape['Idempotency-Key'].meta({ description: t('api.idempotency_key') });
  return {
    operationId: id,
    method,
    path: API_ROOT + path,
    summary: t(`operations.${id}`),
    tags: [t(tagOf(id, operation))],
    ...(operation.public && { security: [] }),
    request: {
      params: paramsOf(path),
      query,
      headers: isCommand(id) || id === 'say' ? z.object({ 'Idempotency-Key': key }) : undefined,
      body: operation.takesImage
        ? IMAGE_BODY
        : body && { required: !body.safeParse({}).success, content: { 'application/json': { schema: body } } },
      ...(operation.takesFile && FILE_REQUEST),
    },
    responses: operation.givesImage
      ? responses(language, 'image/jpeg', FILE)
      : responses(language, 'application/json', response),
  };
}

function describeTwilioHooks({ t }: Language): RouteConfig[] {
  const hook = (path: string, form: z.ZodObject): Omit<RouteConfig, 'responses'> => ({
    method: 'post',
    path,
    description: t('api.twilio_about'),
    tags: [t('api.hooks')],
    security: [],
    request: {
      params: paramsOf(path),
      headers: z.object({ 'X-Twilio-Signature': z.string() }),
      body: { required: true, content: { 'application/x-www-form-urlencoded': { schema: form } } },
    },
  });
  const [text, optional] = [z.string(), z.string().optional()];
  const message = {
    MessageSid: text,
    From: text,
    To: text,
    Body: optional,
    ButtonPayload: optional,
    ExternalUserId: optional,
  };
  const status = { MessageStatus: text, ErrorCode: optional };
  const refused = { description: t('api.refused'), content: { 'application/problem+json': { schema: Problem } } };
  return [
    {
      ...hook(webhookPath('{household}'), z.looseObject(message)),
      operationId: 'twilio_message',
      summary: t('api.twilio_message'),
      responses: { 200: { description: t('api.done'), content: { 'text/xml': { schema: text } } }, default: refused },
    },
    {
      ...hook(statusPath('{household}', '{row}', '{attempt}'), z.looseObject(status)),
      operationId: 'twilio_status',
      summary: t('api.twilio_status'),
      responses: { 204: { description: t('api.done') }, default: refused },
    },
  ];
}

export function openApiDocument(language: Language, publicUrl: string | undefined): object {
  const { t } = language;
  const registry = new OpenAPIRegistry();
  registry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  registry.registerComponent('securitySchemes', 'session', { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE });

  for (const [id, operation] of Object.entries(operations))
    registry.registerPath(describe(language, id as OperationId, operation));
  registry.registerPath({
    operationId: 'follow_events',
    method: 'get',
    path: API_ROOT + EVENTS_PATH,
    summary: t('api.events'),
    description: t('api.events_about'),
    tags: [t('api.views')],
    request: {
      params: paramsOf(EVENTS_PATH),
      query: z.object({ after: z.int().min(0).optional() }),
      headers: z.object({ 'Last-Event-ID': z.string().optional() }),
    },
    responses: responses(language, 'text/event-stream', z.string()),
  });
  registry.registerPath({
    operationId: 'download_history',
    method: 'get',
    path: API_ROOT + HISTORY_CSV_PATH,
    summary: t('statistics.csv_summary'),
    description: t('statistics.csv_about'),
    tags: [t('api.views')],
    request: { params: paramsOf(HISTORY_CSV_PATH), query: HistoryFilter },
    responses: responses(language, 'text/csv', z.string()),
  });
  registry.registerPath({
    operationId: 'download_template',
    method: 'get',
    path: API_ROOT + TEMPLATE_PATH,
    summary: t('sheet.template.summary'),
    tags: [t('api.views')],
    security: [],
    request: { query: TemplateQuery },
    responses: responses(language, Object.values(TEMPLATE_TYPES), FILE),
  });
  registry.registerPath({
    operationId: 'read_calendar',
    method: 'get',
    path: CALENDAR_PATH,
    summary: t('calendars.feed_summary'),
    tags: [t('api.views')],
    security: [],
    request: { query: CalendarQuery },
    responses: responses(language, 'text/calendar', z.string()),
  });
  registry.registerPath({
    operationId: 'get_health',
    method: 'get',
    path: '/healthz',
    summary: t('api.health'),
    tags: [t('api.views')],
    security: [],
    responses: responses(language, 'application/json', HealthView),
  });
  for (const hook of describeTwilioHooks(language)) registry.registerPath(hook);

  return new OpenApiGeneratorV31(registry.definitions).generateDocument({
    openapi: '3.1.0',
    info: { title: t('api.title'), description: t('api.about'), version: manifest.version },
    security: [{ token: [] }, { session: [] }],
    ...(publicUrl && { servers: [{ url: publicUrl }] }),
  });
}
