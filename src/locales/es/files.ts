import type * as english from '../en/files.ts';
import type { Translation } from '../translation.ts';

export const files: Translation<typeof english.files> = {
  where: {
    line: 'Línea {line}: {cause}',
    chore: 'Tarea «{chore}»: {cause}',
    line_and_chore: 'Línea {line}, tarea «{chore}»: {cause}',
  },
  problems: {
    empty: 'El archivo está vacío.',
    too_large: 'El archivo ocupa más de {limit, number} MB, que es lo máximo que lee Pitchin.',
    yaml_too_large: 'El archivo ocupa más de {limit, number} MB, que es lo máximo que Pitchin lee como YAML.',
    yaml_too_long: 'El archivo tiene más claves y valores de los que Pitchin lee como YAML: guárdalo como JSON.',
    json_too_long: 'El archivo tiene más de {limit, number} valores, que es lo máximo que lee Pitchin.',
    json_too_many_keys: 'El archivo tiene más de {limit, number} claves distintas, que es lo máximo que lee Pitchin.',
    large_and_no_export:
      'El archivo ocupa más de {limit, number} MB y no empieza como una exportación de Pitchin. Ningún otro archivo de texto puede ser tan grande.',
    not_text: 'Esto no es un archivo de texto: Pitchin lee YAML, JSON y CSV.',
    damaged_text: 'El texto está dañado o mezcla dos codificaciones: vuelve a guardar el archivo como UTF-8.',
    cut_short: 'El JSON termina antes de tiempo, así que seguramente el archivo está cortado.',
    bad_json:
      'El JSON no es válido en «{near}»: busca una coma, unas comillas, una llave o un corchete que falte o sobre.',
    bad_yaml:
      'El YAML no es válido en «{near}»{cause, select, tab {: usa espacios para la sangría, no tabuladores} indent {: revisa la sangría, y que cada corchete o llave se cierre} colon {: revisa la sangría, y pon entre comillas el texto que lleve dos puntos} missing {: faltan unas comillas, un corchete, una coma, un guion o dos puntos} quote {: pon entre comillas el texto que empiece por un símbolo} fence {: quita las líneas de acentos graves} comment {: quita este comentario} no_break_space {: la línea tiene un espacio duro donde va uno normal} other {}}.',
    duplicate_key: '«{name}» aparece dos veces en el mismo sitio.',
    bad_key: 'Una clave debe ser texto, no una lista ni un conjunto de claves y valores.',
    too_deep: 'El archivo tiene más de {limit, number} niveles de anidación.',
    alias_bomb: 'Los alias del archivo (*nombre) se repiten demasiado o remiten a sí mismos.',
    unknown_alias: '«*{name}» remite a un ancla que no está definida más arriba: si es texto, ponlo entre comillas.',
    not_keys: 'El archivo debe contener un conjunto de claves y valores, como «members» y «chores».',
    not_a_number: '«{setting}» debe ser un número como 12.5, sin comillas ni comas; no vale «{value}».',
    wrong_entry:
      'Cada elemento de «{setting}» debe ser {expected, select, string {texto} number {un número} array {una lista} other {un conjunto de claves y valores}}.',

    unrecognised:
      'Esto no es un archivo de hogar, una exportación de Pitchin, una hoja de tareas ni un archivo de KidsChores, ChoreOps, Donetick o Grocy.',
    several_documents:
      'El archivo contiene {count, number} documentos, separados por «---», y solo se puede importar uno.',
    no_time_zone: 'El archivo no dice en qué zona horaria está el hogar: indícala, como en --time-zone Europe/Madrid.',
    newer_export:
      'Esta exportación está en el formato {version, number}, y este Pitchin lee hasta el {known, number}: actualiza Pitchin primero.',
    edited_export:
      '«{setting}» se editó y ya no concuerda con el «state» de la exportación: deshaz el cambio, o elimina la clave «state» para importar el archivo como un hogar nuevo, sin su historial.',
    dangling_id: 'La exportación está dañada: «{setting}» remite a «{id}», que no está en ella.',
    repeated_id: 'La exportación está dañada: «{setting}» tiene «{id}» dos veces.',
    out_of_sequence:
      'La exportación está dañada: «{setting}» tiene una entrada con el número {sequence, number}, fuera de orden.',
    wrong_balance:
      'La exportación está dañada: {name} tiene {balance, number} puntos, pero sus movimientos suman {sum, number}.',
    wrong_holds: 'La exportación está dañada: hay más peticiones de «{name}» que existencias.',
    no_admin: 'La exportación está dañada: su hogar no tiene admin.',
    device_diagnostics:
      'Estos son los diagnósticos del dispositivo de una persona: usa «Descargar diagnósticos» en la propia integración, que abarca todo el hogar.',
    fragment:
      'Aquí solo hay insignias y logros, sin personas ni tareas: importa la copia de seguridad, el archivo de almacenamiento o los diagnósticos de la integración.',
    unknown_database:
      'Esta base de datos SQLite no es de Donetick ni de Grocy. Si su programa está en marcha, detenlo y vuelve a copiar el archivo.',
    damaged_database: 'La base de datos está dañada o cortada: detén su programa y vuelve a copiar el archivo.',
    database_too_large:
      'La base de datos tiene más de {rows, number} filas o {megabytes, number} MB que importar, que es lo máximo que lee Pitchin.',
    which_circle: 'Elige uno de los círculos de la base de datos, como en --part 1: {choices}.',
    no_people: 'En el archivo no hay personas, así que no hay ningún hogar que importar.',
    too_many_others:
      'El archivo tiene {count, number} {what, select, rewards {premios} presets {bonificaciones y penalizaciones} other {insignias, logros y retos}}, y un hogar admite {limit, number}.',
    too_many_members: 'El archivo tiene {count, number} personas, y un hogar admite {limit, number} como máximo.',
    too_many_chores: 'El archivo tiene {count, number} tareas, y un hogar admite {limit, number} como máximo.',
  },
  notes: {
    encoding_guessed: 'El archivo no está en UTF-8, así que se leyó como Windows-1252: revisa los nombres con tilde.',
    zone_replaced: 'La zona horaria del archivo es {file}; se usó {given}, como pediste.',
    zone_kept:
      'Una exportación conserva su zona horaria, {file}, así que no se usó {given}. Se puede cambiar después de importar.',
    scenario: 'Esto es un escenario: se leyó su hogar, y se omitieron su inicio y sus pasos.',
    admin_chosen: 'Todo hogar necesita un admin, así que ahora lo es {name}.',
    admin_added: 'Todo hogar necesita un admin y en el archivo no hay adultos, así que se añadió el miembro «{name}».',
    kidschores_left_out:
      'Se conservan los saldos, los totales, las rachas y los logros, y nada se vuelve a pagar. Se omiten: las cifras por día, semana, mes y año, la racha diaria general de cada miembro y los destinos de las notificaciones.',
    past_brought_in: 'Historial: {count, plural, one {# entrada} other {# entradas}}. Nada se vuelve a pagar.',
    donetick_left_out:
      'Se omiten: contraseñas, temporizadores, marcas de las subtareas, colores de las etiquetas, canjes pasados y destinos de las notificaciones.',
    grocy_left_out:
      'Se omiten: contraseñas, imágenes y todo lo que no sean tareas. Los puntos y las revisiones están desactivados, porque Grocy no los tiene.',
    brought_in: 'Además: {things}.',
  },
  moved: {
    merged: 'Figuraba dos veces, para hacer tareas y para aprobarlas, y ahora es un solo miembro: {names}.',
    renamed: 'Con número, porque el nombre ya estaba en uso: {names}.',
    now_approves: 'Podía gestionar pero no aprobar; como admin, ahora puede hacer las dos cosas: {names}.',
    multiplier_changed: 'El multiplicador sigue ahora al rango más alto, así que cambió para: {names}.',
    same_workflow:
      'Antes no {count, plural, one {marcaba sus tareas, y ahora las marca} other {marcaban sus tareas, y ahora las marcan}} como los demás: {names}.',
    assignee_gone: 'Se quitó a alguien que ya no está en el archivo de: {names}.',
    description_cut: 'La descripción era demasiado larga y se acortó: {names}.',
    list_cut: 'Había demasiadas etiquetas o subtareas, y se omitieron las últimas: {names}.',
    not_a_member: 'Se omite por tener la cuenta desactivada o aún sin aceptar en el círculo: {names}.',
    now_shared: 'Eran privadas, y ahora las ve todo el hogar: {names}.',
    turns_in_order: 'Se asignaban al azar, y ahora van por orden: {names}.',
    turns_by_done: 'Iban a quien menos tenía asignado, y ahora van a quien menos las haya hecho: {names}.',
    stock_dropped: 'Ya no consumen un producto: {names}.',

    on_demand: 'Las activaba un objeto. Ahora esperan a un aparato, una automatización o un responsable: {names}.',
    adaptive: 'Aprendían su ritmo, y ahora vuelven tras el intervalo habitual hasta la fecha: {names}.',
    now_on_calendar: 'Contaban desde la última vez, y ahora siguen el calendario: {names}.',
    starts_today: 'Se repiten pero no tenían fecha, así que empiezan hoy: {names}.',
    schedule_dropped: 'No se pudo leer el horario, así que ya no se repiten: {names}.',
    deadline_dropped:
      'Tenían un último momento después del plazo, y ahora siguen con retraso hasta que se hagan: {names}.',
    undated: 'Se repiten pero no tenían fecha. Ahora son para el final del día, y nunca tienen retraso: {names}.',
    partly_undated: 'Solo algunas personas tenían fecha. Para las demás, ahora son para el final del día: {names}.',
    sunday_guessed: 'Eran semanales sin día, así que se eligió el domingo: {names}.',
    period_end_guessed: 'No tenían fecha, así que se eligió el último día del mes, del trimestre o del año: {names}.',
    weekdays_win:
      'La fecha no caía en ninguno de los días elegidos. Se conservaron los días de la semana y la hora: {names}.',
    weekdays_dropped: 'Cuentan desde que se hacen, así que sus días de la semana ya no se aplican: {names}.',
    schedule_approximated:
      'No se pudo copiar el horario exacto; revisa el más parecido, que es el que se eligió: {names}.',

    reset_at_midnight: 'Sin un plazo que se repita, ahora vuelven a empezar a medianoche: {names}.',
    reset_manual: 'Sin un plazo que se repita, ahora siguen hechas hasta que un responsable las reinicie: {names}.',
    reset_at_due_time:
      'Tocan varias veces al día, así que ahora vuelven a empezar en cada plazo, no a medianoche: {names}.',
    reset_upon_completion:
      'Cuentan desde que se hacen, así que ahora vuelven a empezar en cuanto se aprueban: {names}.',
    stays_overdue: 'No vuelven a empezar por el reloj, así que ahora siguen con retraso hasta que se hagan: {names}.',
    turn_only: 'Otros podían hacerlas fuera de turno. Ahora es un relevo, dentro del límite semanal: {names}.',

    overdue_cleared: 'Iban con retraso, y empiezan de cero en su próximo plazo, sin falta ni penalización: {names}.',
    one_off_done: 'Eran de una sola vez y ya se hicieron, así que se quitó su antigua fecha: {names}.',
    still_due: 'Su fecha ya pasó y siguen por hacer, sin falta ni penalización: {names}.',
    stays_finished:
      'Son de una sola vez y van con retraso; una vez hechas, siguen así hasta que un responsable las reinicie: {names}.',
    claims_waiting: 'Siguen por revisar: {names}.',
    chore_gone: 'Se omitió una tarea eliminada que tenía por revisar: {names}.',
    claimant_gone: 'Se omitió lo que tenía por revisar alguien que ya no está en el archivo, en: {names}.',

    labels_dropped: 'Solo las tareas tienen etiquetas, así que se quitaron las de: {names}.',
    worthless: 'Se omite por no valer ningún punto: {names}.',
    request_dropped:
      'Ahora una petición reserva su precio. Estas se omitieron por falta de puntos o porque el premio no se ofrece: {names}.',
    goal_approximated: 'No se pudo copiar la regla exacta; revisa la más parecida, que es la que se eligió: {names}.',
    goal_ended: 'Ya no están sus miembros, sus tareas o la meta que cuentan, así que no se pueden lograr: {names}.',
    multiplier_dropped: 'Solo un rango multiplica los puntos, así que estas ya no lo hacen: {names}.',
    prize_gone:
      'Un premio, una bonificación o una penalización que ya no está en el archivo se quitó de la recompensa de: {names}.',
    goal_granted: 'Ya se merecían, pero no se habían dado. Ahora constan como logradas, sin pagar recompensa: {names}.',
    award_gone: 'Estas insignias se ganaron pero estaban eliminadas, y se omitieron: {names}.',
    upkeep_restarted: 'El plazo para mantener el rango más alto empieza hoy de cero, sin deudas, para: {names}.',

    unreadable: 'Se ignoró «{setting}» donde Pitchin no pudo leerlo ({values}): {names}.',
  },
  counted: {
    past_without_member:
      'Fuera del historial, por no nombrar a nadie que siga ahí: {count, plural, one {# entrada} other {# entradas}}.',
    archive_full:
      'Por falta de espacio, se {count, plural, one {omitió la tarea terminada más antigua} other {omitieron las # tareas terminadas más antiguas}}, con su historial.',
  },
  things: {
    rewards: '{count, plural, one {# premio} other {# premios}}',
    reward_requests: '{count, plural, one {# petición de premio en espera} other {# peticiones de premios en espera}}',
    bonuses: '{count, plural, one {# bonificación} other {# bonificaciones}}',
    penalties: '{count, plural, one {# penalización} other {# penalizaciones}}',
    goals: '{count, plural, one {# meta} other {# metas}}',
  },
  names: {
    household: 'Nuestra casa',
    admin: 'Admin',
    member: 'Miembro sin nombre',
    chore: 'Tarea sin nombre',
    other: 'Sin nombre',
  },
};
