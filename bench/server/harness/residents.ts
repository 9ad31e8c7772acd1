// The people of a server's households: they look at their boards, claim what they may, and approve each other.
import { SESSION_COOKIE } from '../../../src/api/sign-in.ts';
import { DAY } from '../../../src/engines/time/zone.ts';
import type { Id } from '../../../src/schema/basics.ts';
import type { Receipt } from '../../../src/schema/commands.ts';
import type { BoardView } from '../../../src/schema/views.ts';
import { inspectStore, type StorePlace } from '../../../src/store/open.ts';
import type { Store } from '../../../src/store/tables.ts';
import { type Crowd, householdIds, secretOf } from '../fixtures/fixtures.ts';
import { AFTERNOON } from '../fixtures/living.ts';
import { type Connection, type Request, sendAlone, workThrough } from './connection.ts';
import type { Rig } from './rig.ts';
import type { ServerProcess } from './server-process.ts';

/** A share that can be claimed now, and that will then wait for approval. */
export interface Job {
  household: Id;
  chore: Id;
  member: Id;
  round: number;
  approver: Id;
  /** Once it has been claimed. */
  claim?: Id;
}

const AT_ONCE = 8;

export function anyOf<Item>(items: Item[]): Item {
  return items[Math.floor(Math.random() * items.length)] as Item;
}

function shuffled<Item>(items: Item[]): Item[] {
  return items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

export function requestBy(household: Id, member: Id, path: string, body?: object): Request {
  const cookie = `${SESSION_COOKIE}=${secretOf(household, member)}`;
  return { path: `/api/v1/households/${household}${path}`, cookie, body };
}

/** Works on the floor too, which answers alike. */
export async function claim(connection: Connection, job: Job): Promise<number> {
  const { household, chore, member, round } = job;
  const { ms, text } = await connection.send(requestBy(household, member, `/chores/${chore}/claim`, { member, round }));
  job.claim = (JSON.parse(text()) as Receipt).claim;
  return ms;
}

export async function approve(connection: Connection, job: Job): Promise<number> {
  const { household, chore, member, approver } = job;
  const request = requestBy(household, approver, `/chores/${chore}/approve`, { member, claim: job.claim });
  return (await connection.send(request)).ms;
}

export async function claimAndApprove(connection: Connection, job: Job): Promise<number> {
  return (await claim(connection, job)) + (await approve(connection, job));
}

function jobsOn({ chores, members }: BoardView, household: Id): Job[] {
  const approvers = members.filter(({ role }) => role !== 'member');
  return chores
    .filter(({ auto_approve }) => !auto_approve)
    .flatMap(({ shares, criteria }) =>
      shares
        .filter(({ open, can_claim }) => open && can_claim)
        // One claim or approval would spoil the others.
        .slice(0, criteria === 'independent' ? undefined : 1)
        .map(({ chore, member, round }) => {
          const approver = approvers.find(({ id }) => id !== member)?.id ?? '';
          return { household, chore, member, round, approver };
        }),
    );
}

export class Residents {
  readonly servers: ServerProcess[];
  readonly ports: number[];
  readonly households: Id[];
  /** The same in every household, since they are clones. */
  readonly members: Id[];
  readonly #store: Store;
  #jobs: Job[] = [];
  #day = 0;

  private constructor(servers: ServerProcess[], store: Store, households: Id[], members: Id[]) {
    this.servers = servers;
    this.ports = servers.map(({ port }) => port);
    this.#store = store;
    this.households = households;
    this.members = members;
  }

  static async of(rig: Rig, servers: ServerProcess[], place: StorePlace, count: number): Promise<Residents> {
    const store = await inspectStore(place);
    rig.afterwards(() => store.close());
    const households = householdIds(count);
    const members = await membersIn(store);
    const residents = new Residents(servers, store, households, members);
    const board = JSON.parse(await residents.boardText()) as BoardView;
    residents.#jobs = shuffled(households.flatMap((household) => jobsOn(board, household)));
    return residents;
  }

  /** Starts the product on a copy of the crowd. */
  static async moveIn(rig: Rig, crowd: Crowd): Promise<Residents> {
    const folder = await rig.folder(crowd);
    return Residents.of(rig, [await rig.product(folder)], { folder }, crowd.households);
  }

  /** From any member. */
  asking(path: string, household: Id = anyOf(this.households)): Request {
    return requestBy(household, anyOf(this.members), path);
  }

  async boardText(): Promise<string> {
    return (await sendAlone(anyOf(this.ports), this.asking('/board'))).text();
  }

  /** So that the server has loaded each of them once. */
  async visitAll(households: Id[] = this.households): Promise<void> {
    await workThrough(this.ports, AT_ONCE, shuffled(households), (connection, id) =>
      connection.send(this.asking('', id)),
    );
  }

  /** In households taken at random. When the day has too few left, it is the next afternoon. */
  async jobs(count: number): Promise<Job[]> {
    if (this.#jobs.length < count) await this.#nextDay();
    if (this.#jobs.length < count) throw new Error(`A day has ${this.#jobs.length} jobs, not ${count}`);
    return this.#jobs.splice(-count);
  }

  async #nextDay(): Promise<void> {
    this.#day += 1;
    const clock = { at: AFTERNOON + this.#day * DAY, speed: 1 };
    await Promise.all(this.servers.map((server) => server.ask('setClock', clock)));
    const jobs: Job[] = [];
    await workThrough(this.ports, AT_ONCE, this.households, async (connection, household) => {
      // A command stores the night's catching up, which is no part of what is timed.
      const member = anyOf(this.members);
      await connection.send(requestBy(household, member, `/members/${member}/inbox/read`, {}));
      const board = await connection.send(this.asking('/board', household));
      jobs.push(...jobsOn(JSON.parse(board.text()), household));
    });
    this.#jobs = shuffled(jobs);
  }

  /** Throws unless the database itself has each of them as an approved claim. */
  async confirm(jobs: Job[]): Promise<void> {
    for (const { household, chore, claim: id = '' } of jobs) {
      const claims = this.#store.db.selectFrom('claims').select(['status', 'chore_id']);
      const row = await claims.where('household_id', '=', household).where('id', '=', id).executeTakeFirst();
      if (row?.status !== 'approved' || row.chore_id !== chore) throw new Error(`Claim ${id} is ${row?.status}`);
    }
  }
}

export async function membersIn({ db }: Store): Promise<Id[]> {
  const rows = await db.selectFrom('members').select('id').where('household_id', 'in', householdIds(1)).execute();
  return rows.map(({ id }) => id);
}
