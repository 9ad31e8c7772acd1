/** Real words that must not be taken for a slip of the thumb, above all those that deny, doubt or put off. */
export const COMMON =
  `nicht nichts nie niemals nirgends nirgendwo niemand kein keine keinen keinem keiner keins keinesfalls
  weder ohne kaum fast halb halbe halben beinahe teils wenig weniger selten leider erst wohl etwa echt eher sogar selbst
  bald gleich nachher nachts neulich damals immer manchmal oft meist meistens irgendwann irgendwie irgendwer vorher
  bist seid sei sein war warst waren wart wäre wären wird wirst werden werdet wurde wurden worden gewesen hast hat habt
  haben hatte hatten hattest gehabt kann kannst können könnt konnte konnten muss musst müssen müsst musste mussten soll
  sollst sollen sollt sollte sollten will willst wollen wollt wollte wollten darf darfst dürfen durfte mag magst möchte
  mach mache machst macht machen machte erledige erledigen erledigst erledigte schaffe schaffen schafft schaffst
  geh gehe gehst geht ging komm komme kommst kommt kam kommen gekommen sag sage sagst sagt sagte sagen gesagt frag frage
  fragt fragen gefragt denk denke denkt dachte gedacht glaub glaube glaubt meint meinte gemeint weiß wissen wusste sehe
  sieh sieht sah gesehen höre hört gehört lass lasse lässt gelassen bleibt bleiben geblieben steht stehen stand liegt
  liegen lag sitzt fehlt fehlen läuft lief gelaufen stinkt riecht brennt tropft klemmt regnet schneit dauert kostet
  vergessen vergesse verpasst verloren versucht versuche verschoben verlegt versteckt verschüttet verstopft verkauft
  angefangen begonnen geplant gesucht gefunden gebraucht benutzt beschädigt gerettet gehasst geliebt gefragt geträumt
  gelogen geschlafen gegessen getrunken gestreichelt geärgert gekratzt gebissen gebellt gekotzt gefallen gestorben
  geweint gelacht geguckt geschaut gewartet geöffnet gestört gekippt umgekippt umgefallen ausgefallen weggelaufen
  abgehauen abgelaufen ausgelaufen eingelaufen aufgestanden aufgewacht aufgehört aufgegeben ausgegangen eingegangen
  abgesagt angesagt ausgeliehen geputzte gewaschene gefüllte gekaufte gemalt gemerkt gemietet gespart gespürt gepennt
  kaputt dreckig schmutzig voll nass kalt warm heiß laut leise müde krank blöd doof nervig eklig schwer leicht lang kurz
  alt jung groß klein teuer billig falsch richtig schlecht schlimm böse lieb nett faul fleißig dunkel hell früh spät
  du dich dir dein deine deinen deinem deiner er ihn ihm sie ihr ihre ihren ihnen wir uns euch euer eure man wer wen wem
  jemand jeder jede jedes andere anderen anderer etwas viel viele mehr hier dort oben unten hinten vorne neben hinter
  unter über gegen wegen trotz seit statt zwischen also sonst trotzdem obwohl damit deshalb darum warum wieso weshalb
  mann frau kind kinder baby bruder schwester tante onkel freund freundin leute lehrer chef nachbar arzt
  hunger durst hand hände kopf bauch bein fuß auge nase mund haut hals herz maus kuh pferd wald wand welt wind wetter sonne regen
  stadt land weg bahn bus zug rad geld gold brot butter käse wurst suppe saft bier wein kaffee tee salz kuchen pizza
  tasse tasche tasten kerze karte kasse kiste kirche lampe sofa stuhl tür dach bild buch heft stift ball spiel film
  musik sport party feier ferien arbeit lust bock zeit mist quatsch unsinn spaß witz lüge traum frage antwort problem
  wache waffe masche rasse rosen hase hose hund bild band bart brett fett wette mull mühe mütze milch fisch frisch`.split(
    /\s+/,
  );
