// Free text is allowed only within 24 hours of a person's last message. Buttons always need a template.
import type { Language } from '../../locales/translate.ts';
import type { TemplateView } from '../../schema/channel-views.ts';
import type { ChannelSettings, TemplateName } from '../../schema/channels.ts';
import { clip, type Outgoing, wholeText } from '../outgoing.ts';

const LONGEST_BODY = 1600;
/** A template's body holds 1,024 characters, its own words included. */
const LONGEST_VARIABLE = 900;
const LONGEST_LABEL = 20;

export type Content = { Body: string } | { ContentSid: string; ContentVariables: string };
type Registered = ChannelSettings['whatsapp']['templates'];

export function templatesToRegister({ t }: Language): TemplateView[] {
  const body = t('channels.templates.body', { message: '{{1}}' });
  const approved = { body, type: 'twilio/quick-reply', needs_approval: true } as const;
  return [
    { ...approved, name: 'notice', type: 'twilio/text', buttons: [] },
    { ...approved, name: 'done', buttons: [{ title: t('channels.templates.done'), id: '{{2}}' }] },
    {
      ...approved,
      name: 'approve',
      buttons: [
        { title: t('channels.templates.approve'), id: '{{2}}' },
        { title: t('channels.templates.not_yet'), id: '{{3}}' },
      ],
    },
    {
      name: 'question',
      type: 'twilio/quick-reply',
      body: '{{1}}',
      buttons: [
        { title: '{{4}}', id: '{{2}}' },
        { title: '{{5}}', id: '{{3}}' },
      ],
      needs_approval: false,
    },
  ];
}

/** A variable may not be empty, or hold a line break, a tab or a run of spaces. Braces could pass for a placeholder. */
function variable(text: string): string {
  const lines = text.split(/[\n\r\u2028\u2029]+/).map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  const flat = lines.filter(Boolean).join(' · ');
  return clip(flat.replace(/([{}])(?=\1)/g, '$1 '), LONGEST_VARIABLE) || '…';
}

function filled(sid: string, values: string[]): Content {
  const variables = Object.fromEntries(values.map((value, index) => [index + 1, value]));
  return { ContentSid: sid, ContentVariables: JSON.stringify(variables) };
}

/** A reply's buttons are a convenience: its text alone can be answered, so it is never cut or flattened for them. */
function asQuestion(message: Outgoing, sid: string | undefined): Content | undefined {
  const { text, buttons } = message;
  const fits = variable(text) === text && buttons.every(({ label }) => label.length <= LONGEST_LABEL);
  if (!sid || buttons.length !== 2 || !fits) return undefined;
  return filled(sid, [text, ...buttons.map(({ id }) => id), ...buttons.map(({ label }) => variable(label))]);
}

/** Undefined if the window is closed and no template has been registered. */
export function compose(
  message: Outgoing,
  registered: Registered,
  { isReply, windowOpen }: { isReply: boolean; windowOpen: boolean },
): Content | undefined {
  const text = wholeText(message);
  const name = ([undefined, 'done', 'approve'] satisfies (TemplateName | undefined)[])[message.buttons.length];
  const withButtons = !isReply && name && registered[name];
  if (withButtons) return filled(withButtons, [variable(text), ...message.buttons.map(({ id }) => id)]);
  if (windowOpen) return (isReply && asQuestion(message, registered.question)) || { Body: clip(text, LONGEST_BODY) };
  return registered.notice ? filled(registered.notice, [variable(text)]) : undefined;
}
