import type * as english from '../../en/app/organising.ts';
import type { Translation } from '../../translation.ts';

export const organising: Translation<typeof english.organising> = {
  room: 'Habitación',
  allRooms: 'Toda la casa',
  label: 'Etiqueta',
  labels: 'Etiquetas',
  labelsHint: 'Sepáralas con comas.',
  allLabels: 'Todas las etiquetas',
  roomAndLabels: 'Habitación y etiquetas',
  none: 'Ninguna',
  checklist: {
    title: 'Lista de pasos',
    count: '{count, plural, =0 {Ninguno} one {# paso} other {# pasos}}',
    progress: '{done, number} de {count, plural, one {# paso} other {# pasos}}',
    step: 'Paso {number, number}',
    add: 'Añadir un paso',
    moveUp: 'Subir el paso {number, number}',
    remove: 'Quitar el paso {number, number}',
    hint: 'La tarea se puede marcar aunque queden pasos.',
  },
  archive: {
    title: 'Archivadas',
    do: 'Archivar',
    hint: 'Nadie tiene que hacerla. Su historial se conserva.',
    note: 'Esta tarea está archivada, así que nadie tiene que hacerla.',
    bringBack: 'Recuperar',
    done: 'Tarea archivada: {name}',
    broughtBack: 'Tarea recuperada: {name}',
  },
  link: {
    title: 'Tarea',
    gone: 'Esta tarea no está aquí',
    goneText: 'Se eliminó, o es de otro hogar.',
    allChores: 'Ver todas las tareas',
    notYours: 'En esta tarea no te toca nada.',
    didIt: 'Ya lo hice',
  },
  codes: {
    title: 'Códigos QR',
    open: 'Imprimir códigos QR',
    openOne: 'Código QR y enlace NFC',
    text: 'Pega cada código donde se hace su tarea. Al escanearlo se abre la tarea, lista para marcar.',
    print: 'Imprimir',
    codeOf: 'Código QR que abre «{name}»',
    address: 'Dirección para una etiqueta NFC',
    addressHint: 'Grábala en la etiqueta como URL, con cualquier app de NFC. No contiene ninguna contraseña.',
    local:
      'Estos códigos llevan a {host}, adonde un teléfono no llega. Abre Pitchin con la dirección que usan los teléfonos e imprime desde ahí.',
  },
};
