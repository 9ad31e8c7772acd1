import { findMember } from '../../src/engines/household/lookup.ts';
import { type ChatInput, say } from '../../src/managers/chat/say.ts';
import { householdsOn } from '../../src/runtime/core.ts';
import type { ChatReply } from '../../src/schema/chat.ts';
import type { Command, CommandType } from '../../src/schema/commands.ts';
import type { HouseholdSettings, NewChore } from '../../src/schema/settings.ts';
import { sayDelivery } from '../../src/views/messages.ts';
import { testServer } from '../support/server.ts';

export function daily(name: string, assignee: string, more: Partial<NewChore> = {}): NewChore {
  return { name, points: 5, assignees: [assignee], due: '2027-03-01T18:00', repeat: 'FREQ=DAILY', ...more };
}

export const CHORES = [daily('Dishes', 'Ana'), daily('Feed the cat', 'Ana'), daily('Bins', 'Ben')];

/** Ana, Ben, Pat (an approver) and Sam (an admin) in Berlin, on Monday 1 March 2027 at 08:00. */
export async function chatHome(chores: NewChore[] = CHORES, settings: Partial<HouseholdSettings> = {}) {
  const server = await testServer();
  const home = await server.household(chores, settings);
  const actor = (name: string) =>
    ({ household: home.id, member: home.idOf(name), scope: 'full', chore: null }) as const;

  async function send(name: string, input: ChatInput, households = server.households): Promise<ChatReply> {
    const answer = await say(households, actor(name), input);
    if (!answer.ok) throw new Error(answer.refusal.code);
    return answer.result;
  }
  /** A command as Sam, the admin. */
  async function run(type: CommandType, args: object) {
    const answer = await server.households.run(actor('Sam'), { type, args } as Command);
    if (!answer.ok) throw new Error(JSON.stringify(answer.refusal));
    return answer.result;
  }
  async function household() {
    const snapshot = await server.households.read(home.id);
    if (!snapshot) throw new Error('The household has gone');
    return snapshot.household;
  }
  /** The buttons of each message that the gate has let through, oldest first. */
  const buttons: { to: string; ids: string[] }[] = [];
  server.households.onCommit(({ household, deliveries }) => {
    for (const delivery of deliveries) {
      const ids = sayDelivery(household, delivery.at, delivery)?.buttons.map(({ id }) => id) ?? [];
      buttons.push({ to: delivery.member, ids });
    }
  });
  async function share(chore: string, owner: string) {
    const { chores: views } = await home.sam.get('board');
    const { shares } = views.find(({ name }: { name: string }) => name === chore);
    return shares.find(({ member }: { member: string }) => member === home.idOf(owner));
  }
  async function member(name: string) {
    const snapshot = await server.households.read(home.id);
    return snapshot && findMember(snapshot.household, name);
  }
  return {
    ...server,
    ...home,
    run,
    household,
    /** The ids of the buttons on the last message to this member. */
    buttonsTo: (name: string) => buttons.findLast(({ to }) => to === home.idOf(name))?.ids ?? [],
    share,
    member,
    send,
    state: async (chore: string, owner: string): Promise<string> => (await share(chore, owner)).state,
    says: (name: string, text: string) => send(name, { text }),
    taps: (name: string, reply: ChatReply, index: number) => send(name, { button: reply.buttons[index]?.id ?? '' }),
    /** As after a restart: nothing is known but the database. */
    saysAfresh: (name: string, text: string) => send(name, { text }, householdsOn(server.store, server.clock)),
  };
}

/** The first thing that a reply tells its reader to say. */
export function suggestionIn({ text }: ChatReply): string {
  return /say(?:ing)? “([^”]+)”/i.exec(text)?.[1] ?? '';
}
