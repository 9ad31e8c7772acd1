import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { MQTT_COMMANDS, obey } from '../../src/home-assistant/mqtt/commands.ts';
import { languageFor } from '../../src/locales/translate.ts';
import { say } from '../../src/managers/chat/say.ts';
import { found } from '../../src/managers/work/founding.ts';
import { householdsOn } from '../../src/runtime/core.ts';
import { LIMITS, Name } from '../../src/schema/basics.ts';
import { CHAT_LIMITS } from '../../src/schema/chat.ts';
import type { Command } from '../../src/schema/commands.ts';
import type { HouseholdFile } from '../../src/schema/household-file.ts';
import { LANGUAGES } from '../../src/schema/languages.ts';
import { PhraseView } from '../../src/schema/phrases.ts';
import { accept } from '../../src/schema/refusals.ts';
import { HOUSEHOLD_DEFAULTS } from '../../src/schema/settings.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { setConnection } from '../../src/store/write/connection-rows.ts';
import { phraseView } from '../../src/views/phrase.ts';
import { sayRefusal } from '../../src/views/wording.ts';
import { NOW, ZONE } from '../formats/reading.ts';
import { FRESH } from '../phrases/fresh.ts';
import { expectClear, expectSound, fuzz } from './harness.ts';
import { mutateText, treeMutator } from './mutate.ts';

const daily = (name: string, assignee: string) => ({
  name,
  points: 2,
  assignees: [assignee],
  due: '2027-03-10T20:00',
  repeat: 'FREQ=DAILY',
});

const FAMILY: HouseholdFile = {
  members: [{ name: 'Sam', admin: true }, { name: 'Ana', points: 50 }, { name: 'Ben' }, { name: 'Mia' }],
  chores: [daily('Dishes', 'Ana'), { ...daily('Bins', 'Ana'), assignees: ['Ana', 'Ben'], criteria: 'rotation' }],
  rewards: [{ name: 'Kite', cost: 3 }],
  bonuses: [{ name: 'Kindness', points: 1 }],
};

/** Founds a fresh household for each input, so that a seed fails by itself. */
async function founder() {
  const store = await openThrowaway();
  onTestFinished(() => store.close());
  return async ({ household: settings, chores = [], ...lists }: HouseholdFile) => {
    const households = householdsOn(store, { now: () => NOW });
    const founded = await found(households, {
      ...lists,
      chores,
      settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', ...settings, time_zone: ZONE },
    });
    if (!founded.ok) throw new Error(JSON.stringify(founded.refusal));
    await households.create(founded.work);
    const { household } = founded.work;
    const as = (name: string) => {
      const member = household.members.find((other) => other.name === name)?.id ?? '';
      return { household: household.id, member, scope: 'full', chore: null } as const;
    };
    return { households, household, as };
  };
}

async function addingChores() {
  const foundHousehold = await founder();
  return async (chores: object[]) => {
    const { households, household, as } = await foundHousehold({ members: FAMILY.members });
    let hasAdded = false;
    for (const args of chores) {
      const added = await households.run(as('Sam'), { type: 'add_chore', args } as Command);
      if (added.ok) hasAdded = true;
      else expectClear(sayRefusal(languageFor('en'), added.refusal), args);
    }
    await expectSound(households, household.id);
    return hasAdded;
  };
}

for (const language of LANGUAGES) {
  fuzz(`chat in ${language}, 40 messages at a time`, 2, async () => {
    const foundHousehold = await founder();
    const sets = (language === 'en' ? ['tuning', 'points'] : [language]).flatMap((name) =>
      parseAllDocuments(readFileSync(new URL(`../chat/phrases/${name}.yaml`, import.meta.url), 'utf8')),
    );
    const homes = sets.map((document) => {
      const { groups, chores, ...file } = document.toJS();
      const lines: [string, string][] = groups.flatMap(({ member, says }: { member: string; says: object }) =>
        Object.keys(says).map((text) => [member, text]),
      );
      const all = Object.entries<string>(chores).map(([name, assignee]) => daily(name, assignee));
      return {
        file: { ...file, members: [...file.members, { name: 'Quillon', admin: true }], chores: all },
        lines,
        texts: lines.map(([, text]) => text),
      };
    });
    return {
      make(dice) {
        const home = dice.below(homes.length);
        const { lines = [], texts = [] } = homes[home] ?? {};
        const messages = Array.from({ length: 40 }, () => {
          const [member, text] = dice.pick(lines);
          const changed = dice.change(text, (before) => mutateText(dice, before, texts)).slice(0, CHAT_LIMITS.text);
          return { member, text: changed || '?', button: dice.below(6) };
        });
        return { home, messages };
      },
      async attempt({ home, messages }) {
        const { households, household, as } = await foundHousehold(homes[home]?.file);
        for (const { member, text, button } of messages) {
          const answer = await say(households, as(member), { text });
          if (!answer.ok) throw new Error(`${text}: ${answer.refusal.code}`);
          expectClear(answer.result.text, messages);
          expect(answer.result.text.length).toBeLessThanOrEqual(CHAT_LIMITS.reply);
          const offered = answer.result.buttons[button];
          if (offered) expect(await say(households, as(member), { button: offered.id })).toMatchObject({ ok: true });
        }
        const hasActed = (await households.read(household.id))?.household.sequence !== household.sequence;
        await expectSound(households, household.id);
        return hasActed;
      },
    };
  });
}

fuzz('quick add in four languages, ten at a time', 8, async () => {
  const { household, as } = await (await founder())(FAMILY);
  const add = await addingChores();
  return {
    make: (dice) =>
      Array.from({ length: 10 }, () => {
        const language = dice.pick(LANGUAGES);
        const texts = FRESH[language].map(([text]) => text);
        const text = dice.change(dice.pick(texts), (before) => mutateText(dice, before, texts));
        return { language, text: text.slice(0, LIMITS.name) };
      }),
    attempt: (phrases) =>
      add(
        phrases.flatMap(({ language, text }) => {
          if (!Name.safeParse(text).success) return [];
          const reader = { household, now: NOW, language: languageFor(language), viewer: as('Sam').member };
          const { settings } = PhraseView.parse(phraseView(reader, { text: Name.parse(text), language }));
          const assignees = settings.assignees?.map((id) => household.members.find((member) => member.id === id)?.name);
          return [{ ...settings, assignees }];
        }),
      ),
  };
});

const RULE_PARTS = [
  ...['INTERVAL=2', 'INTERVAL=7', 'COUNT=3', 'UNTIL=20280229', 'UNTIL=20270328T023000Z', 'WKST=SU', 'BYSETPOS=-1,2'],
  ...['BYDAY=MO,TH', 'BYDAY=-1FR,5SU', 'BYMONTHDAY=30,-2', 'BYMONTH=2', 'BYYEARDAY=366', 'BYWEEKNO=53'],
  ...['BYHOUR=2,18', 'BYMINUTE=30', 'BYSECOND=0'],
];

fuzz('recurrence rules, ten at a time', 8, async () => ({
  make: (dice) =>
    Array.from({ length: 10 }, (_, index) => {
      const frequency = `FREQ=${dice.pick(['HOURLY', 'DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'])}`;
      const repeat = dice.change(`${frequency};${dice.pick(RULE_PARTS)}`, (rule) =>
        dice.below(2) === 0 ? `${rule};${dice.pick(RULE_PARTS)}` : mutateText(dice, rule, RULE_PARTS),
      );
      const due = dice.pick(['2027-03-10', '2027-03-10T18:00', '2027-03-28T02:30', '2020-02-29T08:00', '2999-12-31']);
      return { name: `Bins ${index}`, assignees: ['Ana'], due, repeat };
    }),
  attempt: await addingChores(),
}));

const share = { chore: 'Dishes', member: 'Ana' };
const wish = { reward: 'Kite', member: 'Ana' };
const PAYLOADS: Record<(typeof MQTT_COMMANDS)[number], object> = {
  claim: { chore: 'Bins', member: 'Ana', round: 1, made_at: '2027-03-10T10:00' },
  undo: share,
  redeem: wish,
  approve: { ...share, points: 2.5 },
  disapprove: { ...share, note: 'Still greasy' },
  complete: { chore: 'Bins', member: 'Ana', points: 3 },
  skip: { chore: 'Bins', mark_as_missed: true },
  reset: share,
  set_due: { chore: 'Bins', due: '2027-03-12T18:00:00.123456+01:00' },
  set_turn: { chore: 'Bins', member: 'Ben' },
  pause: { member: 'Ana', from: '2027-03-11', until: '2027-03-14T12:00' },
  resume: { member: 'Ana' },
  apply: { member: 'Ana', preset: 'Kindness' },
  adjust: { member: 'Ana', points: -4, note: 'Oops' },
  approve_reward: { ...wish, cost: 1 },
  disapprove_reward: wish,
};

fuzz('MQTT commands, five at a time', 12, async () => {
  const foundHousehold = await founder();
  const valid = MQTT_COMMANDS.map((command) => ({ command, id: command, ...PAYLOADS[command] }));
  const mutate = treeMutator(valid);
  return {
    make: (dice) =>
      Array.from({ length: 5 }, () => {
        const payload = JSON.stringify(mutate(dice, dice.pick(valid)));
        return dice.below(5) === 0 ? mutateText(dice, payload, [payload]) : payload;
      }),
    async attempt(payloads) {
      const { households, household, as } = await foundHousehold(FAMILY);
      const broker = { url: null, username: '', password: '', discovery_prefix: 'home', local: false, leaving: false };
      const settings = { ...broker, approves_as: as('Sam').member };
      await households.transact(household.id, (work) => {
        work.rows.push(setConnection(household.id, 'mqtt', settings));
        return accept({});
      });
      await households.run(as('Ana'), { type: 'claim', args: share });
      await households.run(as('Ana'), { type: 'redeem', args: wish });
      let hasActed = false;
      for (const payload of payloads) {
        const post = { households, household: household.id, settings };
        const reply = await obey(post, { topic: '', payload, retain: false }, (error) => {
          throw error;
        });
        const { ok, detail } = JSON.parse(reply.payload);
        if (ok) hasActed = true;
        else expectClear(detail, payload);
      }
      await expectSound(households, household.id);
      return hasActed;
    },
  };
});
