import type * as english from '../en/webhooks.ts';
import type { Translation } from '../translation.ts';

export const webhooks: Translation<typeof english.webhooks> = {
  test: 'Esto es una prueba de Pitchin.',
  troubles: {
    bad_address: 'La dirección debe empezar por https:// o http://, y no llevar espacios, usuario ni contraseña.',
    forbidden_address:
      'Este servidor no puede llamar a esa dirección. Las de internet necesitan https://. Quien administra el servidor puede permitir otras con --allow-host.',
    unknown_host: 'Ningún equipo tiene ese nombre.',
    no_connection: 'No se pudo conectar. Revisa la dirección, y que el receptor esté en marcha.',
    no_answer: 'El receptor no respondió a tiempo.',
    bad_certificate: 'El certificado del receptor no es de confianza, o ha caducado.',
    redirected: 'El receptor redirige a otro sitio (estado {status}). Indica la dirección a la que redirige.',
    gone: 'El receptor dice que esta dirección ya no existe (estado 410).',
    rejected: 'El receptor respondió con el estado {status}.',
    own_fault: 'Pitchin no pudo enviarlo. El registro del servidor dice por qué.',
  },
  log: {
    failed: 'No se pudo enviar un webhook del hogar {household}.',
    sender_failed: 'No se pudieron leer o guardar los webhooks. Se reintentará en un minuto.',
  },
};
