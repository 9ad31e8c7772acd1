import type * as english from '../en/sheet.ts';
import type { Translation } from '../translation.ts';

export const sheet: Translation<typeof english.sheet> = {
  members: 'Miembros: {names}.',
  problems: {
    also: '{problem} Revisa también {cells}.',
    save_as:
      '{kind, select, xls {Es un archivo antiguo de Excel (.xls), o uno con contraseña. Ábrelo y guárdalo, sin contraseña,} numbers {Es un archivo de Numbers. En Numbers, elige Archivo, Exportar a, y guárdalo} other {Pitchin no lee este tipo de hoja de cálculo. Ábrela y guárdala}} como libro de Excel (.xlsx) o CSV.',
    not_a_workbook:
      'Este archivo zip no es un libro de cálculo. Si el archivo que quieres importar está dentro, descomprímelo primero.',
    damaged: 'El libro está dañado o incompleto. Ábrelo en tu programa de hojas de cálculo y guárdalo de nuevo.',
    too_large:
      'La hoja de cálculo tiene más de {limit, number} {what, select, rows {filas} columns {columnas} cells {celdas} sheets {hojas} characters {caracteres} people {personas} chores {tareas} zipEntries {partes} unpackedBytes {MB una vez descomprimida} other {MB}}, que es lo máximo que lee Pitchin. Copia solo las tareas en un archivo nuevo.',
    open_quote: 'Fila {row}: hay unas comillas que no se cierran. Ciérralas o comprueba que el archivo esté completo.',
    cut_short:
      'La fila {row} se interrumpe, así que el archivo parece incompleto. Guárdalo de nuevo o, si la fila está entera, termínala con un salto de línea.',
    no_table:
      'No se encontró ninguna lista de tareas. Necesita una fila de encabezados, como «Tarea», «Quién» y «Cuándo», con las tareas debajo. La plantilla muestra cómo.',
    no_such_sheet: 'No hay ninguna hoja «{name}». Las hojas son: {names}.',
    which_way:
      'Celda {cell}: ¿las filas de este cuadro son tareas o personas? Escribe «Tarea» o «Quién» encima de su columna.',
    which_way_across:
      'Celda {cell}: ¿las columnas de este cuadro son tareas o personas? Escribe «Tarea» o «Quién» en esta celda.',
    same_heading:
      'Celda {cell}: «{value}» significa lo mismo que el encabezado de {other}. Cambia o quita uno. Si hay dos listas una al lado de otra, pon una debajo de la otra.',
    stray_cell:
      'Celda {cell}: «{value}» queda más allá del último encabezado. Si una celda de esta fila lleva coma o punto y coma, ponla entre comillas dobles.',
    no_name:
      'Celda {cell}: a esta fila le falta la {shape, select, chores {tarea} other {persona}}. Escribe aquí el nombre o borra la fila.',
    unsaved_formula:
      'Celda {cell}: el resultado de la fórmula no está en el archivo. Ábrelo en tu programa de hojas de cálculo y guárdalo de nuevo.',
    formula_error: 'Celda {cell}: {value} es un error de fórmula. Escribe el valor o vacía la celda.',
    doubtful_date:
      'Celda {cell}: en «{value}», cualquiera de los dos números podría ser el mes. Escribe el nombre del mes, o el año primero, como en 2027-04-03.',
    bad_date: 'Celda {cell}: «{value}» no es una fecha. Escríbela como 2027-04-23.',
    doubtful_time:
      'Celda {cell}: «{value}» puede significar varias cosas. Escribe una hora como «17:00» o «05:00», y una duración como «15 min».',
    doubtful_number: 'Celda {cell}: «{value}» puede ser {large} o {small}. Escríbelo de una de esas formas.',
    bad_points:
      'Celda {cell}: «{value}» no es un número de puntos. Escribe 0 o más, con dos decimales como mucho, como 5 o 2,5.',
    bad_minutes: 'Celda {cell}: «{value}» no es una duración de un día como mucho. Escríbela como «15 min» o «2 h».',
    bad_schedule:
      'Celda {cell}: «{value}» no se pudo leer como un horario. Escribe algo como «a diario», «lun, mié», «cada 2 semanas», «2027-04-23» o «18:00», y pon lo demás en las notas.',
    clash: 'Celda {cell}: «{value}» no encaja con el momento que indica {other}. Cambia o vacía una de las dos.',
    bad_names:
      'Celda {cell}: «{value}» no se pudo leer como nombres. Escribe «Ana», «Ana, Ben», «todos» o «cualquiera». Si cada uno tiene sus días, dale una fila a cada uno.',
    bad_turns:
      'Celda {cell}: «{value}» no dice si se hace por turnos. Escribe «sí», «no», «juntos» o «quien llegue primero».',
    bad_rota:
      'Celda {cell}: con «{value}», las semanas no siguen un mismo orden. Pon una persona por semana, en el mismo orden en cada vuelta.',
    shared_quota:
      'Celda {cell}: «{value}» requiere que cada persona nombrada lo haga. Si va por turnos o es para cualquiera, indica los días o las horas, como «lun, jue» o «08:00, 18:00».',
    bad_role: 'Celda {cell}: «{value}» no es un rol. Escribe «niño», «adulto» o «admin».',
    tick_for_chore:
      'Celda {cell}: las filas de este cuadro son personas, así que escribe aquí la tarea en lugar de «{value}».',
    whose_day:
      'Celda {cell}: esta tarea nombra a alguien unos días y a nadie otros. Escribe un nombre para cada día, o pon esos días en una fila con otro nombre.',
  },
  notes: {
    unknown_columns: 'Estas columnas se omitieron: {names}.',
    people_columns: 'Estas columnas de marcas se leyeron como personas: {names}.',
    above_headings: 'Estas filas están encima de los encabezados y se omitieron: {names}.',
    rows_left_out: 'Estas filas se tomaron por totales o comentarios y se omitieron: {names}.',
    sheets_left_out:
      'Estas hojas se omitieron por estar ocultas, no haberse elegido o no ser una lista de tareas: {names}.',
    sections: 'Esto se leyó como título de las filas de debajo, y no como tarea: {names}.',
    hidden_rows: 'Estas filas están ocultas y se leyeron como las demás: {names}.',
    year_guessed: 'Estas fechas no llevan año, así que se eligió la próxima: {names}.',
    shortened: 'Un nombre, una nota o una lista era demasiado larga y se acortó: {names}.',
    look_alikes: 'Estos nombres se parecen y se tomaron por personas distintas: {names}.',
    nobody_named: 'No se nombra a nadie, así que cualquiera puede hacerlas: {names}.',
    each_own: 'Nada indica que vayan por turnos, así que cada persona nombrada las hace: {names}.',
    unscheduled: 'No se dice cuándo, así que se pueden hacer en cualquier momento y nunca se retrasan: {names}.',
    ticks_left_out:
      'Tienen un horario escrito, así que sus marcas se tomaron por trabajo hecho y se omitieron: {names}.',
    days_chosen:
      'Se comparten y tocan varias veces por semana, así que se les eligieron días repartidos desde el lunes: {names}.',
    already_done: 'Estas tareas de una sola vez figuran como hechas y se omitieron: {names}.',
    days_win: 'Siguen los días del cuadro, y no su horario escrito: {names}.',
    joined: 'Estaban en varias filas y ahora son una sola tarea cada una: {names}.',
    told_apart: 'Con otro nombre, porque otra tarea se llama igual: {names}.',
    money: 'Las cantidades de dinero se leyeron como puntos. La moneda se puede elegir en los ajustes del hogar.',
    people_across:
      'Los nombres de arriba del cuadro se leyeron como personas. Si son tareas, escribe «Tarea» en su esquina.',
    chores_across:
      'Los nombres de arriba del cuadro se leyeron como tareas. Si son personas, escribe «Quién» en su esquina.',
    day_from_above: 'Estas filas no tienen día y recibieron el de encima: {names}.',
    rewards_left_out: 'Las recompensas no se leen de una hoja de cálculo, así que se omitieron estas filas: {names}.',
    comments: 'Los comentarios de las celdas se omitieron.',
    no_approvals: 'Nadie figura como quien revisa lo de los demás, así que la revisión está desactivada.',
    no_points: 'Ninguna tarea tiene puntos, así que los puntos están desactivados.',
  },
  template: {
    command: 'escribe una hoja de tareas para rellenar e importar: .xlsx, o .csv si el nombre termina así',
    summary: 'Descargar una hoja de tareas para rellenar',
    written: 'Se escribió {file}. Pon en él tus tareas y pásalo después a «pitchin import».',
    exists: '{file} ya existe y se dejó como estaba. Indica otro nombre.',
    unwritable: 'No se pudo escribir {file} ({code}).',
    wrong_ending: 'El nombre de la plantilla debe terminar en .xlsx o .csv, y «{file}» no lo hace.',
    file: 'tareas',
    sheet: 'Tareas',
    adult: 'Mamá',
    headings: {
      chore: 'Tarea',
      who: 'Quién',
      turns: 'Por turnos',
      when: 'Cuándo',
      time: 'Hora',
      due: 'Fecha de inicio',
      points: 'Puntos',
      minutes: 'Minutos',
      room: 'Habitación',
      approver: 'Revisado por',
      notes: 'Notas',
    },
    rows: {
      bed: 'Hacer la cama|Ana, Ben|no|a diario|Dormitorio|',
      dishes: 'Fregar los platos|Ana, Ben|sí|entre semana|Cocina|También las sartenes',
      bins: 'Sacar la basura|Ben||lun, jue||',
      bathroom: 'Limpiar el baño|Ana||cada 2 semanas el sábado|Baño|',
      plants: 'Regar las plantas|cualquiera||cada 3 días||',
    },
  },
};
