import type * as english from '../en/sign-on.ts';
import type { Translation } from '../translation.ts';

export const signOn: Translation<typeof english.signOn> = {
  options: {
    issuer: 'die Issuer-Adresse eines OpenID-Connect-Anbieters für die Anmeldung',
    client_id: 'Pitchins Client-ID bei diesem Anbieter',
    client_secret: 'das Client-Secret; besser als Variable angeben',
    name: 'wie der Anbieter auf der Anmeldetaste heißt',
  },
  incomplete: 'OpenID Connect braucht --oidc-issuer, --oidc-client-id und --public-url zusammen.',
  bad_issuer: 'Der Issuer muss mit https:// beginnen, außer auf diesem Rechner; nicht „{value}“.',
};
