import type * as english from '../../en/app/organising.ts';
import type { Translation } from '../../translation.ts';

export const organising: Translation<typeof english.organising> = {
  room: 'Pièce',
  allRooms: 'Toutes les pièces',
  label: 'Étiquette',
  labels: 'Étiquettes',
  labelsHint: 'Sépare-les par des virgules.',
  allLabels: 'Toutes les étiquettes',
  roomAndLabels: 'Pièce et étiquettes',
  none: 'Aucune',
  checklist: {
    title: 'Étapes',
    count: '{count, plural, =0 {Aucune} one {# étape} other {# étapes}}',
    progress: '{done, number} sur {count, plural, one {# étape} other {# étapes}}',
    step: 'Étape {number, number}',
    add: 'Ajouter une étape',
    moveUp: 'Monter l’étape {number, number}',
    remove: 'Retirer l’étape {number, number}',
    hint: 'On peut cocher la tâche même s’il reste des étapes.',
  },
  archive: {
    title: 'Archives',
    do: 'Archiver',
    hint: 'Personne n’a à la faire. Son historique reste.',
    note: 'Cette tâche est archivée : personne n’a à la faire.',
    bringBack: 'Restaurer',
    done: 'Archivé : {name}',
    broughtBack: 'Restauré : {name}',
  },
  link: {
    title: 'Tâche',
    gone: 'Cette tâche n’est pas ici',
    goneText: 'Elle a été supprimée, ou appartient à un autre foyer.',
    allChores: 'Voir toutes les tâches',
    notYours: 'Tu n’as rien à faire pour cette tâche.',
    didIt: 'Je l’ai fait',
  },
  codes: {
    title: 'Codes QR',
    open: 'Imprimer les codes QR',
    openOne: 'Code QR et lien NFC',
    text: 'Colle un code là où se fait sa tâche. Le scanner ouvre la tâche, prête à cocher.',
    print: 'Imprimer',
    codeOf: 'Code QR qui ouvre {name}',
    address: 'Adresse pour un tag NFC',
    addressHint: 'Écris-la sur le tag comme URL, avec une appli NFC. Elle ne contient aucun mot de passe.',
    local:
      'Ces codes mènent à {host}, qu’un téléphone ne peut pas joindre. Ouvre Pitchin à l’adresse qu’utilisent les téléphones, et imprime de là.',
  },
};
