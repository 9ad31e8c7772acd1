import { buttonId, type Press } from '../../engines/chat/buttons.ts';
import type { Outcome } from '../../engines/chat/outcome.ts';
import type { Plan } from '../../engines/chat/planning/plan.ts';
import { memberName } from '../../engines/household/lookup.ts';
import { CHAT_LIMITS, type ChatButton, type ChatReply, type ChatTranscript, type ChatTurn } from '../../schema/chat.ts';
import { type Conversation, type Deed, isHomeStep, isPointStep, type Question } from '../../schema/conversation.ts';
import { callsOf } from './home-steps.ts';
import type { Listener } from './listener.ts';
import { sayNote } from './notes.ts';
import { wareName } from './point-steps.ts';
import { choreName, otherOf, sayDeed, sayOutcome, sayRemedy } from './steps.ts';

const ELLIPSIS = '…';
/** The characters that a question's choices may take up. */
const QUESTION_ROOM = 1000;

/** Never cuts through a pair of surrogates. */
function shortened(text: string, most: number): string {
  return text.length <= most ? text : text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '') + ELLIPSIS;
}

function sayQuestion(listener: Listener, { kind, deeds }: Question): string {
  const { language } = listener;
  const { t } = language;
  const said = deeds.map((deed) => sayDeed(listener, deed));
  if (kind === 'choose') {
    const lines = said.map(({ what, terms = '' }, index) =>
      shortened(
        t('chat.ask.choice', { number: index + 1, what, terms }).trim(),
        Math.floor(QUESTION_ROOM / deeds.length),
      ),
    );
    return [t('chat.ask.choose'), ...lines].join('\n');
  }
  const terms = shortened(said.flatMap((deed) => deed.terms ?? []).join(' '), QUESTION_ROOM / 2);
  const what = shortened(language.list(said.map((deed) => deed.what)), QUESTION_ROOM / 2);
  return [t(`chat.ask.${kind}`, { what }), terms, t('chat.ask.yes_or_no')].filter(Boolean).join(' ');
}

/** What tells a choice from the others: its member, or its chore without the words that all of them start with. */
function labelsOf(listener: Listener, deeds: Deed[]): string[] {
  const steps = deeds.flatMap((deed) => deed.slice(0, 1));
  const [first, second] = steps;
  if (steps.length === 2 && first && second && 'chore' in first.args && isPointStep(second)) {
    const { t } = listener.language;
    return [t('chat.buttons.chore'), t('reward' in second.args ? 'chat.buttons.reward' : 'chat.buttons.extra')];
  }
  const chores = steps.map((step) => {
    if (isPointStep(step)) return wareName(listener, step);
    if (isHomeStep(step)) return callsOf(listener, step)[0]?.label ?? '';
    return 'chore' in step.args ? choreName(listener, step.args.chore) : '';
  });
  if (new Set(chores).size < chores.length || chores.includes('')) {
    return steps.map((step, index) => {
      const member = memberName(listener.household, otherOf(listener, step) ?? listener.speaker);
      return (isHomeStep(step) && chores[index]) || `${member} ${chores[index]}`;
    });
  }
  const words = chores.map((name) => name.split(' '));
  const shared =
    words[0]?.findIndex((word, at) => words.some((other) => other[at] !== word || other.length === at + 1)) ?? 0;
  return words.map((name) => name.slice(Math.max(shared, 0)).join(' '));
}

function buttonsOf(listener: Listener, { turn, asked, undoable }: Conversation): ChatButton[] {
  const { t } = listener.language;
  const button = (from: number, press: Press, label: string): ChatButton => ({
    id: buttonId(from, press),
    label: shortened(label.trim(), CHAT_LIMITS.label),
  });
  const [question] = asked?.questions ?? [];
  if (!asked || !question) {
    return undoable?.turn === turn && undoable.steps.length > 0 ? [button(turn, 'undo', t('chat.buttons.undo'))] : [];
  }
  const no = (key: 'no' | 'neither'): ChatButton => button(asked.turn, 'no', t(`chat.buttons.${key}`));
  if (question.kind !== 'choose') return [button(asked.turn, 'yes', t('chat.buttons.yes')), no('no')];
  const choices = labelsOf(listener, question.deeds).map((label, index) =>
    button(asked.turn, index, t('chat.buttons.choice', { number: index + 1, label })),
  );
  return [...choices, no('neither')].slice(0, CHAT_LIMITS.buttons);
}

function sayHowToUndo(listener: Listener, plan: Plan, outcomes: Outcome[]): string[] {
  const done = outcomes.filter((outcome) => outcome.is === 'done');
  const lasting = done.filter(({ reverse }) => plan.undoes || !reverse);
  const remedies = lasting.map(({ step }) => sayRemedy(listener, step) || listener.language.t('chat.remedy.say_again'));
  const revokes = done.some(({ reverse }) => reverse?.type === 'revoke');
  const undo = lasting.length < done.length ? [listener.language.t(revokes ? 'chat.undo_approval' : 'chat.undo')] : [];
  return [...undo, ...[...new Set(remedies)].slice(0, 2)];
}

export function replyView(listener: Listener, plan: Plan, outcomes: Outcome[], next: Conversation): ChatReply {
  const report = [
    ...outcomes.map((outcome) => sayOutcome(listener, outcome)),
    ...plan.notes.map((note) => sayNote(listener, note)),
  ];
  const question = plan.questions.slice(0, 1).map((first) => sayQuestion(listener, first));
  // However long the report, the way back and the question must still fit.
  const ending = shortened(
    [...sayHowToUndo(listener, plan, outcomes), ...question].join('\n'),
    CHAT_LIMITS.reply - 200,
  );
  const body = shortened([...new Set(report)].join('\n'), CHAT_LIMITS.reply - ending.length - 1);
  return {
    text: [body, ending].filter(Boolean).join('\n') || listener.language.t('chat.notes.not_understood'),
    buttons: buttonsOf(listener, next),
    acted: outcomes.some((outcome) => outcome.is === 'done'),
  };
}

/** A tap, for the transcript: the button's label, or what a notification's button asks for. */
export function sayTap(listener: Listener, before: Conversation, id: string, { deeds: [deed] }: Plan): string {
  const label = buttonsOf(listener, before).find((button) => button.id === id)?.label;
  return label ?? (deed ? sayDeed(listener, deed).what : listener.language.t('chat.buttons.old'));
}

/** Buttons answer the latest turn only. */
export function transcriptView(turns: ChatTurn[]): ChatTranscript {
  return {
    turns: turns.map((turn) => (turn === turns.at(-1) ? turn : { ...turn, reply: { ...turn.reply, buttons: [] } })),
  };
}
