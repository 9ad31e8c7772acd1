import type * as english from '../en/api.ts';
import type { Translation } from '../translation.ts';

export const api: Translation<typeof english.api> = {
  title: 'API de Pitchin',
  about:
    'Envía un token de API como `Authorization: Bearer …`; `GET /api/v1/session` indica entonces su hogar. Una tarea o un miembro se puede indicar por id o por nombre. Un rechazo es un problema RFC 9457, con un `code` estable y un `detail` para personas.',
  commands: 'Órdenes',
  views: 'Vistas',
  accounts: 'Cuentas',
  done: 'Hecho.',
  refused: 'Rechazado; no cambió nada.',
  idempotency_key:
    'Cualquier texto tuyo. Una solicitud repetida con la misma clave recibe la primera respuesta y no cambia nada.',
  events: 'Cambios en directo, como server-sent events',
  events_about:
    'Cada `change` es una entrada del historial, con su número de secuencia como id del evento. `ready` llega después de lo que se había perdido. `resync` significa que se perdió demasiado: vuelve a leer el tablero. `inbox` significa que tu buzón ha cambiado.',
  hooks: 'Webhooks',
  twilio_message: 'Twilio entrega un mensaje de WhatsApp',
  twilio_status: 'Twilio informa de qué pasó con un mensaje',
  twilio_about:
    'Solo para Twilio. No necesita sesión, pero debe ir firmado con el Auth Token del hogar para la dirección pública del servidor.',
  health: 'Si el servidor y su base de datos funcionan',
};
