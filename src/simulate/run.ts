import { memberName } from '../engines/household/lookup.ts';
import { isReversal } from '../engines/points/ledger.ts';
import { isHiddenFrom } from '../engines/points/players.ts';
import { readInstant, writeInstant } from '../engines/time/local-time.ts';
import { Housekeeper } from '../home-assistant/housekeeper.ts';
import type { Language } from '../locales/translate.ts';
import { type FoundingRefusal, found } from '../managers/work/founding.ts';
import type { Commit, Households } from '../managers/work/households.ts';
import { isOwnCommand } from '../managers/work/pipeline.ts';
import { SimulatedClock } from '../runtime/clock.ts';
import { type Core, householdsOn, startCore } from '../runtime/core.ts';
import type { Log } from '../runtime/log.ts';
import type { Actor } from '../schema/accounts.ts';
import type { Id, Instant } from '../schema/basics.ts';
import type { Receipt } from '../schema/commands.ts';
import type { Delivery } from '../schema/messages.ts';
import type { Answer } from '../schema/refusals.ts';
import { HOUSEHOLD_DEFAULTS } from '../schema/settings.ts';
import { historyAfter } from '../store/past.ts';
import type { Store } from '../store/tables.ts';
import { historyView } from '../views/history.ts';
import { sayDelivery } from '../views/messages.ts';
import { type Reader, sayRefusal } from '../views/wording.ts';
import { check, checkHome, checkSent, type Mismatch } from './check.ts';
import { SimulatedHome } from './home.ts';
import { sayInScenario } from './say.ts';
import { commandIn, type Scenario, type Step } from './scenario.ts';

export interface Outcome {
  ok: true;
  /** The first step that went wrong; later ones would only repeat it. */
  failure?: { step: number; at: string; mismatches: Mismatch[] };
  timeline: { at: string; sentence: string }[];
}

/** Sent again by `resend`, under the same id. */
type Request = (households: Households) => Promise<Answer<Receipt> | undefined>;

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
  const founded = await found(households, { ...scenario, settings, chores: scenario.chores ?? [] });
  if (!founded.ok) return founded;
  await households.create(founded.work);

  const run = new Run(founded.work.household.id, store, clock, language, log);
  run.home.set(settings.time_zone, scenario.home ?? {});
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
  readonly home = new SimulatedHome();
  #housekeeper: Housekeeper | undefined;
  #core: Core | undefined;
  #last: Request | undefined;
  /** The ledger row that `reverse: { entry: last }` means, since a file cannot know its key. */
  #lastEntry = 'last';
  /** The deliveries of the current step. */
  #sent: Delivery[] = [];
  /** Messages and chat, each after the history entry that it followed. */
  readonly #talk: { at: Instant; sequence: number; sentence: string }[] = [];

  constructor(
    private readonly household: Id,
    private readonly store: Store,
    private readonly clock: SimulatedClock,
    private readonly language: Language,
    private readonly log: Log,
  ) {}

  async startServer(): Promise<void> {
    const households = householdsOn(this.store, this.clock);
    households.onCommit((commit) => this.#noteDeliveries(commit));
    this.#core = await startCore(this.store, this.clock, this.log, households);
    const housekeeper = new Housekeeper(this.#core, this.clock, (await this.#read()).household, this.home);
    this.#housekeeper = housekeeper;
    this.home.onChange = (): void => housekeeper.hear();
    await housekeeper.idle();
  }

  /** Nothing survives but the database. */
  async stopServer(): Promise<void> {
    await this.#housekeeper?.stop();
    await this.#core?.stop();
    this.#core = undefined;
  }

  async take(step: Step, id: string): Promise<Mismatch[]> {
    this.#sent = [];
    this.home.calls = [];
    if (step.at) await this.clock.advanceTo(readInstant((await this.#read()).household.settings.time_zone, step.at));
    await this.#housekeeper?.idle();
    if (step.home) this.home.set((await this.#read()).household.settings.time_zone, step.home);
    if (step.server) await (step.server === 'stop' ? this.stopServer() : this.startServer());

    const request = step.resend ? this.#last : this.#requestIn(step, id);
    const answer = this.#core && (await request?.(this.#core.households));
    this.#last = request ?? this.#last;
    if (answer?.ok && answer.result.entry && !isReversal({ key: answer.result.entry }))
      this.#lastEntry = answer.result.entry;
    await this.#housekeeper?.idle();
    const reader = await this.#read();
    return [
      ...(answer ? checkAnswer(reader, step, answer) : []),
      ...(step.expect ? [...check(reader, step.expect), ...checkHome(reader, step.expect, this.home)] : []),
      ...(step.expect?.sent ? checkSent(reader, step.expect.sent, this.#sent) : []),
    ];
  }

  async time(): Promise<string> {
    return writeInstant((await this.#read()).household.settings.time_zone, this.clock.now());
  }

  async timeline(): Promise<Outcome['timeline']> {
    const reader = await this.#read();
    const { settings, sequence } = reader.household;
    const entries = await historyAfter(this.store, this.household, 0, sequence);
    const shown = entries.filter(({ signal }) => !isHiddenFrom(reader.household, undefined, signal));
    const events = shown.map((entry) => ({ ...entry, sentence: historyView(reader, entry).sentence }));
    const inOrder = [...events, ...this.#talk].sort((a, b) => a.sequence - b.sequence);
    return inOrder.map(({ at, sentence }) => ({
      at: writeInstant(settings.time_zone, at),
      sentence: sentence.replaceAll('\n', ' '),
    }));
  }

  #requestIn(step: Step, id: string): Request | undefined {
    const actor = (member: unknown): Actor => ({
      household: this.household,
      member: String(member),
      scope: 'full',
      chore: null,
    });
    const { say } = step;
    if (say) {
      return async (households) => {
        const reply = await sayInScenario(households, actor(say.member), say.text, id, this.language);
        await this.#noteTalk(this.language.t('simulate.reply', { ...say, reply }));
        return undefined;
      };
    }
    const type = commandIn(step);
    if (!type) return undefined;
    const { by, ...args } = step[type] ?? {};
    if (type === 'reverse' && args.entry === 'last') args.entry = this.#lastEntry;
    return (households) => households.run(actor(by ?? (isOwnCommand(type) ? args.member : '')), { type, args }, id);
  }

  async #noteTalk(sentence: string): Promise<void> {
    this.#talk.push({ at: this.clock.now(), sequence: (await this.#read()).household.sequence, sentence });
  }

  #noteDeliveries({ household, deliveries }: Commit): void {
    for (const delivery of deliveries) {
      this.#sent.push(delivery);
      const facts = {
        member: memberName(household, delivery.member),
        text: sayDelivery(household, delivery.at, delivery)?.text ?? '',
      };
      this.#talk.push({
        at: delivery.at,
        sequence: household.sequence,
        sentence: this.language.t('simulate.delivery', facts),
      });
    }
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
