import type * as english from '../en/channels.ts';
import type { Translation } from '../translation.ts';

export const channels: Translation<typeof english.channels> = {
  troubles: {
    not_set_up: 'Este canal no está configurado. Puede hacerlo un admin.',
    not_linked: 'No hay ningún chat ni dispositivo conectado a este canal.',
    stopped: 'Los mensajes se detuvieron desde ese chat. Envía START allí para reactivarlos.',
    blocked: 'Ese chat ha bloqueado a Pitchin. Desbloquéalo y envía START.',
    bad_address: 'Ese chat o dispositivo ya no existe. Vuelve a conectarlo.',
    not_in_sandbox: 'Ese teléfono no está en el sandbox de Twilio, al que hay que volver a unirse cada tres días.',
    window_closed:
      'Tras 24 horas sin mensajes de ese chat, WhatsApp solo admite una plantilla aprobada. Añade la plantilla «Aviso», o escribe a Pitchin desde el chat.',
    bad_template: 'Twilio no aceptó la plantilla. Revisa su Content SID y sus variables.',
    bad_sender: 'Twilio no reconoce ese número como remitente de WhatsApp de esta cuenta.',
    bad_credentials: 'El servicio no aceptó el token o la clave.',
    rate_limited: 'El servicio pidió a Pitchin que fuera más despacio.',
    no_connection: 'No se pudo conectar con el servicio. Revisa la conexión a internet del servidor.',
    no_answer: 'El servicio no dio una respuesta válida.',
    service_error: 'El servicio informó de un fallo propio.',
    interrupted: 'Pitchin se detuvo en pleno envío.',
    rejected: 'El servicio rechazó la solicitud.',
    own_fault: 'Algo falló en Pitchin. El registro del servidor dice más.',
    forbidden_address:
      'Pitchin solo envía a direcciones HTTPS públicas, salvo que el servidor se inicie con --allow-host.',
    other_listener:
      'Otro programa lee los mensajes de este bot, o el bot tiene un webhook. Dale a Pitchin un bot propio.',
    webhook_silent:
      'Los mensajes llegaron a Twilio pero no se reenviaron, así que Pitchin los recogió tarde. Revisa la dirección del webhook en Twilio, y que se pueda llegar al servidor desde internet.',
    no_public_url:
      'WhatsApp necesita una dirección HTTPS por la que Twilio llegue a este servidor. Inicia Pitchin con --public-url o usa Telegram, que no la necesita.',
    no_home: 'A esa app se llega a través de Home Assistant, que no está conectado. Un admin puede conectarlo.',
    home_down: 'No se pudo conectar con Home Assistant, o aún se está iniciando.',
    no_phone:
      'Home Assistant no tiene ese teléfono. Si cambió de nombre o se volvió a configurar su app, elígelo otra vez.',
    phone_taken: 'Ese teléfono está conectado a otro miembro. Un admin puede cambiarlo.',
  },
  numbered: '{sentence} (Error {number}).',
  statuses: {
    queued: 'Por enviar.',
    sent: 'Enviado.',
    delivered: 'Entregado.',
    read: 'Leído.',
    failed: 'No se pudo enviar.',
    unknown: 'No se sabe si llegó, así que no se reenvió.',
    unreachable: 'No se envió: el canal elegido está sin configurar, sin conectar o detenido.',
    stale: 'Ya no hacía falta, así que no se envió.',
  },
  taps_unheard:
    'Las notificaciones llegan sin botones, porque Home Assistant solo informa de los toques a sus administradores. Para tener botones, conecta Pitchin con el token de un administrador.',
  // Not "cancelar" or "parar": those answer a question or end a pause.
  stop_words: 'stop stopall unsubscribe baja',
  start_words: 'start unstop alta',
  replies: {
    linked:
      '¡Hola, {name}! Este chat ya está conectado a {household}. Cuéntame qué has hecho o pregunta qué queda hoy. Envía STOP cuando quieras para no recibir más mensajes.',
    wrong_code: 'Ese código es incorrecto o ha caducado. Pide otro.',
    stopped:
      'No enviaré nada más por aquí salvo que me escribas. Tus mensajes siguen en la app. Envía START para volver a recibirlos aquí.',
    started:
      'Los mensajes a este chat están activados. Envía STOP para detenerlos, o «ayuda» para ver lo que entiendo.',
    unreadable: 'Solo puedo leer lo que escribes tú, así que no cambió nada.',
    too_long: 'Es demasiado largo para mí, así que no cambió nada. Prueba con un mensaje más corto.',
    lost_tap:
      'Tu respuesta me llegó tarde y no sé a qué era, así que no cambió nada. Vuelve a tocarla o a enviarla, por favor.',
    heard_before: 'Recibí ese mensaje, pero mi respuesta se perdió. Pregunta qué queda hoy para ver cómo va todo.',
  },
  test: { title: 'Una prueba de Pitchin', text: '¡Hola, {name}! Los mensajes de {household} te llegan aquí.' },
  templates: {
    body: 'Hay novedades sobre las tareas de tu hogar: {message} (Responde aquí, o envía STOP para no recibir más estos mensajes).',
    done: 'Hecho',
    approve: 'Aprobar',
    not_yet: 'Todavía no',
  },
  options: {
    twilio_url: 'la dirección de la API de Twilio, en lugar de la habitual',
    telegram_url: 'la dirección de la Bot API de Telegram, en lugar de la habitual',
    allow_host:
      'hosts, como host o host:puerto y separados por comas, a los que se puede enviar aunque sean privados o usen HTTP',
    bad_url: 'La dirección de un servicio debe empezar por http:// o https://; no vale «{value}».',
  },
  log: {
    outbox_failed: 'La bandeja de salida no pudo usar la base de datos. Se reintentará en un minuto.',
    send_failed: 'No se pudo procesar un mensaje de {channel} del hogar {household}.',
    listen_failed: 'El hogar {household} no pudo recibir sus mensajes de {channel}. Se reintentará en breve.',
    listeners_failed: 'No se pudo leer la lista de canales. Se reintentará en breve.',
    hearing_failed: 'No se pudo procesar un mensaje de chat para el hogar {household}. Se avisó a quien lo envió.',
  },
};
