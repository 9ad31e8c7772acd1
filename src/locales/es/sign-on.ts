import type * as english from '../en/sign-on.ts';
import type { Translation } from '../translation.ts';

export const signOn: Translation<typeof english.signOn> = {
  options: {
    issuer: 'la dirección del emisor de un proveedor de OpenID Connect con el que iniciar sesión',
    client_id: 'el id de cliente de Pitchin en ese proveedor',
    client_secret: 'su secreto de cliente; mejor como variable',
    name: 'el nombre del proveedor en el botón de inicio de sesión',
  },
  incomplete: 'OpenID Connect necesita --oidc-issuer, --oidc-client-id y --public-url a la vez.',
  bad_issuer: 'El emisor debe empezar por https://, salvo que esté en esta máquina; no vale «{value}».',
};
