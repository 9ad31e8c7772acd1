import type * as english from '../../en/app/erasure.ts';
import type { Translation } from '../../translation.ts';

export const erasure: Translation<typeof english.erasure> = {
  menu: 'Ein Mitglied löschen',
  menuHint: 'Wenn jemand vergessen werden möchte',
  choose: 'Wessen Daten sollen weg? Es passiert nichts, bevor du bestätigst.',
  nobody: 'Es gibt sonst niemanden zu löschen.',
  left: 'Nicht mehr im Haushalt',
  title: '{name} endgültig löschen?',
  goes: 'Was gelöscht wird',
  goesText:
    'Name, Bild und Fotos. Notizen von der Person oder über sie, ihre Nachrichten, ihr Chat und Chat, der sie nennt. Zugänge, Tokens und Handys. Wann sie da oder weg war. Sie verlässt den Haushalt, falls sie noch dabei ist.',
  stays: 'Was bleibt',
  staysText: 'Aufgaben, Übernahmen und Statistik bleiben unter „Ehemaliges Mitglied“, damit die der anderen stimmen.',
  beyond: 'Was sich so nicht löschen lässt',
  beyondText:
    'Frühere Sicherungen und Exporte, schon verschickte Nachrichten und Namen, die jemand etwa Aufgaben oder Geräten gegeben hat.',
  sources: 'Was davon in Home Assistant gehört zu dieser Person?',
  confirm: 'Löschen',
  done: 'Das Mitglied wurde gelöscht.',
};
