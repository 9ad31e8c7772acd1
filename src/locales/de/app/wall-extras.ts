import type * as english from '../../en/app/wall-extras.ts';
import type { Translation } from '../../translation.ts';

export const wallExtras: Translation<typeof english.wallExtras> = {
  back: 'Zurück zu den Aufgaben',
  finish: '{name} abhaken',
  finishWithPhoto: '{name} mit Foto abhaken',
  allSteps: 'Das waren alle Schritte. Tippe jetzt auf den großen grünen Knopf.',
  spend: 'Das Glas für {name} einlösen',
  spendQuestion: 'Dein Glas ist voll! Möchtest du {name}? Dann tippe auf den grünen Haken.',
  spendYes: 'Ja, einlösen',
  keep: 'Weiter sparen',
  asked: 'Du hast dir {name} gewünscht. Warte jetzt auf ein Ja.',
  got: 'Du bekommst {name}!',
};
