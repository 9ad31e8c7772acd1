import { readInstant, writeInstant } from '../engines/time/local-time.ts';
import type { Language } from '../locales/translate.ts';
import { type FoundingRefusal, found } from '../managers/work/founding.ts';
import { SimulatedClock } from '../runtime/clock.ts';
import { type Core, householdsOn, startCore } from '../runtime/core.ts';
import type { Log } from '../runtime/log.ts';
import type { Actor } from '../schema/accounts.ts';
import type { Id } from '../schema/basics.ts';
import type { Command, Receipt } from '../schema/commands.ts';
import type { Answer } from '../schema/refusals.ts';
import { HOUSEHOLD_DEFAULTS } from '../schema/settings.ts';
import { historyAfter } from '../store/past.ts';
import type { Store } from '../store/tables.ts';
import { historyView } from '../views/history.ts';
import { type Reader, sayRefusal } from '../views/wording.ts';
import { check, type Mismatch } from './check.ts';
import { commandIn, type Scenario, type Step } from './scenario.ts';

export interface Outcome {
  ok: true;
  /** The first step that went wrong; later ones would only repeat it. */
  failure?: { step: number; at: string; mismatches: Mismatch[] };
  timeline: { at: string; sentence: string }[];
}

interface Request {
  actor: Actor;
  command: Command;
  id: string;
}

/** Runs through the same commands, store and timer as the server, on a simulated clock. */
export async function runScenario(
  scenario: Scenario,
  store: Store,
  language: Language,
  log: Log,
): Promise<Outcome | FoundingRefusal> {
  const clock = new SimulatedClock(readInstant(scenario.household.time_zone, scenario.start));
  const households = householdsOn(store, clock);
  const settings = { ...HOUSEHOLD_DEFAULTS, name: scenario.name, ...scenario.household };
  const founded = await found(households, { settings, members: scenario.members, chores: scenario.chores ?? [] });
  if (!founded.ok) return founded;
  await households.create(founded.work);

  const run = new Run(founded.work.household.id, store, clock, language, log);
  await run.startServer();
  try {
    for (const [index, step] of scenario.steps.entries()) {
      const mismatches = await run.take(step, String(index));
      if (mismatches.length > 0)
        return { ok: true, failure: { step: index, at: await run.time(), mismatches }, timeline: await run.timeline() };
    }
    return { ok: true, timeline: await run.timeline() };
  } finally {
    await run.stopServer();
  }
}

class Run {
  #core: Core | undefined;
  #last: Request | undefined;

  constructor(
    private readonly household: Id,
    private readonly store: Store,
    private readonly clock: SimulatedClock,
    private readonly language: Language,
    private readonly log: Log,
  ) {}

  async startServer(): Promise<void> {
    this.#core = await startCore(this.store, this.clock, this.log);
  }

  /** Nothing survives but the database. */
  async stopServer(): Promise<void> {
    await this.#core?.stop();
    this.#core = undefined;
  }

  async take(step: Step, id: string): Promise<Mismatch[]> {
    if (step.at) await this.clock.advanceTo(readInstant((await this.#read()).household.settings.time_zone, step.at));
    if (step.server) await (step.server === 'stop' ? this.stopServer() : this.startServer());

    const request = step.resend ? this.#last : this.#requestIn(step, id);
    const answer = request && (await this.#core?.households.run(request.actor, request.command, request.id));
    this.#last = request ?? this.#last;
    const reader = await this.#read();
    return [...(answer ? checkAnswer(reader, step, answer) : []), ...(step.expect ? check(reader, step.expect) : [])];
  }

  async time(): Promise<string> {
    return writeInstant((await this.#read()).household.settings.time_zone, this.clock.now());
  }

  async timeline(): Promise<Outcome['timeline']> {
    const reader = await this.#read();
    const { settings, sequence } = reader.household;
    const entries = await historyAfter(this.store, this.household, 0, sequence);
    return entries.map((entry) => ({
      at: writeInstant(settings.time_zone, entry.at),
      sentence: historyView(reader, entry).sentence,
    }));
  }

  #requestIn(step: Step, id: string): Request | undefined {
    const type = commandIn(step);
    if (!type) return undefined;
    const { by, ...args } = step[type] ?? {};
    const sender = by ?? (type === 'claim' || type === 'undo' ? args.member : '');
    return {
      id,
      command: { type, args },
      actor: { household: this.household, member: String(sender), scope: 'full', chore: null },
    };
  }

  async #read(): Promise<Reader> {
    const snapshot = await (this.#core?.households ?? householdsOn(this.store, this.clock)).read(this.household);
    if (!snapshot) throw new Error('The simulated household has vanished');
    return { ...snapshot, language: this.language };
  }
}

function checkAnswer(reader: Reader, step: Step, answer: Answer<Receipt>): Mismatch[] {
  const { t } = reader.language;
  if (step.refused === (answer.ok ? undefined : answer.refusal.code)) return [];
  const found = answer.ok
    ? t('simulate.accepted')
    : t('simulate.refused', { code: answer.refusal.code, detail: sayRefusal(reader.language, answer.refusal, reader) });
  return [{ what: commandIn(step) ?? 'resend', expected: step.refused ?? t('simulate.accepted'), found }];
}
