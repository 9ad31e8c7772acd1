import type * as english from '../../en/app/mqtt.ts';
import type { Translation } from '../../translation.ts';

export const mqtt: Translation<typeof english.mqtt> = {
  title: 'Tareas en Home Assistant',
  text: 'Home Assistant recibe un dispositivo por miembro, con sensores, botones y eventos para paneles y automatizaciones.',
  broker: 'Bróker MQTT',
  about: 'Necesitas un bróker, como Mosquitto, al que esté conectada la integración MQTT de Home Assistant.',
  own: 'El bróker de Home Assistant',
  states: {
    not_set_up: 'Sin configurar',
    connecting: 'Conectando…',
    connected: 'Conectado',
    failing: 'Sin conexión',
    leaving: 'Quitándose',
  },
  working: 'Hay {count, number} sensores, botones y eventos en el bróker. Conectado {ago}.',
  failing: 'Falló {ago}. Pitchin sigue intentándolo y, mientras tanto, todo lo demás funciona.',
  leaving: 'Pitchin está retirando sus dispositivos de Home Assistant. Para eso, el bróker debe estar en marcha.',
  forget: 'Dejar de esperar',
  forgetTitle: '¿Dejar de esperar al bróker?',
  forgetText:
    'Su dirección y su contraseña se eliminan ahora. Tendrás que eliminar tú los dispositivos de Pitchin en Home Assistant.',
  setUp: 'Configurar',
  change: 'Cambiar',
  form: {
    own: 'Usar el bróker de Home Assistant',
    ownHint: 'La app Mosquitto broker. No necesita dirección ni contraseña.',
    url: 'Dirección',
    urlHint: 'Como homeassistant.local o mqtts://broker.example:8883.',
    username: 'Usuario',
    usernameHint: 'Con la app Mosquitto broker sirve cualquier usuario de Home Assistant.',
    password: 'Contraseña',
    kept: 'Déjala vacía para conservar la guardada.',
    prefix: 'Prefijo de descubrimiento',
    prefixHint: 'Cámbialo solo si lo cambiaste en Home Assistant.',
    save: 'Conectar',
  },
  remove: 'Quitar la conexión',
  removeTitle: '¿Quitar la conexión?',
  removeText:
    'Los dispositivos de Pitchin desaparecen de Home Assistant, y los paneles y automatizaciones que los usan dejan de funcionar.',
  removeConfirm: 'Quitar',
  approvals: {
    title: 'Quién puede hacer qué',
    always: 'Quien pueda usar Home Assistant o el bróker puede marcar tareas por cualquier miembro.',
    alwaysWithPoints:
      'Quien pueda usar Home Assistant o el bróker puede marcar tareas y pedir premios por cualquier miembro.',
    allow: 'Permitir órdenes de responsable',
    hint: 'Botones de aprobar y automatizaciones que aprueban, saltan, mueven o pausan.',
    hintWithPoints: 'Botones de aprobar y automatizaciones que aprueban, saltan, mueven, pausan o dan puntos.',
    warning:
      'MQTT no dice quién pulsó un botón. Con esto activado, quien pueda usar Home Assistant o el bróker puede actuar como responsable, también con sus propias tareas.',
    inNameOf: 'En el historial, todo figura a nombre de {name}.',
  },
  examples: {
    dashboard: 'Panel',
    dashboardTitle: 'Un panel para {household}',
    dashboardHint:
      'En Home Assistant, añade un panel nuevo desde cero, edítalo, abre el editor de configuración en texto y pega esto. Cópialo de nuevo cuando añadas tareas o miembros.',
    automations: 'Automatizaciones de ejemplo',
    automationsHint: 'En Home Assistant, crea una automatización nueva, elige «Editar en YAML» y pega una.',
    show: 'Mostrar el YAML',
    copy: 'Copiar',
    download: 'Descargar',
    notCopied: 'Este navegador no permitió copiarlo. Descárgalo.',
  },
  topics: {
    title: 'Para tus propias automatizaciones',
    command: 'Tema de órdenes',
    commandHint: 'Acepta JSON, como {example}.',
    answer: 'Tema de respuestas',
  },
};
