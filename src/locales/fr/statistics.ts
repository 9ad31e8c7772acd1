import type * as english from '../en/statistics.ts';
import type { Translation } from '../translation.ts';

export const statistics: Translation<typeof english.statistics> = {
  csv_summary: 'Télécharger l’historique en CSV',
  csv_about:
    'Du plus récent au plus ancien, avec les filtres de l’historique. UTF-8 avec BOM, guillemets selon la RFC 4180, heures du foyer. Un texte qu’un tableur pourrait prendre pour une formule commence par une apostrophe.',
  columns: {
    date: 'Date',
    time: 'Heure',
    event: 'Événement',
    member: 'Membre',
    chore: 'Tâche',
    by: 'Par',
    sentence: 'Ce qui s’est passé',
    minutes: 'Minutes',
    amount: 'Montant',
    account: 'Solde de',
  },
};
