import type * as english from '../en/mqtt.ts';
import type { Translation } from '../translation.ts';

export const mqtt: Translation<typeof english.mqtt> = {
  troubles: {
    bad_address:
      'Esa no es la dirección de un bróker. Escríbela como homeassistant.local, mqtt://192.168.1.10:1883 o mqtts://broker.example, sin usuario ni contraseña.',
    forbidden_address:
      'Este servidor no puede conectarse a esa dirección. Quien lo administra puede permitirla con --allow-host.',
    unknown_host: 'No se encontró ningún equipo con ese nombre. Revisa cómo está escrito o usa su dirección IP.',
    no_connection: 'Nada responde en esa dirección y ese puerto. Revísalos, y comprueba que el bróker esté en marcha.',
    no_answer:
      'Ahí no respondió ningún bróker MQTT. Revisa el puerto: suele ser 1883 para mqtt:// y 8883 para mqtts://.',
    bad_certificate:
      'El certificado del bróker no es de confianza, ha caducado o es de otro nombre. Si lo creaste tú, inicia Pitchin con NODE_EXTRA_CA_CERTS.',
    bad_login: 'El bróker no aceptó el usuario y la contraseña.',
    old_broker: 'El bróker no admite MQTT 5. Usa uno más reciente, como Mosquitto 2.',
    not_allowed:
      'El bróker rechazó un mensaje. Su usuario debe poder leer y escribir bajo pitchin/ y el prefijo de descubrimiento.',
    none_provided:
      'Home Assistant no ofrece ningún bróker. Instala e inicia su app Mosquitto broker, o indica una dirección.',
    lost: 'Se perdió la conexión con el bróker.',
    taken_over:
      'Otro Pitchin se ha conectado al bróker con este mismo hogar, quizá aquel del que se exportó. Detén uno de los dos.',
    own_fault: 'Algo falló en Pitchin. El registro del servidor dice más.',
  },
  models: { household: 'Hogar', member: 'Miembro' },
  names: {
    claim: 'Marcar {name}',
    approve: 'Aprobar {name}',
    disapprove: 'Devolver {name}',
    due_today: 'Para hoy',
    overdue: 'Con retraso',
    waiting: 'Por revisar',
    points: 'Saldo',
    rank: 'Rango',
    goal: 'Meta {name}',
    reward: 'Premio {name}',
    redeem: 'Canjear {name}',
    approve_reward: 'Dar {name}',
    disapprove_reward: 'Rechazar {name}',
    events: 'Eventos',
    answers: 'Respuestas',
  },
  unit: 'puntos',
  status:
    '{state, select, claimed {Por revisar} claimed_in_part {Por revisar en parte} approved {Hecha} approved_in_part {Hecha en parte} overdue {Con retraso} completed_by_other {La hizo {who}} paused {Ausente} taken_over {La hace {who}} not_your_turn {Le toca a {who}} not_in_claim_window {Aún es pronto} too_late {Ya es tarde} not_owed {Nada que hacer} due {Toca pronto} other {Por hacer}}',
  reward_status:
    '{state, select, requested {Pedido} out_of_stock {Agotado} not_enough_points {A solo {missing}} other {{cost}}}',
  dashboard: {
    today: 'Hoy',
    chores: 'Tareas',
    rewards: 'Premios',
    approve: 'Aprobar «{name}» de {who}',
    not_yet: 'Todavía no: «{name}» de {who}',
    confirm: '¿Canjear «{name}»?',
  },
  automations: {
    miss: {
      alias: 'Avisar cuando una tarea queda sin hacer',
      hint: 'Muestra una notificación en Home Assistant cada vez. Puedes cambiarla por un altavoz o una luz.',
      title: 'Una tarea quedó sin hacer',
    },
    tag: {
      alias: 'Marcar una tarea con una etiqueta',
      hint: 'Al escanear una etiqueta NFC o un código QR se marca una tarea. Pon el id de tu etiqueta, y la tarea y el miembro que quieras, por nombre o id.',
      chore: 'Platos',
      member: 'Ana',
    },
    evening: {
      alias: 'Mostrar lo que queda a las 19:00',
      hint: 'Muestra una notificación con las tareas de hoy que siguen pendientes, si las hay.',
      title: 'Pendiente para hoy',
    },
  },
  log: {
    failed: 'No se pudo publicar el hogar {household} en su bróker MQTT. Se reintentará en breve.',
    command_failed: 'No se pudo atender una orden MQTT para el hogar {household}. Se avisó a quien la envió.',
  },
};
