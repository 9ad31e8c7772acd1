import { describe, expect, it } from 'vitest';
import { read } from '../../src/engines/chat/reading/read.ts';
import { app } from '../../src/locales/es/app.ts';
import { es } from '../../src/locales/es/index.ts';
import { vocabulary } from '../../src/locales/es/vocabulary/index.ts';
import { chatHome, daily } from './home.ts';
import { runPhrases, scoreOf } from './phrases.ts';

const CHORES = [daily('Lavar los platos', 'Ana'), daily('Sacar la basura', 'Ana')];
const FACTS = { chore: 'Lavar los platos', member: 'Ana', owner: 'Ana', name: 'Helado', amount: '5 puntos' };

async function spanishHome() {
  const home = await chatHome(CHORES, { language: 'es' });
  await home.run('add_reward', { name: 'Helado', cost: 1 });
  const household = await home.household();
  const clock = { now: home.clock.now(), zone: household.settings.time_zone };
  return { ...home, clausesOf: (text: string) => read([vocabulary], household, clock, text).clauses };
}

function stringsIn(tree: string | object): string[] {
  return typeof tree === 'string' ? [tree] : Object.values(tree).flatMap(stringsIn);
}

describe('the chat in Spanish', () => {
  it.each([
    ['es', []],
    ['es-later', ['ya saqué los platos del lavavajillas', 'canjeo los videojuegos porfa']],
  ])(
    'does nothing wrong in the %s set, and asks first only about %j',
    async (name, doubtful) => {
      const { wrong, missed } = scoreOf(await runPhrases(name));
      expect(wrong).toEqual([]);
      expect(missed.map(({ text }) => text)).toEqual(doubtful);
      for (const { reply } of missed) expect(reply).toMatch(/^¿Quieres /);
    },
    120_000,
  );

  it('understands everything that it tells people to say', async () => {
    const { clausesOf } = await spanishHome();
    const replies = stringsIn([es.chat, es.channels.replies]).filter((text) => /\b(di|diciendo|o) «/i.test(text));
    const quoted = [...replies, ...stringsIn(es.chat.help)].flatMap((text) => text.match(/(?<=«)[^»]+/g) ?? []);
    const orders = [...quoted, ...stringsIn(app.chat.examples)]
      .filter((text) => text !== '{chore}')
      .map((text) => text.replace('{whose, select, own {} other { de {member}}}', ' de {member}'))
      .map((text) => text.replace(/\{(\w+)\}/g, (_, name: keyof typeof FACTS) => FACTS[name]));
    const isUnderstood = (text: string) => {
      const [first, second] = clausesOf(text);
      return !second && first?.intent && !['name', 'aside', 'denial', 'promise', 'idiom'].includes(first.intent);
    };
    expect(orders.length).toBeGreaterThan(30);
    expect(orders.filter((text) => !isUnderstood(text))).toEqual([]);
  });

  it('tells its questions apart', async () => {
    const { clausesOf } = await spanishHome();
    const questions = {
      'q me toca hoy': 'due',
      'que tengo que hacer': 'due',
      'qué le falta a Ana?': 'due',
      'hay algo por revisar': 'waiting',
      'cuantos puntos tengo': 'points',
      'qué puedo comprar': 'shop',
      'cómo voy con mis metas': 'goals',
      'como me fue la semana pasada': 'week',
      'quién hace más': 'split',
      'cuántos relevos me quedan': 'allowance',
    };
    const intents = Object.keys(questions).map((text) => [text, clausesOf(text)[0]?.intent]);
    expect(Object.fromEntries(intents)).toEqual(questions);
  });

  it('reads when a pause or a quiet time ends', async () => {
    const { clausesOf } = await spanishHome();
    // In UTC, an hour behind the household. A day lasts to its end.
    const ends = {
      'hasta el viernes': '03-05T23:00',
      'hasta el próximo miércoles': '03-03T23:00',
      'hasta mañana': '03-02T23:00',
      'hasta pasado mañana': '03-03T23:00',
      'hasta el 15': '03-15T23:00',
      'hasta el 2 de abril': '04-02T22:00',
      'hasta el 5/3': '03-05T23:00',
      'hasta mañana a las 9 de la mañana': '03-02T08:00',
      'hasta las cinco y cuarto': '03-01T16:15',
      'hasta el mediodía': '03-01T11:00',
      'toda la semana': '03-07T23:00',
      'cuarenta y cinco minutos': '03-01T07:45',
      '2 horas y media': '03-01T09:30',
      '2h': '03-01T09:00',
      'un par de días': '03-03T07:00',
    };
    const found = Object.keys(ends).map((text) => {
      const until = clausesOf(`no molestar ${text}`)[0]?.found.until;
      return [text, until && new Date(until.at).toISOString().slice(5, 16)];
    });
    expect(Object.fromEntries(found)).toEqual(ends);
  });

  it.each([
    ['sí', 'claimed'],
    ['si', 'claimed'],
    ['no', 'pending'],
    ['si puedo', 'pending'],
    ['claro que no', 'pending'],
  ])('asks when it is unsure, and after “%s” the chore is %s', async (answer, state) => {
    const home = await spanishHome();
    const question = await home.says('Ana', 'hemos lavado los platos');
    expect(question.text).toContain('¿Quieres marcar «Lavar los platos»?');
    await home.says('Ana', answer);
    expect(await home.state('Lavar los platos', 'Ana')).toBe(state);
  });
});
