import type * as english from '../../en/app/channels.ts';
import type { Translation } from '../../translation.ts';

export const channels: Translation<typeof english.channels> = {
  title: 'Canales',
  text: 'Configura un canal una vez para el hogar. Luego, cada miembro se conecta en sus ajustes de mensajes.',
  names: { whatsapp: 'WhatsApp', telegram: 'Telegram', push: 'Notificaciones', companion: 'App de Home Assistant' },
  about: {
    whatsapp: 'Mensajes y chat, con tu cuenta de Twilio.',
    telegram: 'Mensajes y chat, con un bot propio. No necesita dirección pública.',
    push: 'Web Push a teléfonos y equipos, con botones para responder. No necesita cuenta.',
    companion: 'Notificaciones con botones, en teléfonos con la app de Home Assistant.',
  },
  failing: '{channel}: algo falla',
  states: { off: 'Sin configurar', working: 'Configurado', failing: 'No funciona' },
  bot: '@{name}',
  lastTried: 'Falló por última vez {ago}.',
  lastFailure: 'Último problema, {ago}: {sentence}',
  week: 'Últimos siete días: {counts}.',
  counts: {
    sent: '{count, plural, one {# enviado} other {# enviados}}',
    failed: '{count, plural, one {# fallido} other {# fallidos}}',
    unknown: '{count, plural, one {# que quizá no llegó} other {# que quizá no llegaron}}',
    unreachable: '{count, number} sin destinatario',
  },
  queued: '{count, plural, one {Hay # mensaje} other {Hay # mensajes}} por enviar.',
  setUp: 'Configurar',
  setUpTitle: 'Configurar {channel}',
  change: 'Cambiar',
  connectMine: 'Conectarme',
  connectFirst: 'La prueba te llega a ti, así que conéctate primero.',
  remove: 'Quitar este canal',
  removeTitle: '¿Quitar {channel}?',
  removeText: 'Pitchin olvida sus claves y no envía nada más por aquí. Todos los mensajes siguen en el buzón.',
  removeConfirm: 'Quitar',
  removed: 'Canal quitado: {channel}',
  whatsapp: {
    noAddress:
      'WhatsApp necesita una dirección HTTPS pública por la que Twilio llegue a este servidor, y no la tiene. Inicia Pitchin con --public-url o usa Telegram, que no la necesita.',
    plainAddress: 'Esta dirección no es HTTPS, así que los mensajes viajarían por internet sin protección.',
    webhook: 'Dirección del webhook',
    webhookHint: 'En Twilio, pégala en «When a message comes in» de tu remitente, como POST.',
    account: 'Account SID',
    accountHint: 'Está en la primera página de la consola de Twilio. Empieza por AC.',
    token: 'Auth token',
    tokenKept: 'Déjalo vacío para conservar el guardado.',
    sender: 'Número del remitente',
    senderHint: 'Con el código de país, como +14155238886.',
    templates: 'Plantillas',
    templatesSet: '{count, number} de {total, number}',
    templatesText:
      'Sin plantillas no hay botones, y no se puede enviar nada pasadas 24 horas del último mensaje de un miembro. Regístralas en el Content Template Builder de Twilio y pega aquí cada Content SID.',
    templateNames: { notice: 'Aviso', done: 'Recordatorio', approve: 'Aprobación', question: 'Pregunta' },
    templateType:
      '{approval, select, true {Tipo {type}. Envíala a WhatsApp para que la apruebe.} other {Tipo {type}. No necesita aprobación.}}',
    templateButton: 'Botón «{title}», con el id {id}',
    body: '{name}: texto',
    sid: '{name}: Content SID',
  },
  telegram: {
    text: 'En Telegram, envía /newbot a @BotFather, responde a sus dos preguntas y pega el token que te dé.',
    token: 'Token del bot',
  },
  push: {
    text: 'Pitchin crea sus propias claves. Las notificaciones viajan cifradas por el servicio push del fabricante de cada navegador.',
    contact: 'Correo de contacto',
    contactHint:
      'Los servicios push escriben aquí si algo falla. Hace falta salvo que el servidor tenga una dirección HTTPS pública.',
  },
  companion: {
    text: 'Los mensajes pasan por tu Home Assistant, así que no hay nada que escribir. Luego, cada miembro elige un teléfono en sus ajustes de mensajes, y quien lo tenga puede responder en su nombre.',
    toHome: 'Conectar Home Assistant',
  },
};

export const reach: Translation<typeof english.reach> = {
  title: 'Por dónde avisar',
  none: 'Aún no hay ningún canal, así que los mensajes se quedan en el buzón. Un admin puede configurar WhatsApp, Telegram, las notificaciones o la app de Home Assistant.',
  toChannels: 'Configurar un canal',
  notLinked: 'Sin conectar',
  linked: 'Conectado: {label}',
  stopped: {
    whatsapp: 'Detenido. Envía START para volver a recibir mensajes de Pitchin.',
    telegram: 'Detenido. Desbloquea el bot y envía START para volver a recibir mensajes de Pitchin.',
  },
  link: 'Conectar',
  linkTitle: 'Conectar {channel}',
  linkText:
    'Desde {own, select, true {tu {channel}} other {el {channel} de {name}}}, envía este código a {to}. Sirve una vez, hasta {when}.',
  expired: 'Este código ha caducado. Cierra esto y pide otro.',
  code: 'Código',
  qr: 'Código QR que abre el chat',
  openChat: 'Abrir {channel}',
  nowLinked: 'Canal conectado: {channel}',
  phones: {
    title: '{own, select, true {Tu teléfono} other {Teléfono de {name}}}',
    text: 'Quien tenga el teléfono puede responder a sus notificaciones {own, select, true {en tu nombre} other {en nombre de {name}}}.',
    label: 'Teléfonos en Home Assistant',
    taken: 'Conectado a {name}',
    none: 'Home Assistant aún no conoce ningún teléfono. Inicia sesión en su app desde el teléfono, permite las notificaciones y vuelve a buscar.',
    again: 'Volver a buscar',
  },
  unlink: 'Desconectar',
  unlinked: 'Canal desconectado: {channel}',
  test: 'Enviar una prueba',
  devices: '{count, plural, =0 {En ningún dispositivo} one {En # dispositivo} other {En # dispositivos}}',
  deviceName: '{browser} en {system}',
  someBrowser: 'Un navegador',
  someSystem: 'este dispositivo',
  thisDevice: 'Este dispositivo',
  added: 'Añadido {ago}',
  removeDevice: 'Quitar {name}',
  turnOn: 'Activar en este dispositivo',
  turnedOn: 'Notificaciones activadas en este dispositivo',
  ownDevice: '{name} las activa desde su propio dispositivo.',
  obstacles: {
    insecure:
      'Los navegadores solo permiten notificaciones en direcciones HTTPS, y esta página usa HTTP. Telegram funciona sin HTTPS.',
    homeScreen:
      'En un iPhone o iPad, añade antes Pitchin a la pantalla de inicio (desde Compartir) y ábrelo desde allí.',
    unsupported: 'Este navegador no puede mostrar notificaciones de Pitchin.',
    denied:
      'Las notificaciones de este sitio están bloqueadas. Permítelas en los ajustes del navegador y vuelve a intentarlo.',
    dismissed: 'El navegador no recibió permiso. Vuelve a intentarlo y elige Permitir.',
    failed:
      'El navegador no pudo suscribirse a las notificaciones. Puede deberse a una ventana privada o a la falta de internet.',
  },
};
