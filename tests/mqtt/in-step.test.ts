// A connection works out only what a commit or the time can have changed. This holds it to one that works out everything.
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { HOUR } from '../../src/engines/time/zone.ts';
import type { Message } from '../../src/home-assistant/mqtt/discovery.ts';
import { openNotebook } from '../../src/home-assistant/mqtt/notebook.ts';
import { Publisher } from '../../src/home-assistant/mqtt/publisher.ts';
import type { Command } from '../../src/schema/commands.ts';
import type { MqttSettings } from '../../src/schema/home/mqtt.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { anyPlan, type Plan, SEED } from '../properties/plans.ts';
import { HOME, Server } from '../properties/server.ts';
import { APPROVER } from '../properties/wishes.ts';

async function watched(plan: Pick<Plan, 'founding' | 'start'>) {
  const store = await openThrowaway();
  onTestFinished(() => store.close());
  const server = await Server.found(store, plan);
  const settings = { discovery_prefix: 'homeassistant', approves_as: APPROVER } as MqttSettings;
  const post = { households: server.households, household: HOME, settings };
  const book = await openNotebook(post);
  const connect = () => {
    const retained = new Map<string, string>();
    const publisher = new Publisher(post, book, async (messages: Message[]) => {
      for (const { topic, payload } of messages) {
        expect(payload, `${topic} was sent again`).not.toBe(retained.get(topic));
        retained.set(topic, payload);
      }
    });
    return { publisher, held: () => Object.fromEntries([...retained].filter(([, payload]) => payload !== '')) };
  };
  const lasting = connect();
  async function compare(after: string) {
    const fresh = connect();
    await lasting.publisher.show();
    await fresh.publisher.show();
    expect(lasting.held(), after).toEqual(fresh.held());
  }
  await compare('founding');
  return {
    server,
    async send(command: Command) {
      const answer = await server.send(command);
      if (answer.ok) await compare(JSON.stringify(command));
      return answer.ok;
    },
    async waitUntil(end: number) {
      while (server.clock.now() < end) {
        await server.clock.advanceTo(Math.min(server.clock.now() + 6 * HOUR, end));
        await compare(new Date(server.clock.now()).toISOString());
      }
    },
  };
}

const plans = fc.sample(anyPlan(3, 30), { seed: SEED, numRuns: 3 });

it.each(plans.map((plan, index) => ({ plan, life: index + 1 })))(
  'stays in step through life $life',
  async ({ plan }) => {
    const { server, send, waitUntil } = await watched(plan);
    for (const { at, wishes } of plan.bursts) {
      await waitUntil(at);
      for (const wish of wishes) await send(await server.commandFor(wish));
    }
    await waitUntil(plan.end);
  },
);

it('stays in step when a chore is changed only by what lies around it', async () => {
  const { founding, start } = plans[0] as Plan;
  const both = { assignees: ['Ana', 'Ben', 'Cy'], points: 1 };
  const chores = [
    { name: 'Tidy', ...both, effort: 60 },
    { name: 'Bins', ...both, criteria: 'rotation', rotation_pick: 'least_load' } as const,
    { name: 'Cat', ...both, criteria: 'rotation' } as const,
  ];
  const members = [...both.assignees.map((name) => ({ name })), { name: APPROVER, admin: true }];
  const { send } = await watched({ founding: { settings: founding.settings, members, chores }, start });
  const commands: Command[] = [
    ...['Ben', 'Cy'].flatMap((member): Command[] => [
      { type: 'edit', args: { chore: 'Tidy', assignees: [member] } },
      { type: 'complete', args: { chore: 'Tidy', member } },
      { type: 'edit', args: { chore: 'Tidy', effort: 600 } },
    ]),
    { type: 'pause', args: { member: 'Ben' } },
    { type: 'edit_member', args: { member: 'Ana', uses_points: false } },
    { type: 'edit_member', args: { member: 'Ana', name: 'Anna' } },
    { type: 'configure', args: { approvals: false } },
    { type: 'configure', args: { points: false, name: 'Flat' } },
  ];
  for (const command of commands) expect(await send(command), command.type).toBe(true);
});
