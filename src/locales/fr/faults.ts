import type * as english from '../en/faults.ts';
import type { Translation } from '../translation.ts';

export const faultRefusals: Translation<typeof english.faultRefusals> = {
  disk_full: 'Le disque du serveur est plein : rien ne peut être enregistré tant que personne n’y fait de la place.',
  disk_failing: 'Le serveur ne peut pas lire ou écrire sur son disque. Préviens la personne qui gère Pitchin.',
  database_locked:
    'Un autre programme a verrouillé la base de données du serveur : rien ne peut être enregistré pour l’instant.',
  database_damaged:
    'La base de données du serveur est endommagée : rien ne peut être enregistré avant la restauration d’une sauvegarde.',
  database_read_only:
    'La base de données du serveur est en lecture seule : rien ne peut être enregistré. Préviens la personne qui gère Pitchin.',
  database_unreachable: 'Le serveur n’arrive pas à joindre sa base de données. Réessaie dans un instant.',
  household_broken:
    'Les données de ce foyer ne peuvent pas être lues ou mises à jour. Préviens la personne qui gère Pitchin.',
};

export const faults: Translation<typeof english.faults> = {
  advice: {
    disk_full: 'Le disque de la base de données est plein : fais-y de la place.',
    disk_failing:
      'Impossible de lire ou d’écrire sur le disque de la base de données : vérifie le disque et le journal du système.',
    database_locked: 'Un autre programme a verrouillé la base de données : ferme-le ou termine sa transaction.',
    database_damaged:
      'La base de données est endommagée : arrête le serveur et choisis une sauvegarde avec « pitchin restore ».',
    database_read_only:
      'La base de données est en lecture seule : vérifie les droits du fichier, ou que PostgreSQL n’est pas un serveur de secours.',
    database_unreachable: 'La base de données ne répond pas : vérifie que PostgreSQL tourne et laisse entrer Pitchin.',
  },
  damaged_file:
    'La base de données {file} est endommagée ou n’en est pas une : choisis une sauvegarde avec « pitchin restore ».',
  broken_household:
    'Le foyer {household} ne peut pas être chargé ou mis à jour ({cause}) : restaure-le seul, depuis une sauvegarde plus ancienne.',
  stop_overdue:
    'Pitchin n’a pas terminé en {seconds, number} secondes et s’est arrêté quand même. Ce qu’il avait confirmé est enregistré.',
  log: {
    began: 'Les écritures échouent. {advice} ({cause})',
    ended: 'La base de données fonctionne de nouveau, après {seconds, number} s.',
    broken:
      'Le foyer {household} ne peut pas être chargé ou mis à jour ; les autres continuent. Lance « pitchin doctor ».',
    mended: 'Le foyer {household} fonctionne de nouveau.',
  },
};
