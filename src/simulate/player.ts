import { findMember } from '../engines/household/lookup.ts';
import { isReversal } from '../engines/points/ledger.ts';
import { readInstant } from '../engines/time/local-time.ts';
import type { Language } from '../locales/translate.ts';
import { type FoundingRefusal, found } from '../managers/work/founding.ts';
import type { Households } from '../managers/work/households.ts';
import { isOwnCommand } from '../managers/work/pipeline.ts';
import type { Log } from '../runtime/log.ts';
import type { Actor } from '../schema/accounts.ts';
import type { Receipt } from '../schema/commands.ts';
import type { Delivery } from '../schema/messages.ts';
import type { Answer } from '../schema/refusals.ts';
import { HOUSEHOLD_DEFAULTS } from '../schema/settings.ts';
import type { Store } from '../store/tables.ts';
import { type Reader, sayRefusal } from '../views/wording.ts';
import { check, checkArrived, checkHome, checkSent, type Mismatch } from './check.ts';
import type { SentRequest } from './invariants/observation.ts';
import { sayInScenario } from './say.ts';
import { commandIn, type Scenario, type Step } from './scenario.ts';
import { Stage } from './stage.ts';
import type { Talk } from './timeline.ts';

/** Sent again by `resend`, under the same id. */
interface Request {
  send(households: Households): Promise<Answer<Receipt> | undefined>;
  /** For a command. */
  about?: Omit<SentRequest, 'answers'>;
}

export interface Taken {
  /** Undefined if the step asked nothing, or a fault kept the answer from coming. */
  answer: Answer<Receipt> | undefined;
  mismatches: Mismatch[];
}

/** Takes a scenario's steps, one at a time. */
export class Player {
  readonly talk: Talk[] = [];
  #steps = 0;
  #last: Request | undefined;
  /** The ledger row that `reverse: { entry: last }` means, since a file cannot know its key. */
  #lastEntry = 'last';
  /** The deliveries of the current step. */
  #sent: Delivery[] = [];

  private constructor(
    readonly stage: Stage,
    private readonly language: Language,
  ) {
    stage.onCommit = ({ household, deliveries }): void => {
      this.#sent.push(...deliveries);
      this.talk.push(...deliveries.map((delivery) => ({ at: delivery.at, household, delivery })));
    };
  }

  static async found(
    scenario: Scenario,
    store: Store,
    language: Language,
    log: Log,
  ): Promise<Player | FoundingRefusal> {
    const settings = { ...HOUSEHOLD_DEFAULTS, name: scenario.name, ...scenario.household };
    const stage = new Stage(store, readInstant(settings.time_zone, scenario.start), log);
    const { households, household: id } = stage;
    const founded = await found(households, { ...scenario, settings, chores: scenario.chores ?? [] }, { id });
    if (!founded.ok) return founded;
    await households.create(founded.work);

    const player = new Player(stage, language);
    stage.home.set(settings.time_zone, scenario.home ?? {});
    if (scenario.invariants) await stage.watch(founded.work.household);
    await stage.start();
    return player;
  }

  async take(step: Step): Promise<Taken> {
    const { stage } = this;
    this.#sent = [];
    stage.home.calls = [];
    stage.telegram.reached = [];
    stage.database.arm(step.fault);
    if (step.at) await stage.moveClock(readInstant(await this.#zone(), step.at), 'advanceTo');
    await this.#changeWorld(step);
    const request = step.resend ? this.#last : this.#requestIn(step, String(this.#steps));
    const answer = request && (await this.#send(request, step.copies ?? 1));
    stage.database.arm(undefined);
    this.#steps += 1;

    const mismatches = stage.breaches.splice(0);
    if (answer && step.refused !== (answer.ok ? undefined : answer.refusal.code))
      mismatches.push(wrongAnswer(await this.read(), step, answer));
    if (step.expect) {
      const reader = await this.read();
      mismatches.push(...check(reader, step.expect), ...checkHome(reader, step.expect, stage.home));
      mismatches.push(...checkArrived(reader, step.expect.arrived, stage.telegram.reached));
      if (step.expect.sent) mismatches.push(...checkSent(reader, step.expect.sent, this.#sent));
    }
    return { answer, mismatches };
  }

  /** What is checked only after the last step. */
  async finish(): Promise<Mismatch[]> {
    return (await this.stage.audit?.checkArchive()) ?? [];
  }

  async read(): Promise<Reader> {
    const snapshot = await this.stage.households.read(this.stage.household);
    if (!snapshot) throw new Error('The simulated household has vanished');
    return { ...snapshot, language: this.language };
  }

  /** Without catching up, which after a long stop would take as long as the start does. */
  async #zone(): Promise<string> {
    const { database, household } = this.stage;
    const query = database.sound.db.selectFrom('households').select('settings').where('id', '=', household);
    return (JSON.parse((await query.executeTakeFirstOrThrow()).settings) as { time_zone: string }).time_zone;
  }

  async #changeWorld({ home, clock, server, telegram }: Step): Promise<void> {
    const { stage } = this;
    if (telegram) stage.telegram.state = telegram;
    if (clock) await stage.moveClock(readInstant(await this.#zone(), clock), 'set');
    if (server) await stage[server === 'rewind_clock' ? 'rewind' : server]();
    if (!home) return;
    stage.home.set(await this.#zone(), home);
    await stage.look();
  }

  async #send(request: Request, copies: number): Promise<Answer<Receipt> | undefined> {
    const { stage } = this;
    const households = stage.running;
    if (!households) return undefined;
    this.#last = request;
    const sent = Array.from({ length: copies }, () => stage.survive(() => request.send(households)));
    const answers = (await Promise.all(sent)).filter((answer) => answer !== undefined);
    await stage.look(request.about && { ...request.about, answers });
    const [answer] = answers;
    if (answer?.ok && answer.result.entry && !isReversal({ key: answer.result.entry }))
      this.#lastEntry = answer.result.entry;
    return answer;
  }

  #requestIn(step: Step, stepId: string): Request | undefined {
    const { stage, language } = this;
    const actor = (member: string): Actor => ({ household: stage.household, member, scope: 'full', chore: null });
    const id = step.request === undefined ? `step/${stepId}` : (step.request ?? undefined);
    const { say, link_telegram: link } = step;
    if (say) {
      const send: Request['send'] = async (households) => {
        const reply = await sayInScenario(households, actor(say.member), say.text, id, language);
        const sentence = language.t('simulate.reply', { ...say, reply });
        this.talk.push({ at: stage.clock.now(), household: (await this.read()).household, sentence });
        return undefined;
      };
      return { send };
    }
    if (link) {
      const send: Request['send'] = async (households) => {
        await stage.startOutbox();
        const admin = findMember((await this.read()).household, link.by)?.id ?? link.by;
        return stage.telegram.link(households, actor(admin), link.member);
      };
      return { send };
    }
    const type = commandIn(step);
    if (!type) return undefined;
    const { by, ...args } = step[type] ?? {};
    if (type === 'reverse' && args.entry === 'last') args.entry = this.#lastEntry;
    const sender = String(by ?? (isOwnCommand(type) ? args.member : ''));
    const command = { type, args };
    return { send: (households) => households.run(actor(sender), command, id), about: { id, sender, command } };
  }
}

function wrongAnswer(reader: Reader, step: Step, answer: Answer<Receipt>): Mismatch {
  const { t } = reader.language;
  const found = answer.ok
    ? t('simulate.accepted')
    : t('simulate.refused', { code: answer.refusal.code, detail: sayRefusal(reader.language, answer.refusal, reader) });
  const what = commandIn(step) ?? (step.resend ? 'resend' : 'link_telegram');
  return { what, expected: step.refused ?? t('simulate.accepted'), found };
}
