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
  verb: '<did> [und <did>]',
  how: `heute | für heute | vorhin | auch | noch | wieder | nochmal | doch | längst | extra | selbst | selber | [ganz] (allein | alleine)
    | komplett | vollständig | ganz | gründlich | ordentlich | richtig | frisch | neu | pünktlich | rechtzeitig | alle | beide | diese woche
    | wie (immer | versprochen | besprochen | gewünscht | verlangt) | <hint> | $after_what | (mit | von) (der hand | hand) | im regen
    | für <member> | für (ihn | sie) =theirs | (statt | anstelle von) <member> | [für] <length> [lang]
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
  '$i_have {$how} $object {$how} ($finished | $verb) und $verb',
  '$i_have mich {$how} (um $object gekümmert | $verb) {$how}',
  '[ich] bin =own {$how} (mit $object {$how} (fertig | durch) | (fertig | durch) mit $object) =ended =fetching {$how}',
  '(fertig mit $object | mit $object [bin ich =own] fertig) =ended =fetching {$how}',

  '$things [, | :] $is =stated {$how} ($done | $verb) =passive {$how}',
  '{$how} $object [, | :] {$how} ($done | $verb) =passive {$how}',
  '$things $is =stated {$how} <state> =passive {$how}',
  // "Müll raus!" is as likely an order.
  '$things <state> =passive =unsure',
  '$things (. | ?) ($done | $verb) =passive',
  '$things [, | :] daumenhoch =thumb =passive',
  '$things (wurde | wurden | war | waren) {$how} ($done | $verb) =unsure',
  '$things (steht | stehen) =stated {$how} (draußen | unten | an der straße) =state:draußen =passive',
  '$things hängt =stated {$how} [auf der leine | auf dem ständer] =verb:aufhängen =passive',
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
  '$things (hat | haben) {$how} [frisches | ihr | sein] <deed> (bekommen | gekriegt) =passive {$how}',
  '$things (hat | haben) {$how} gefressen =verb:füttern =passive',

  '$kindly (markiere | markier | trag | trage | setz | setze) $things (als | auf) (erledigt | fertig) [ein] =mark',
  '$kindly $things als (erledigt | fertig) (markieren | eintragen) =mark',
  '$kindly ((hak | hake) $things [für <member>] ab | $things [für <member>] abhaken) =mark',

  // With no chore named, the conversation or the board must leave only one.
  '[ich] habe =own (es | das) {auch | heute} (erledigt | gemacht | geschafft) | das habe ich =own (erledigt | gemacht)',
  'habe [ich] =own (erledigt | gemacht)',
  '[[das | es] ist] (erledigt | fertig | geschafft | gemacht | haken) [haken]',
  '[ich] bin =own fertig =unsure',
  '[$i_have] [heute] $everything [$is] {$how} (erledigt | fertig | gemacht | geschafft) =all =unsure {$how}',
];
