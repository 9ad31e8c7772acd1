import type * as english from '../en/doctor.ts';
import type { Translation } from '../translation.ts';

export const doctor: Translation<typeof english.doctor> = {
  command:
    'Comprueba la base de datos, los saldos, la bandeja de salida, las copias y las conexiones, sin cambiar nada.',
  json: 'mostrar los resultados en JSON',
  line: '{ok, select, true {bien } other {FALLO}}  {subject}: {message}',
  unchecked: 'No se pudo comprobar: {cause}',
  checks: {
    database: 'Base de datos',
    version: 'Tablas',
    integrity: 'Archivo',
    disk: 'Disco',
    clock: 'Reloj',
    household: 'Hogares',
    ledger: 'Saldos',
    outbox: 'Bandeja de salida',
    backup: 'Copia de seguridad',
    home_assistant: 'Home Assistant',
    mqtt: 'MQTT',
    telegram: 'Telegram',
    whatsapp: 'WhatsApp',
    webhook: 'Webhook',
    sign_on: 'OpenID Connect',
  },
  database: {
    sqlite: 'SQLite, en {file}',
    postgres: 'PostgreSQL responde.',
  },
  version: {
    fine: 'Versión {version}, la que espera este Pitchin.',
    behind:
      '{version, plural, =0 {Faltan las tablas de Pitchin. Comprueba que sea la base de datos correcta.} other {La versión # es anterior a la de este Pitchin.}} «pitchin serve» las pone al día al arrancar.',
  },
  integrity: {
    fine: 'No tiene daños.',
    damaged: 'Está dañado. Detén el servidor y elige una copia con «pitchin restore».',
  },
  disk: {
    fine: 'Hay {free, number} MB libres en {folder}',
    low: 'Solo hay {free, number} MB libres en {folder}. Deja sitio para {needed, number} MB, para que quepa la próxima copia.',
  },
  clock: {
    fine: 'Ningún hogar va por delante.',
    behind:
      '{name} ya ha llegado a {at} y está detenido. Ajusta el reloj de esta máquina; si va bien, detén el servidor y ejecuta «pitchin rewind-clock».',
    skewed: 'Difiere {minutes, number} min del de PostgreSQL. Haz que ambas máquinas se sincronicen por NTP.',
  },
  household: {
    fine: 'Todos se pueden cargar y poner al día.',
    broken:
      'No se puede cargar o poner al día ({cause}). Ejecuta «pitchin restore» con --household {id}, e informa de esto si nadie editó la base de datos.',
  },
  ledger: {
    fine: 'Cada saldo es la suma de sus movimientos, y nada se pagó dos veces.',
    wrong_balance:
      '{name} tiene {balance, number}, pero sus movimientos suman {sum, number}. Restaura el hogar desde una copia, e informa del fallo si nadie editó la base de datos.',
    paid_twice:
      'El movimiento {key} paga algo por segunda vez. Restaura el hogar desde una copia, e informa del fallo si nadie editó la base de datos.',
  },
  outbox: {
    fine: 'No hay nada atascado, y nada falló en el último día.',
    stuck:
      '{count, plural, one {# mensaje lleva} other {# mensajes llevan}} más de 15 minutos en espera. {troubled, select, true {{trouble}} other {Comprueba que el servidor esté en marcha.}}',
    failed:
      '{count, plural, one {# mensaje falló} other {# mensajes fallaron}} en el último día. {troubled, select, true {{trouble}} other {El registro del servidor dice por qué.}}',
    unknown:
      'Puede que {count, plural, one {# mensaje del último día no llegara} other {# mensajes del último día no llegaran}}; no se reenviará nada. Envía una prueba desde los ajustes de mensajes del miembro. {trouble}',
  },
  backup: {
    fine: 'La última se hizo hace {hours, plural, =0 {menos de una hora} one {# hora} other {# horas}}.',
    not_yet: 'Aún no hay ninguna. La primera se hará esta noche.',
    off: 'Las copias nocturnas están desactivadas. {some, select, true {La última se hizo hace {hours, number} horas.} other {No hay ninguna en {folder}}}',
    old: 'La última se hizo hace {hours, number} horas. Ejecuta «pitchin backup» y mira en el registro del servidor por qué falta la nocturna.',
    none: 'No hay ninguna en {folder}. Revisa --backups y ejecuta «pitchin backup».',
  },
  connections: {
    fine: 'Pitchin puede iniciar sesión.',
    home: 'Pitchin puede iniciar sesión. Su versión es la {version}.',
    last_seen: 'Se puede iniciar sesión, pero el último intento del servidor falló. {trouble}',
    webhook: 'Se puede llegar a «{name}».',
    webhook_paused: '«{name}» está en pausa.',
    webhook_fails:
      '«{name}» falla. {trouble} {stopped, select, true {Se ha detenido: reanúdalo en la app.} other {Un admin puede probarlo en la app.}}',
    provider: '{name} responde como proveedor.',
    provider_fails: 'No se puede usar {name}. Revisa --oidc-issuer y que esté en marcha: {cause}',
  },
};
