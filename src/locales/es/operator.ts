import type * as english from '../en/operator.ts';
import type { Translation } from '../translation.ts';

export const cli: Translation<typeof english.cli> = {
  about: 'Tareas del hogar para familias y casas compartidas, en tu propio servidor.',
  commands: {
    serve: 'Ejecuta el servidor y la app.',
    simulate: 'Ejecuta archivos de escenario con una base de datos desechable y un reloj simulado.',
    import:
      'Crea un hogar a partir de un archivo de hogar, una exportación, una hoja de cálculo o un archivo de KidsChores, ChoreOps, Donetick o Grocy.',
    export: 'Muestra un hogar como JSON, sin sus secretos.',
    reset_password: 'Muestra un enlace de un solo uso con el que un miembro elige una contraseña nueva.',
    new_household: 'Muestra un enlace de un solo uso que crea otro hogar.',
    rewind_clock: 'Devuelve un hogar a la hora real después de que el reloj se adelantara mucho por error.',
  },
  options: {
    data: 'la carpeta de datos',
    database_url: 'una dirección de PostgreSQL, para usarla en lugar de SQLite',
    host: 'la dirección en la que escuchar',
    port: 'el puerto en el que escuchar; con 0 se elige uno libre',
    public_url: 'la dirección por la que la gente llega a la app',
    trust_proxy: 'proxies cuyo X-Forwarded-For se acepta: direcciones IP o rangos, «loopback» o «private»',
    ingress_port: 'un segundo puerto, solo para el ingress de Home Assistant',
    ingress_from: 'la única dirección IP a la que responde el puerto de ingress; por defecto, la del Supervisor',
    supervisor_url: 'la dirección del Supervisor de Home Assistant',
    link_port: 'el puerto del servidor, para el enlace que se muestra',
    demo: 'añade un hogar de ejemplo ya en marcha, en una carpeta desechable salvo que se indique una',
    time_zone: 'la zona horaria del hogar, como Europe/Madrid',
    part: 'qué círculo de Donetick o qué hoja importar, si el archivo tiene varios',
    dry_run: 'informa de lo que se crearía, sin guardar nada',
    household: 'el id del hogar; hace falta cuando hay varios',
    timeline: 'muestra también todo lo que pasó',
  },
  listening: 'Pitchin está en marcha en {url}',
  ingress_only:
    'Este puerto es solo para el ingress de Home Assistant. Abre Pitchin desde la barra lateral o en su propio puerto.',
  set_up_link: 'Crea tu hogar con este enlace de un solo uso:\n{link}',
  demo_sign_in:
    'Entra como {name} ({role, select, member {miembro} other {admin}}): usuario «{username}», contraseña «{password}»',
  imported:
    '{dry, select, true {Se importaría} other {Se importó}} «{name}» desde {format, select, household {un archivo de hogar} export {una exportación de Pitchin} kidschores {KidsChores} donetick {Donetick} grocy {Grocy} spreadsheet {una hoja de cálculo} other {ChoreOps}}: {members, plural, one {# miembro} other {# miembros}}, {chores, plural, one {# tarea} other {# tareas}} y {waiting, plural, one {# por revisar} other {# por revisar}}, en {zone}.',
  note: '- {text}',
  nothing_stored: 'No se guardó nada.',
  household_id: 'El id del hogar es {id}.',
  admin_link: 'Inicia el servidor y entra como {name} con este enlace de un solo uso:\n{link}',
  reset_link: '{name} puede elegir una contraseña nueva con este enlace de un solo uso:\n{link}',
  rewound: '«{name}» ha vuelto a la hora real.',
  household_choice: '{id} ({name})',
};

export const failures: Translation<typeof english.failures> = {
  no_data: 'No hay datos de Pitchin en {folder}: indica la carpeta correcta con --data.',
  unwritable_folder:
    'No se puede escribir en la carpeta de datos {folder}: {code, select, EACCES {permiso denegado} EPERM {permiso denegado} EROFS {es de solo lectura} ENOTDIR {parte de esa ruta es un archivo} EEXIST {es un archivo} ENOSPC {el disco está lleno} ENOENT {no se puede crear ahí} other {no se puede crear ningún archivo en ella}}.',
  folder_in_use: 'Otro Pitchin está usando la carpeta de datos {folder}: detenlo primero.',
  database_in_use:
    '{count, plural, one {# servidor está} other {# servidores están}} usando esta base de datos: {count, plural, one {detenlo} other {detenlos}} primero, o restaura un solo hogar.',
  bad_database: 'No se puede abrir la base de datos {file}: {cause}.',
  newer_database: 'Esta base de datos es de un Pitchin más reciente: actualiza antes de abrirla.',
  unwritable_backups: 'No se puede escribir en la carpeta de las copias, {folder} ({code}): indica otra con --backups.',
  backup_failed: 'No se pudo hacer una copia en {folder}: {cause}.',
  bad_backup: '{file} no es una copia de Pitchin, o está dañada ({cause}). Para una exportación, usa «pitchin import».',
  damaged_backup: 'La copia {file} está dañada: elige otra.',
  newer_backup: 'Esa copia es de un Pitchin más reciente: actualiza antes de restaurarla.',
  empty_backup: 'Esa copia no contiene ningún hogar.',
  bad_backup_time: 'La hora de la copia debe ser como 03:30, u «off», no «{value}».',
  restore_what: 'Indica qué restaurar: --all para todo el servidor, o --household con {choices}.',
  not_in_backup: 'Esa copia no tiene ningún hogar con el id «{id}».',
  restore_conflict:
    'Otro hogar de este servidor ya usa los nombres de acceso o las cuentas de chat de ese hogar. Expórtalo desde su servidor e impórtalo aquí.',
  bad_database_url: 'La dirección de la base de datos debe empezar por postgres://.',
  no_postgres: 'No se puede usar la base de datos PostgreSQL: {cause}.',
  cannot_listen:
    'No se puede escuchar en {host}, puerto {port}: {code, select, EADDRINUSE {ese puerto ya está en uso; elige otro con {flag}} EACCES {permiso denegado} EADDRNOTAVAIL {esa dirección no es de esta máquina} ENOTFOUND {ese nombre de host es desconocido} EAI_AGAIN {ese nombre de host es desconocido} other {{code}}}.',
  bad_port: 'El puerto debe ser un número entero de 0 a 65535; no vale «{value}».',
  bad_proxy:
    'Un proxy de confianza es una dirección IP, un rango como 10.0.0.0/8, «loopback» o «private», no «{value}».',
  bad_address: '«{value}» no es una dirección IP.',
  bad_app_options: '{file} debe contener un objeto JSON: vuelve a guardar la configuración de la app.',
  bad_app_option: '{file}: «{option}» debe ser texto.',
  bad_public_url: 'La dirección pública debe empezar por http:// o https://; no vale «{value}».',
  unreadable_file:
    'No se puede leer {file}: {code, select, ENOENT {ese archivo no existe} EISDIR {es una carpeta} EACCES {permiso denegado} EFBIG {es demasiado grande} other {{code}}}.',
  unwritable_output:
    'La salida está incompleta: {code, select, ENOSPC {el disco está lleno} EDQUOT {se agotó la cuota de disco} EFBIG {el archivo es demasiado grande} other {no se pudo escribir ({code})}}.',
  in_file: '{file}: {problem}',
  as_said: '{text}',
  no_households: 'Aún no hay ningún hogar.',
  which_household: 'Hay varios hogares, así que indica uno con --household: {choices}.',
  unknown_household: 'No hay ningún hogar con el id «{id}».',
  unknown_member: 'En este hogar no hay nadie que se llame «{name}», solo {choices}.',
  not_ahead: '«{name}» no va por delante del reloj, así que no hay nada que atrasar.',
  unexpected: 'Pitchin no pudo terminar: {cause}.',
};

export const simulate: Translation<typeof english.simulate> = {
  ok: 'ok {name}',
  failed: 'FALLÓ {name}',
  totals: 'superados: {passed}, fallidos: {failed}',
  step: '  paso {number}, línea {line}, en {at}:',
  mismatch: '    {what}: se esperaba {expected}, se encontró {found}',
  accepted: 'ningún rechazo',
  refused: '{code} ({detail})',
  absent: 'no existe',
  delivery: '{member} recibió: {text}',
  reply: '{member} dijo «{text}», y se le respondió: {reply}',
  event: '  {at}  {sentence}',
  two_actions: 'Un paso solo puede tener una acción, y este tiene {actions}.',
  time_goes_back: 'Un paso no puede retroceder en el tiempo hasta {at}.',
  server_stopped: 'Con el servidor detenido, un paso solo puede dejar pasar el tiempo o iniciarlo.',
  server_running: 'El servidor ya está en marcha.',
  nothing_to_resend: 'No hay ninguna orden anterior que reenviar.',
  refused_without_command: '«refused» necesita una orden en el mismo paso.',
};
