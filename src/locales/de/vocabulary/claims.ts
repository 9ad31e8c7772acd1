// The ways of saying that a chore is done. Each needs a participle or a state: the present tense is a promise, and a
// sentence that opens with "habe ich" or "ist" is a question even without its mark.
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const claimMacros = {
  i_have: '[ich] habe =own | ich =own | $fronted habe ich =own',
  fronted: 'heute [<hint>] | vorhin | $after_what | <hint>',
  after_what:
    '[direkt | gleich] (nach | vor) (dem | der) (schule | arbeit | uni | essen | frühstück | mittagessen | abendessen | training | sport)',
  finished:
    'erledigt | gemacht | geschafft | fertiggemacht | fertig =ended | abgehakt | abgeschlossen | beendet =ended | hinter (mir | mich gebracht)',
  done: '$finished | haken | check | done',
  cleaned: `geputzt =verb:putzen | aufgeräumt =verb:aufräumen | (gefegt | gekehrt) =verb:fegen | gewaschen =verb:waschen
    | (gesaugt | staubgesaugt) =verb:saugen | gewischt =verb:wischen`,
  and_then: `gewischt =verb:wischen | abgewischt =verb:abwischen | abgetrocknet =verb:abtrocknen | weggeräumt =verb:wegräumen
    | eingeräumt =verb:einräumen | (angestellt | angemacht) =verb:anstellen | aufgehängt =verb:aufhängen
    | (zusammengelegt | gefaltet) =verb:falten`,
  // Any other second verb is a chore of its own: "Müll rausgebracht und gesaugt".
  verb: '<did> [und $and_then] | $cleaned und $cleaned',
  manner: `heute | für (heute | morgen) | auch | wieder | doch | längst | komplett | vollständig | ganz | gründlich | ordentlich
    | richtig | frisch | neu | alle | beide | wie (immer | versprochen | besprochen | gewünscht | verlangt)
    | für <member> | für (ihn | sie) =theirs`,
  // Not after "ist": "Bad ist heute Abend sauber" promises, and "Bad ist noch sauber" says that there is no need.
  how: `$manner | vorhin | noch | nochmal | extra | selbst | selber | allein | alleine | schnell | kurz | einfach | pünktlich
    | rechtzeitig | diese woche | <hint> | $after_what | (mit | von) (der hand | hand) | im regen
    | (statt | anstelle von) <member> | [für] <length> [lang]
    | (bei | beim | im) (aldi | lidl | rewe | edeka | penny | netto | kaufland | dm | supermarkt)
    | (an | auf) die straße | in die tonne | in den schrank | zum container`,
  object:
    '[(sein | seine | seinen | ihr | ihre | ihren) =theirs | (eine | zwei) (ladung | ladungen | maschine | runde)] $things',
  outing: `einkaufen =verb:einkaufen | duschen =verb:duschen | joggen =verb:joggen | gassigehen =verb:gassigehen`,
  outside: 'gassigehen | draußen | raus | spazieren | (eine | ne) runde [draußen | spazieren]',
  walked: 'gassigegangen | rausgegangen | $outside (gegangen | gelaufen | gewesen)',
  everything: 'alles | alle [meine] aufgaben | meine aufgaben',
};

export const claimFrames: Grammar['frames'][number] = [
  'claim',
  '$i_have {$how} $object {$how} ($finished | $verb) {$how}',
  '$i_have {$how} [alles | überall] $verb {$how}',
  '$object (habe [ich] | bin ich) =own {$how} ($finished | $verb) {$how}',
  '($object $verb | $verb) habe ich =own {$how}',
  '$i_have mich {$how} (um $object gekümmert | $verb) {$how}',
  '[ich] bin =own {$how} (mit $object {$how} (fertig | durch) | (fertig | durch) mit $object) =ended =fetching {$how}',
  '(fertig mit $object | mit $object [bin ich =own] fertig) =ended =fetching {$how}',

  '$things [, | :] $is =stated {$manner} ($done | $verb) =passive {$manner}',
  '{$how} $object [, | :] {$how} ($done | $verb) =passive {$how}',
  '$things $is =stated {$manner} <state> =passive {$manner}',
  '$things $is =stated {$manner} durch =ended =passive',
  '[$i_have] {$how} $things {$how} (an die straße | vor die tür) (gestellt | gebracht) =verb:rausstellen',
  // "Müll raus!" is as likely an order.
  '$things <state> =passive =unsure',
  '$things (. | ?) ($done | $verb) =passive',
  '$things [, | :] daumenhoch =thumb =passive',
  '$things (wurde | wurden | war | waren) {$how} ($done | $verb) =unsure',
  '$things (steht | stehen) =stated {$manner} (draußen | unten | an der straße) =state:draußen =passive',
  '$things hängt =stated {$manner} [auf der leine | auf dem ständer] =verb:aufhängen =passive',
  '$things läuft =stated =verb:anstellen =passive',
  '$done (: | ,) $things',
  'haken $things',
  '{$how} $verb {$how}',
  'wir haben {$how} $things {$how} ($finished | $verb) =unsure',

  // "Bin mit dem Hund draußen" is still going on.
  '([ich] war | $fronted war ich) =own {$how} mit $things {$how} $outside =verb:gassigehen {$how}',
  '([ich] bin | $fronted bin ich) =own {$how} mit $things {$how} $walked =verb:gassigehen {$how}',
  'mit $things [(war | bin) ich =own] {$how} $walked =verb:gassigehen {$how}',
  '([ich] war =own | $fronted war ich =own) {$how} $outing {$how}',
  '[ich] war =own {$how} gassigehen mit $things =verb:gassigehen {$how}',
  '[ich] bin =own {$how} ($outing (gewesen | gegangen) | gassigegangen =verb:gassigehen) {$how}',
  '$things (war | waren) {$how} (gassigehen | draußen) =verb:gassigehen =passive {$how}',
  '[$i_have] {$how} $things {$how} [frisches | ihr | sein] <deed> gegeben {$how}',
  '$things (hat | haben) {$how} [frisches | ihr | sein] <deed> [bekommen | gekriegt] =passive {$how}',
  '$things (hat | haben) {$how} wasser (bekommen | gekriegt) =verb:gießen =passive {$how}',
  '$things (hat | haben) {$how} gefressen =verb:füttern =passive',

  '$kindly (markiere | markier | trag | trage | setz | setze) $things (als | auf) (erledigt | fertig) [ein] =mark',
  '$kindly $things als (erledigt | fertig) (markieren | eintragen) =mark',
  '$kindly ((hak | hake) $things [für <member>] ab | $things [für <member>] abhaken) =mark',

  // With no chore named, the conversation or the board must leave only one.
  '[ich] habe =own (es | das) {auch | heute} (erledigt | gemacht | geschafft) | das habe ich =own (erledigt | gemacht)',
  'habe [ich] =own (erledigt | gemacht)',
  '[[das | es] ist] (erledigt | fertig | geschafft | gemacht | haken) [haken]',
  '[ich] bin =own fertig =unsure',
  '[$i_have] [heute] $everything [$is] {$manner} (erledigt | fertig | gemacht | geschafft) =all =unsure {$manner}',
];
