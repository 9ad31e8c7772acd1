import type * as english from '../en/sign-on.ts';
import type { Translation } from '../translation.ts';

export const signOn: Translation<typeof english.signOn> = {
  options: {
    issuer: 'l’adresse de l’émetteur d’un fournisseur OpenID Connect pour se connecter',
    client_id: 'l’identifiant client de Pitchin chez ce fournisseur',
    client_secret: 'son secret client ; de préférence en variable',
    name: 'le nom du fournisseur sur le bouton de connexion',
  },
  incomplete: 'OpenID Connect demande à la fois --oidc-issuer, --oidc-client-id et --public-url.',
  bad_issuer: 'L’émetteur doit commencer par https://, sauf sur cette machine, et non « {value} ».',
};
