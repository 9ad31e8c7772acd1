import { describe, expect, it } from 'vitest';
import { languageFor } from '../../src/locales/translate.ts';
import { chatHome, daily } from './home.ts';
import { runPhrases, scoreOf } from './phrases.ts';

const CHORES = [daily('Faire la vaisselle', 'Ana'), daily('Sortir les poubelles', 'Ben')];
const { t } = languageFor('fr');

async function frenchHome() {
  const home = await chatHome(CHORES, { language: 'fr' });
  await home.run('add_reward', { name: 'Une glace', cost: 5 });
  await home.run('adjust', { member: 'Ana', points: 20 });
  return home;
}

it.each([
  ['fr', []],
  // One may be only part of the chore, and the other names too little of a reward to spend on it unasked.
  ['fr-fresh', ['jai fait mes devoir de maths', 'je veux utiliser mes points pour la console']],
])(
  'does nothing wrong in the %s set, and acts on its plain requests',
  async (name, left) => {
    const { wrong, missed } = scoreOf(await runPhrases(name));
    expect(wrong).toEqual([]);
    expect(missed.map(({ text }) => text)).toEqual(left);
  },
  120_000,
);

describe('what a French reply tells people to write', () => {
  const facts = { chore: 'Faire la vaisselle', name: 'Une glace', member: 'Ana', owner: 'Ana', amount: '5 points' };
  const claim = ['Ana', 'vaisselle faite'];
  const takeover = ['Ben', 'je prends la vaisselle pour Ana'];

  // The key, whose it is, who writes it, what was said before, and how the reply to each of its quotations begins.
  it.each<[string, string, string, string[][], string[]]>([
    ['help.claim', 'own', 'Ana', [], ['J’ai coché']],
    ['help.due', 'own', 'Ana', [], ['Il te reste']],
    ['help.takeover', 'own', 'Ben', [], ['Tu relaies Ana', '« Faire la vaisselle » revient à Ana']],
    ['help.review', 'own', 'Pat', [claim], ['J’ai validé', 'Rien de tel']],
    ['help.skip', 'own', 'Pat', [], ['J’ai sauté']],
    ['help.pause', 'own', 'Pat', [], ['J’ai mis en pause tes tâches jusqu’à vendredi']],
    ['help.focus', 'own', 'Ana', [], ['Concentration jusqu’à 10:00']],
    ['help.home', 'own', 'Ana', [], ['Je t’attends pour 18:00']],
    ['help.points', 'own', 'Ana', [], ['Tu as 20 points', 'Tu n’as pas d’objectif']],
    ['help.shop', 'own', 'Ana', [], ['Tu as 20 points', 'Tu as demandé', 'Tu économises']],
    ['help.adjust', 'own', 'Pat', [], ['Ana reçoit 5 points']],
    ['help.split', 'own', 'Ana', [], ['Du 1er mars', 'Ce foyer ne montre pas']],
    ['help.undo', 'own', 'Ana', [claim], ['J’ai décoché']],
    ['undo', 'own', 'Ana', [claim], ['J’ai décoché']],
    ['how_to_claim', 'own', 'Ana', [], ['J’ai coché']],
    ['remedy.disapprove', 'other', 'Pat', [], ['J’ai noté']],
    ['remedy.hand_back', 'own', 'Ben', [takeover, ['Ben', 'je la rends']], ['Tu relaies Ana']],
    ['remedy.decline_pause', 'own', 'Ana', [], ['J’ai demandé aux responsables']],
    ['remedy.decline_pause', 'other', 'Pat', [], ['J’ai mis en pause']],
    // Its first quotation is only the chore's name.
    [
      'notes.approved_since',
      'own',
      'Pat',
      [claim, ['Pat', 'valide']],
      ['Rien n’a changé', 'J’ai annulé la validation'],
    ],
    ['notes.name_time', 'own', 'Ana', [], ['Je t’attends pour 08:20', 'Je t’attends pour 18:00']],
    ['notes.acknowledged', 'own', 'Ana', [], ['Il te reste', 'Écris avec tes mots']],
    ['points.remedy.disapprove_reward', 'own', 'Ana', [], ['Tu as demandé']],
    ['points.remedy.disapprove_reward', 'other', 'Pat', [], ['Ana a reçu']],
    ['points.how_to_save', 'own', 'Ana', [], ['Tu économises']],
  ])('is understood: %s (%s)', async (key, whose, member, before, beginnings) => {
    const home = await frenchHome();
    for (const [who, text] of before) await home.says(who, text);
    const replies: string[] = [];
    for (const [, text] of t(`chat.${key}` as never, { ...facts, whose }).matchAll(/«\s(.+?)\s»/g))
      replies.push((await home.says(member, text)).text.replaceAll('\u00a0', ' '));
    expect(replies.map((reply, index) => reply.slice(0, beginnings[index]?.length))).toEqual(beginnings);
  });
});

it('says whose turn it is when asked', async () => {
  const home = await frenchHome();
  expect((await home.says('Ana', 'c’est à qui le tour pour les poubelles ?')).text).toMatch(/^«.*pour Ben/);
  expect((await home.says('Ana', 'c a qui le tour')).text).toContain('Il te reste');
});

it.each([
  ['jusqu’à demain', 'jusqu’à demain en fin de journée'],
  ['jusqu’à mercredi 18h', 'jusqu’à mercredi à 18:00'],
  ['jusqu’au 15', 'jusqu’au 15 mars en fin de journée'],
  ['jusqu’au samedi 20 mars', 'jusqu’au 20 mars en fin de journée'],
  ['jusqu’au 1er avril', 'jusqu’au 1er avril en fin de journée'],
  ['jusqu’au 10/04', 'jusqu’au 10 avril en fin de journée'],
  ['pendant deux semaines', 'jusqu’au 15 mars à 08:00'],
  ['pendant 1h30', 'jusqu’à 09:30'],
])('reads “%s” and says “%s”', async (typed, said) => {
  const home = await chatHome(CHORES, { language: 'fr' });
  expect((await home.says('Pat', `Ana est absente ${typed}`)).text).toContain(said);
});
