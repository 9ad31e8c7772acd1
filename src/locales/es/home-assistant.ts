import type * as english from '../en/home-assistant.ts';
import type { Translation } from '../translation.ts';

export const homeAssistant: Translation<typeof english.homeAssistant> = {
  troubles: {
    not_set_up: 'Home Assistant no está conectado. Un admin puede configurarlo en Hogar, Casa inteligente.',
    bad_address:
      'Indica la dirección que abre Home Assistant en tu navegador, como http://homeassistant.local:8123, sin usuario ni contraseña.',
    forbidden_address:
      'Este servidor no puede conectarse a esa dirección. Quien lo administra puede permitirlo iniciándolo con --allow-host.',
    unknown_host: 'El servidor de Pitchin no encuentra ese nombre. Revísalo o usa la dirección IP de Home Assistant.',
    no_connection:
      'Nada responde en la dirección de Home Assistant. Comprueba que esté en marcha, y revisa el nombre, el puerto y si es http o https.',
    bad_certificate:
      'El certificado de esa dirección no es de confianza. Usa el nombre para el que se emitió, o la dirección http:// de Home Assistant en tu red.',
    not_home_assistant:
      'Algo responde en esa dirección, pero no como Home Assistant. Revisa el puerto y si es http o https. Un proxy intermedio debe dejar pasar los WebSockets.',
    turned_away:
      'Esa dirección rechazó a Pitchin antes de que pudiera iniciar sesión. Quizá Home Assistant bloqueó este servidor tras varios intentos fallidos, o un proxy pide su propio inicio de sesión.',
    no_token:
      'Hace falta un token. En Home Assistant, abre tu perfil, luego Seguridad, y crea un token de acceso de larga duración.',
    bad_token:
      'Home Assistant no acepta el token. En Home Assistant, abre tu perfil, luego Seguridad, crea un token de acceso de larga duración y pégalo en Pitchin.',
    no_supervisor: 'Pitchin no funciona como app de Home Assistant, así que necesita su dirección y un token.',
    no_answer: 'Home Assistant no respondió a tiempo.',
    closed: 'Home Assistant cerró la conexión, como hace al reiniciarse.',
    refused: 'Home Assistant no quiso describir la casa. Quizá sea demasiado antiguo para Pitchin.',
    own_fault: 'Algo falló en Pitchin. El registro del servidor dice qué.',
  },
  health: {
    connecting: 'Conectando con Home Assistant.',
    starting: 'Home Assistant se está iniciando. Pitchin espera a que lo cargue todo.',
    connected: 'Conectado a Home Assistant.',
    down: '{trouble} Pitchin sigue intentándolo, y las tareas funcionan como siempre.',
    given_up: '{trouble} Las tareas funcionan como siempre.',
  },
  house: {
    off: 'El cuidado de la casa está desactivado.',
    no_connection: 'El cuidado de la casa espera la conexión con Home Assistant.',
    untracked: 'No se localiza a nadie, así que la casa nunca cuenta como vacía.',
    home: 'Hay alguien en casa.',
    guests: 'Hay visitas, así que la casa no cuenta como vacía.',
    unheard: 'No se sabe nada de {devices}, así que podría haber alguien.',
    grace: 'No hay nadie en casa. Pitchin espera hasta {until}, por si alguien vuelve.',
    due_back:
      'No hay nadie en casa, pero {why, select, expected {alguien dijo que volvería pronto. Pitchin espera hasta {until}.} calendar {un calendario dice que alguien está por llegar. Pitchin espera hasta {until}.} other {alguien viene de camino.}}',
    kept: 'No hay nadie, y Pitchin ya se ocupó de la casa. No hará nada más hasta que llegue alguien.',
  },
  setback:
    '{owed, select, true {{device} volverá a {was} en cuanto responda.} again {{device} no ha vuelto a {was}. Pitchin espera hasta {at} para reintentarlo.} other {{device} está en ahorro, a {set}, y volverá a {was} cuando llegue alguien.}}',
  appliance: {
    idle: 'No está en marcha.',
    running: 'En marcha desde {since}.',
    still: 'En reposo. Si sigue así hasta {until}, se da por terminado.',
    unheard: 'Sin noticias.',
  },
  expected: '{member} espera estar de vuelta para {at}.',
  presets: {
    home_connect: {
      name: 'Bosch, Siemens o Neff (Home Connect)',
      hint: 'Elige su sensor de estado de funcionamiento («Operation state»).',
    },
    miele: { name: 'Miele', hint: 'Elige el sensor que se llama como el propio aparato.' },
    lg_thinq: { name: 'LG (ThinQ)', hint: 'Elige su sensor de estado actual («Current status»).' },
    smartthings: { name: 'Samsung (SmartThings)', hint: 'Elige su sensor de estado de la máquina («Machine state»).' },
    washer_plug: { name: 'Lavadora con enchufe medidor', hint: 'Elige el sensor de potencia del enchufe, en W o kW.' },
    dishwasher_plug: {
      name: 'Lavavajillas con enchufe medidor',
      hint: 'Elige el sensor de potencia del enchufe. El secado apenas consume, así que se espera más.',
    },
    dryer_plug: {
      name: 'Secadora con enchufe medidor',
      hint: 'Elige el sensor de potencia del enchufe. Los giros antiarrugas son muy cortos para contar como ciclo.',
    },
    on_off: {
      name: 'Cualquier cosa que esté encendida mientras funciona',
      hint: 'Elige un sensor binario o un interruptor.',
    },
  },
  log: {
    lost: 'El hogar {household} no tiene conexión con Home Assistant. {trouble}',
    failed: 'Falló la conexión del hogar {household} con Home Assistant.',
  },
};
