// What changes nothing by itself: enquiries, answers and talk.
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const remarkMacros = {
  nice: `danke [($elder | <companion>) =credit] | gutgemacht [<member>] | daumenhoch | haken | habe dich lieb | hdl | tschüss | ciao
    | bis (später | dann | gleich | nachher) | gute nacht | geschehen | kein (problem | ding) | super | toll | prima | cool | perfekt | sorry`,
  feeling: `müde | kaputt | platt | erschöpft | stolz | froh | hungrig | satt | zufrieden | glücklich | sauber | blitzblank | eklig | schwer
    | anstrengend | kalt | heiß | nass | super | toll | gut`,
  very: '{so | echt | voll | total | ganz | richtig | sehr | ziemlich | wieder}',
  open: 'offen | fällig | übrig | überfällig | dran | zu (tun | erledigen | machen) | auf (meiner | der) liste | auf dem plan',
  day: '{heute [abend] | diese woche | für (heute | mich | <member>) | bei (mir | <member>) | noch | denn | so | alles | eigentlich | sonst | als nächstes}',
  negation: 'nicht | nie | nichts | kein | keine | keinen | vergessen',
  later: 'gleich | später | nachher | morgen | bald | heute abend | am wochenende | als nächstes',
};

/** They come first, since each would otherwise be read as a request. */
export const idioms: Grammar['frames'][number] = [
  'idiom',
  '[die | der] (spülmaschine | geschirrspüler | waschmaschine | trockner | maschine) [ist] [auch | wieder] (fertig | durch)',
  '[die] wäsche ist [auch] (fertig | durch)',
  '[ich] bin (so | total | völlig | voll | echt | fix und) (fertig | erledigt) [<rest>]',
  '[ich] bin erledigt',
  '[ich] bin (fertig mit dem (essen | frühstück | abendessen | mittagessen) | mit dem (essen | frühstück | abendessen | mittagessen) fertig)',
  '[der | die] (hund | katze | kater) ist (fertig | erledigt | geschafft)',
  '[das | der | mein | meine | die] (geschirr | spielzeug | ranzen | post | wäsche) ist weg',
];

export const remarkFrames: Grammar['frames'] = [
  [
    'due',
    'was (steht | liegt) $day an $day',
    'was ($is | gibt es | habe ich | hat <member> | haben wir | steht) $day $open $day',
    'was (muss | soll | kann | müssen) (ich | <member> | wir) $day [machen | tun | erledigen] $day',
    'was (habe ich | hat <member> | fehlt | bleibt | kommt | ist) $day [für aufgaben | vor | auf]',
    'was muss $day (gemacht | erledigt) werden',
    'welche aufgaben (habe ich | hat <member> | sind | gibt es | stehen | fehlen) $day [$open | an]',
    '(muss ich | habe ich | gibt es | ist | steht) $day (was | etwas | irgendwas | aufgaben) $day [$open | machen | tun | erledigen | an]',
    '$show [meine | die | <member> s] [offenen | offene] (aufgaben | liste | todos | to dos | status | plan) [von <member>] $day',
    'was noch | was sonst | heute | offen | fällig',
  ],
  [
    'turn',
    'wer ist $day (mit $things $day dran | dran mit $things) $day',
    'wer (macht $day $things $day | muss $day $things $day [machen | <do>])',
  ],
  [
    'waiting',
    '(was wartet | wartet (was | etwas)) $day [auf (mich | prüfung | bestätigung)]',
    '(was (ist | gibt es) | (gibt es | ist) $day (was | etwas)) $day zu (prüfen | bestätigen)',
    'was muss ich $day (prüfen | bestätigen)',
    'zu prüfen | [offene] (bestätigungen | anfragen | wünsche)',
  ],
  ['allowance', '[wieviel | meine] übernahmen [habe ich] $day [übrig]'],
  [
    'help',
    'hilfe | hilf mir | befehle | menü | was kannst du $day | was kann ich (sagen | schreiben) | wie (geht | funktioniert) das [hier]',
  ],
  [
    'yes',
    'ja [,] (habe ich | ist es | ist erledigt) =report',
    'ja [mach | mach das | mache es | genau | klar | stimmt | richtig | danke] =preface',
    'genau | richtig | stimmt | korrekt | mach [das] | mache es | los | auf jeden fall | sicher | habe ich =report',
    '(klar | passt | von mir aus | meinetwegen | einverstanden | klingt gut | gut) =soft',
    '(ok | daumenhoch) =soft =preface',
  ],
  [
    'no',
    '(nein | ne | weder noch | (nichts | keins | keine | keines) [davon | von beiden] | noch nicht | auf keinen fall) [danke | sorry]',
  ],
  [
    'retraction',
    '[nein] (warte | moment | stopp | stop | abbrechen | abbruch | egal | vergiss (es | das) | lass (es | das) [sein] | lass) =preface',
    '[nein | oder | also | naja | ach] [doch | lieber | besser | eher | leider | eigentlich] nicht [wirklich | ganz | heute]',
    '[das] stimmt [gar] nicht | niemals | nie im leben | habe ich [gar] nicht',
    '[ich] habe es mir anders überlegt',
  ],
  [
    'pick',
    '[der | die | das | den | nummer | nr] <choice> {(, | und) [der | die | das] <choice>}',
    '[der | die | das | den] (letzte | letzten | letzteres) =last',
    '(beide | beides | alle | alles | alle drei) =all',
  ],
  [
    'aside',
    '((so | also | na | gut) <more> | oh | ah | ach | ach ja | hallo [zusammen] | ups | sorry | guck | schau | super | info) =preface',
    '$elder <more> =address',
    // "Den Müll erledigt Mama" says who is to do it.
    '$elder =address =credit',
    'schatz | liebling',
    'vorsicht [nass | rutschig] | nicht (drüberlaufen | reingehen | betreten)',
    '$nice {$nice}',
    '[[ich] bin | (das | es | er | sie | alles) (ist | war | sind) | war | alles] $very $feeling',
    '[das | es] hat (ewig | lange | <length>) gedauert | hat $very gestunken',
    '[ich] habe vergessen [es | das] (einzutragen | abzuhaken | zu (sagen | schreiben)) | danke für die erinnerung',
    'das war es [für heute] | feierabend',
    '[kannst du] (prüfen | nachschauen | nachsehen | gucken | schauen | kontrollieren) | [du | ihr] (kannst | könnt) (kommen | gucken | schauen)',
    '(darf | kann | können | dürfen | krieg | kriege | bekomme) (ich | wir) <rest> =loose',
    '(das | es | er | sie) (war | waren) <rest> =loose',
    '[ich] (gehe | geh) (raus | spielen | schlafen | ins bett | zum <word>)',
    'was gibt es (zu essen | zum (essen | abendessen | mittagessen))',
  ],
  ['ditto', '$things (auch | ebenfalls | ebenso)', 'auch $things'],
  [
    'name',
    '[ich (meine | meinte)] ($things | <member> [s] | (meins | meine | meinen) =mine)',
    '[ich (meine | meinte)] ([<member> s] $prize | <preset> | [die] (belohnung =rewards | aufgabe =chores))',
  ],
  [
    'denial',
    '[ich] (habe | konnte | kann | bin | war | schaffe) {$how | leider} [$things | $it] {$how | leider} $negation [<rest>] =loose',
    '$things [$is | habe [ich]] {$how | leider | aber | immer} $negation [<rest>] =loose',
    '[noch] nicht $things =loose',
    '$things ([$is] noch [offen | zu (tun | machen)] | (fehlt | fehlen) [noch] | (muss | müssen) [ich] noch [<rest>]) =loose',
    '[ich] muss noch <rest> =loose',
  ],
  [
    'promise',
    '[ich] (werde | will | muss | wollte | mache | mach) <rest> =loose',
    '$things [(mache | mach | erledige) ich | kommt | folgt] $later [<rest>] =loose',
    '$things (mache | mach | erledige) ich [<rest>] =loose',
  ],
  [
    'aside',
    '(er | sie) <rest> =loose =comment',
    '(weil | da) <rest> =loose =comment =explains',
    '(der | die | das) <word> ($is | war | waren) <rest> =loose =comment =explains =apart',
    '(war | waren) <rest> =loose =comment =apart',
  ],
];
