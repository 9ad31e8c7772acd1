import type * as english from '../en/fair-shares.ts';
import type { Translation } from '../translation.ts';

export const fairShares: Translation<typeof english.fairShares> = {
  nothing: 'Noch gibt es nichts zu verteilen. Dafür braucht es zwei Personen und eine wiederkehrende Aufgabe.',
  even: 'Die Aufgaben sind gleichmäßig verteilt.',
  uneven: 'Die Aufgaben sind ungleich verteilt.',
  no_change: 'Die Aufgaben sind ungleich verteilt, aber keine einzelne Änderung würde viel helfen.',
  no_other: 'Die Aufgaben sind ungleich verteilt, aber bei keiner anderen Aufgabe würde eine Änderung viel helfen.',
  change: {
    by_load: 'Mit „{chore}“ ist künftig dran, wer am wenigsten Arbeit hatte.',
    join: '{to} macht künftig bei „{chore}“ mit.',
    take_turns: '{from} und {to} wechseln sich künftig bei „{chore}“ ab; dran ist, wer weniger Arbeit hatte.',
    leave: '{from} macht bei „{chore}“ nicht mehr mit.',
    hand_over: '„{chore}“ geht von {from} an {to}.',
    replace: '{to} löst {from} bei „{chore}“ ab.',
    go_first: '{to} übernimmt „{chore}“, die anderen springen bei Bedarf ein.',
  },
  effect: 'Das ändert die Minuten am Tag: {moves}.',
  move: '{member} von {before, number} auf {after, number}',
};
