// Clients that write without pause and repeat what went unanswered, and the audit of what they were told.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { loadArchive } from '../../../src/store/past.ts';
import { type Place, present } from '../../store/home.ts';
import { type Home, type Server, withStore } from './rig.ts';

interface Write {
  home: Home;
  key: string;
  kind: 'adjust' | 'claim' | 'approve';
  path: string;
  body: object;
  /** When an attempt last went unanswered. */
  unansweredAt?: number;
  receipt?: { claim?: string };
}

const POINTS = { adjust: 1, claim: 0, approve: 3 };

/** Has a claim made and approved, then gives a point, over and over. */
class Client {
  readonly writes: Write[] = [];
  readonly complaints: string[] = [];

  constructor(
    readonly home: Home,
    readonly member: string,
  ) {}

  #next(): Write {
    const { home, member, writes } = this;
    const last = writes.at(-1);
    if (last && !last.receipt) return last;
    const key = `${member}-${writes.length}`;
    const steps = [
      { kind: 'adjust', path: `members/${member}/adjust`, body: { points: 1, note: key } },
      { kind: 'claim', path: 'chores/Tidy/claim', body: { member } },
      { kind: 'approve', path: 'chores/Tidy/approve', body: { member, claim: last?.receipt?.claim } },
    ] as const;
    const write = { home, key, ...steps[writes.length % steps.length] };
    writes.push(write);
    return write;
  }

  #send(server: Server, { home, path, body, key }: Write) {
    return server.send(home, 'POST', path, body, { 'Idempotency-Key': key }).catch(() => undefined);
  }

  /** Resolves to whether it was acknowledged. */
  async write(server: Server) {
    const write = this.#next();
    const answer = await this.#send(server, write);
    if (answer?.status === 200) write.receipt = answer.body;
    else if (!answer || answer.body.code === 'database_unreachable') write.unansweredAt = Date.now();
    else this.complaints.push(`refused: ${this.home.id} ${write.key} (${answer.body.code})`);
    return write.receipt !== undefined;
  }

  /** As if the last answer had been lost on its way. */
  async askAgain(server: Server, write = this.writes.findLast(({ receipt }) => receipt)) {
    const answer = write && (await this.#send(server, write));
    if (answer && !isDeepStrictEqual(answer.body, write?.receipt))
      this.complaints.push(`answered differently: ${this.home.id} ${write?.key}`);
  }
}

export class Load {
  readonly #clients: Client[];

  constructor(readonly homes: Home[]) {
    this.#clients = homes.flatMap((home) => ['Ana', 'Ben'].map((member) => new Client(home, member)));
  }

  /** Each client writes until it is no longer answered. `disturb` comes at another moment in each round. */
  async during(server: Server, round: number, disturb: () => Promise<unknown>) {
    let toGo = 24 + ((round * 13) % 32);
    let disturbing: Promise<unknown> | undefined;
    const writing = this.#clients.map(async (client) => {
      while (await client.write(server)) {
        toGo -= 1;
        if (toGo === 0) disturbing = sleep((round * 7) % 11).then(disturb);
      }
    });
    await Promise.all(writing);
    await (disturbing ?? disturb());
  }

  /** Repeats what is unanswered. */
  settle(server: Server) {
    return Promise.all(this.#clients.map((client) => client.write(server)));
  }

  askAgain(server: Server) {
    return Promise.all(this.#clients.map((client) => client.askAgain(server)));
  }

  /** Each acknowledged write must be in history once and, if it pays, in the ledger once; and nothing else may be. */
  async audit(place: Place, { unansweredToo = true } = {}) {
    const faults = this.#clients.flatMap(({ complaints }) => complaints);
    const totals = { acknowledged: 0, unanswered: 0, storedUnanswered: 0 };
    for (const home of this.homes) {
      const { household, history, ledger } = present(await withStore(place, (store) => loadArchive(store, home.id)));
      const stored = Object.create(null) as Record<string, { at: number; paid: number }[]>;
      const paid = new Map(ledger.map(({ sequence, amount }) => [sequence, amount]));
      for (const { signal, at, sequence } of history) {
        const name = nameOf(signal);
        if (name) stored[name] = [...(stored[name] ?? []), { at, paid: paid.get(sequence) ?? 0 }];
      }
      let rows = 0;
      for (const { member, writes } of this.#clients.filter((client) => client.home === home)) {
        let balance = 0;
        for (const { kind, key, receipt, unansweredAt } of writes.filter(({ receipt }) => receipt || unansweredToo)) {
          const name = `${kind} ${kind === 'adjust' ? key : receipt?.claim}`;
          const [first, second] = stored[name] ?? [];
          delete stored[name];
          if (!receipt) faults.push(`never answered: ${home.id} ${key}`);
          else if (!first) faults.push(`lost: ${home.id} ${key}`);
          else if (second) faults.push(`doubled: ${home.id} ${key}`);
          else if (first.paid !== POINTS[kind]) faults.push(`wrongly paid: ${home.id} ${key}`);
          balance += POINTS[kind];
          rows += Math.sign(POINTS[kind]);
          totals.acknowledged += 1;
          if (unansweredAt) totals.unanswered += 1;
          if (unansweredAt && first?.at <= unansweredAt) totals.storedUnanswered += 1;
        }
        const points = household.members.find(({ name }) => name === member)?.points;
        if (points !== balance) faults.push(`wrong balance: ${home.id} ${member} has ${points}, not ${balance}`);
      }
      for (const name of Object.keys(stored)) faults.push(`doubled: ${home.id} has an unasked ${name}`);
      if (ledger.length !== rows) faults.push(`wrong ledger: ${home.id} has ${ledger.length} rows, not ${rows}`);
    }
    return { faults, ...totals };
  }
}

function nameOf(signal: { type: string; note?: string | null; claim?: string | null }) {
  if (signal.type === 'points_adjusted') return `adjust ${signal.note}`;
  if (signal.type === 'claim_made') return `claim ${signal.claim}`;
  return signal.type === 'claim_approved' ? `approve ${signal.claim}` : undefined;
}
