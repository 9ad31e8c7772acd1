import type * as english from '../../en/app/offline.ts';
import type { Translation } from '../../translation.ts';

export const offline: Translation<typeof english.offline> = {
  notSent: 'Aún sin enviar',
  waiting: '{count, plural, one {# toque} other {# toques}} por enviar',
  waitingText: 'Se guardan en este dispositivo y se envían en cuanto haya conexión con Pitchin.',
  savedMeanwhile: 'Mientras, tus toques se guardan.',
  keepOpen: 'Este navegador no puede guardarlos, así que deja esta página abierta.',
  signInToSend:
    '{count, plural, one {Queda un toque} other {Quedan # toques}} por enviar en este dispositivo. El envío se hará cuando la misma persona vuelva a iniciar sesión.',
  undo: 'Deshacer «{tap}»',
  photo: 'La foto',
  savePhoto: 'Guardar la foto',
  refused: 'No ha contado: {tap} ({member})',
  needsPin: 'Falta el PIN para enviar',
  choreGone: 'Esa tarea ya no existe, así que no se ha cambiado nada.',
  tooLate: 'Ese turno terminó antes de que se pudiera enviar el toque, así que no se ha cambiado nada.',
  tooLargeForProxy:
    'Eso ocupa más de lo que deja pasar el proxy que hay delante de Pitchin. Quien administra Pitchin puede subir su límite.',
  dismiss: 'Descartar',
  taps: {
    tick_step: 'Un paso de {chore}',
    approve: 'Aprobación de {chore}',
    undo: 'Anulación de {chore}',
  },
  install: {
    title: 'Instalar la app',
    hint: 'En tu pantalla de inicio, y funciona sin conexión',
    needsHttps: 'Necesita una dirección HTTPS',
    insecure:
      'Esta página usa HTTP sin cifrar. Los navegadores solo instalan una app, la abren sin conexión y permiten sus notificaciones con HTTPS. Los toques se guardan igualmente y se envían cuando vuelve la conexión.',
    getHttps:
      'Quien administra Pitchin puede añadir HTTPS en unos minutos. La página «Installing and offline» del manual explica cómo.',
    framed:
      'Aquí Pitchin se muestra dentro de otra página. Abre su propia dirección en el navegador e instálalo desde allí.',
    safari: 'Toca Compartir y luego Añadir a pantalla de inicio.',
    menu: 'Abre el menú del navegador y elige Instalar aplicación o Añadir a pantalla de inicio. Si no aparecen, la app ya está instalada o este navegador no puede instalarla.',
  },
};
