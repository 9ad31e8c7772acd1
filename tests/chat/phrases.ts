// Runs a set of phrases through the real chat, each in a fresh household on Monday 1 March 2027 at 10:00.
// A set is YAML, a document for each household:
//   members  as in a household file
//   chores   name: assignee. Each is daily, and due at 20:00.
//   household, rewards, bonuses, penalties  as in a household file, if wanted
//   groups   `member` says each key of `says`, after the commands in `given`. Its value is what must happen:
//            "claim Dishes; pause Ana", or nothing at all.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { findChore, memberName } from '../../src/engines/household/lookup.ts';
import { say } from '../../src/managers/chat/say.ts';
import { found } from '../../src/managers/work/founding.ts';
import type { Households } from '../../src/managers/work/households.ts';
import { householdsOn } from '../../src/runtime/core.ts';
import type { Command } from '../../src/schema/commands.ts';
import type { HouseholdFile } from '../../src/schema/household-file.ts';
import type { Household } from '../../src/schema/records.ts';
import { HOUSEHOLD_DEFAULTS } from '../../src/schema/settings.ts';
import type { HistoryEntry } from '../../src/schema/signals.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';

interface Home extends Omit<HouseholdFile, 'chores'> {
  chores: Record<string, string>;
  groups: { member: string; given?: string[]; says: Record<string, string> }[];
}

const WORTH = 2;

export interface Result {
  text: string;
  expected: string[];
  happened: string[];
  reply: string;
}

function effect(household: Household, { signal }: HistoryEntry): string[] {
  const chore = 'chore' in signal ? findChore(household, signal.chore)?.settings.name : undefined;
  const member = 'member' in signal && signal.member ? memberName(household, signal.member) : undefined;
  const reward = 'reward_name' in signal ? signal.reward_name : undefined;
  const points = 'points' in signal ? signal.points : undefined;
  const device = 'call' in signal ? signal.call.entities.join() : undefined;
  const names: Partial<Record<typeof signal.type, string>> = {
    claim_made: `claim ${chore}`,
    claim_withdrawn: `undo ${chore}`,
    claim_approved: points === WORTH ? `approve ${chore}` : `approve ${chore} ${points}`,
    claim_disapproved: `disapprove ${chore}`,
    claim_revoked: `revoke ${chore}`,
    share_taken_over: `${'exchange' in signal && signal.exchange ? 'exchange' : 'takeover'} ${chore}`,
    share_handed_back: `hand_back ${chore}`,
    round_closed: `skip ${chore}`,
    member_paused: `pause ${member}`,
    member_resumed: `resume ${member}`,
    pause_requested: `request_pause ${member}`,
    focus_set: 'focus',
    reward_requested: `redeem ${reward}`,
    reward_approved: `reward ${reward}`,
    reward_disapproved: `refuse ${reward}`,
    reward_withdrawn: `withdraw ${reward}`,
    points_adjusted: `adjust ${member} ${points}`,
    preset_applied: `apply ${'preset_name' in signal && signal.preset_name} ${member}`,
    saving_started: `save ${reward}`,
    points_paid_out: `pay_out ${member} ${points}`,
    // Its day of the month and time.
    back_expected: `expect ${member} ${'until' in signal && signal.until && new Date(signal.until.at).toISOString().slice(8, 16)}`,
    call_confirmed: `confirm ${device}`,
    call_dropped: `decline ${device}`,
  };
  return [names[signal.type] ?? []].flat();
}

/** "claim Dishes", "takeover Dishes Ben", "redeem Film night Ana", "pause Ana" or "call switch.turn_on switch.tv". */
function commandIn({ chores }: Home, line: string): Command {
  const [type = '', ...words] = line.split(' ');
  if (type === 'pause') return { type, args: { member: words.join(' ') } };
  if (type === 'call') return { type: 'ha_call', args: { service: words[0], entity: words[1] } };
  if (type === 'redeem') return { type, args: { member: words.pop(), reward: words.join(' ') } };
  const member = type === 'takeover' ? words.pop() : undefined;
  const chore = words.join(' ');
  return member
    ? { type: 'takeover', args: { chore, member, from: chores[chore] } }
    : { type: 'claim', args: { chore, member: chores[chore] } };
}

async function foundHome(households: Households, home: Home, given: string[]): Promise<string> {
  const founded = await found(households, {
    ...home,
    settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: 'Europe/London', ...home.household },
    chores: Object.entries(home.chores).map(([name, assignee]) => ({
      ...{ name, assignees: [assignee], points: WORTH },
      ...{ due: '2027-03-01T20:00', repeat: 'FREQ=DAILY' },
    })),
  });
  if (!founded.ok) throw new Error(JSON.stringify(founded.refusal));
  await households.create(founded.work);
  const { id } = founded.work.household;
  const member = home.members.find(({ approver }) => approver)?.name ?? '';
  for (const line of given) {
    const answer = await households.run({ household: id, member, scope: 'full', chore: null }, commandIn(home, line));
    if (!answer.ok) throw new Error(`${line}: ${answer.refusal.code}`);
  }
  return id;
}

function homesIn(name: string): Home[] {
  const source = readFileSync(join(import.meta.dirname, 'phrases', `${name}.yaml`), 'utf8');
  return parseAllDocuments(source).map((document) => {
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  });
}

export function phrasesIn(name: string): string[] {
  return [...new Set(homesIn(name).flatMap(({ groups }) => groups.flatMap(({ says }) => Object.keys(says))))];
}

export async function runPhrases(name: string): Promise<Result[]> {
  const store = await openThrowaway();
  const households = householdsOn(store, { now: () => Date.parse('2027-03-01T10:00Z') });
  let happened: string[] = [];
  households.onCommit(({ household, history }) => {
    happened = history.flatMap((entry) => effect(household, entry)).sort();
  });

  const results: Result[] = [];
  for (const home of homesIn(name)) {
    for (const { member, given = [], says } of home.groups) {
      let household: string | undefined;
      for (const [text, expected] of Object.entries(says)) {
        household ??= await foundHome(households, home, given);
        const answer = await say(households, { household, member, scope: 'full', chore: null }, { text });
        const reply = answer.ok ? answer.result.text : answer.refusal.code;
        results.push({ text, expected: expected.split('; ').filter(Boolean).sort(), happened, reply });
        // A household in which nothing happened and nothing was asked is as good as new.
        if (happened.length > 0 || (answer.ok && answer.result.buttons.length > 0)) household = undefined;
      }
    }
  }
  await store.close();
  return results;
}

export function scoreOf(results: Result[]) {
  const plain = results.filter(({ expected }) => expected.length > 0);
  const wrong = results.filter(({ expected, happened }) => happened.some((one) => !expected.includes(one)));
  const missed = plain.filter(({ expected, happened }) => expected.join() !== happened.join());
  return {
    plain: plain.length,
    acted: plain.length - missed.length,
    inert: results.length - plain.length,
    wrong,
    missed,
  };
}
