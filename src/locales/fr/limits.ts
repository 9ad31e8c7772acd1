import type * as english from '../en/limits.ts';
import type { Translation } from '../translation.ts';

export const limitRefusals: Translation<typeof english.limitRefusals> = {
  limit_reached: `{of, select,
    members {Un foyer peut avoir {limit, number} membres. Retires-en un d’abord.}
    membersEver {Un foyer peut avoir eu {limit, number} membres, anciens compris. Renommes-en un plutôt.}
    chores {Un foyer peut avoir {limit, number} tâches, archivées comprises. Retires-en une d’abord.}
    rewards {Un foyer peut avoir {limit, number} récompenses. Retires-en une d’abord.}
    presets {Un foyer peut avoir {limit, number} bonus et pénalités. Retires-en un d’abord.}
    requests {Un membre peut avoir {limit, number} demandes de récompense en attente.}
    goals {Un foyer peut avoir {limit, number} objectifs. Retires-en un d’abord.}
    bookings {Un membre peut avoir {limit, number} absences prévues. Annules-en une d’abord.}
    overrides {Une tâche peut avoir {limit, number} tours modifiés à l’avance.}
    calls {Un foyer peut avoir {limit, number} appels à Home Assistant en attente.}
    tokens {Un foyer peut avoir {limit, number} jetons. Révoques-en un d’abord.}
    tablets {Un foyer peut avoir {limit, number} tablettes murales. Dissocies-en une d’abord.}
    other {Un foyer peut en avoir {limit, number} au plus.}}`,
  too_deep: 'Le corps de la requête a plus de {limit, number} niveaux d’imbrication.',
  too_slow: 'La requête n’est pas arrivée en {limit, number} secondes. Renvoie-la.',
  headers_too_large: 'L’adresse et les en-têtes de la requête dépassent {limit, number} octets.',
  malformed_request: 'La requête n’est pas du HTTP valide.',
  too_many_requests:
    '{of, select, address {Sans session, une adresse} other {Une session}} peut envoyer {limit, number} requêtes par minute. Réessaie dans un instant.',
  too_many_connections:
    '{of, select, address {Une adresse} other {Ce serveur}} peut avoir {limit, number} connexions ouvertes. Réessaie dans un instant.',
  too_many_streams:
    '{of, select, household {Un foyer} other {Une session}} peut avoir {limit, number} écrans ouverts en direct. Fermes-en un d’abord.',
  too_many_devices: 'Un membre peut avoir {limit, number} appareils. Retires-en un d’abord.',
  too_often: 'Cela peut être demandé {limit, number} fois par heure. Réessaie plus tard.',
  photos_busy: 'Un foyer peut envoyer {limit, number} photos à la fois. Réessaie dans un instant.',
};

export const limits: Translation<typeof english.limits> = {
  options: {
    rate_limit: 'requêtes par minute pour chaque session ; une adresse sans session en a le cinquième',
    max_connections: 'connexions ouvertes ; une adresse en a le dixième',
  },
  bad_number: '{flag} doit être un nombre entier d’au moins {least, number}, et non « {value} ».',
};
