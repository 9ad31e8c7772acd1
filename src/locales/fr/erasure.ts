import type * as english from '../en/erasure.ts';
import type { Translation } from '../translation.ts';

export const erasure: Translation<typeof english.erasure> = {
  former_member: 'Ancien membre',
  command: 'Efface pour de bon tout ce qui identifie un membre.',
  options: {
    yes: 'continuer ; c’est irréversible',
    sources: 'ses personnes, traceurs et calendriers dans Home Assistant ; par défaut, ceux qui portent son nom',
  },
  choice: '{name} ({id}{left, select, true {, hors du foyer} other {}})',
  which: 'Plusieurs membres ont porté ce nom : {choices}. Donne plutôt l’identifiant.',
  unconfirmed:
    'Cela effacerait {name} pour de bon : nom, photos, notes, messages, chat, accès, téléphones et absences. Ses tours, ses points et ses statistiques resteraient, sans nom. Ajoute --yes pour continuer.',
  done: 'Les données concernant {name} sont effacées. Elles restent dans les sauvegardes et les exports antérieurs jusqu’à leur suppression.',
};
