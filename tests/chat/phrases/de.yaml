# German. Model-written, and used to tune the vocabulary. The format is in ../phrases.ts.
household: { language: de, pocket_money: { rate: 0.1, currency: EUR } }
members: [{ name: Mia, points: 60 }, { name: Ben, points: 30 }, { name: Jörg, approver: true }]
chores:
  Spülmaschine ausräumen: Mia
  Müll rausbringen: Mia
  Katze füttern: Mia
  Zimmer aufräumen: Mia
  Bad putzen: Mia
  Hausaufgaben: Mia
  Staubsaugen: Mia
  Einkaufen: Mia
  Mit dem Hund Gassi gehen: Mia
  Blumen gießen: Mia
  Bett machen: Mia
  Zähne putzen: Mia
  Klavier üben: Mia
  Wäsche aufhängen: Mia
  Tisch decken: Mia
  Kaffeemaschine entkalken: Mia
  Abwasch: Ben
  Rasen mähen: Ben
  Altglas wegbringen: Ben
  Küche: Ben
rewards:
  - { name: Filmabend, cost: 20 }
  - { name: Ein Eis, cost: 5 }
  - { name: Länger aufbleiben, cost: 15 }
  - { name: Neues Fahrrad, cost: 500 }
bonuses: [{ name: Ungefragt geholfen, points: 3 }]
penalties: [{ name: Türenknallen, points: 2 }]
groups:
  - member: Mia
    says:
      "Spülmaschine ausgeräumt": claim Spülmaschine ausräumen
      "spuelmaschine ausgeraeumt": claim Spülmaschine ausräumen
      "hab die spülmaschine ausgeräumt": claim Spülmaschine ausräumen
      "Geschirrspüler ist leer": claim Spülmaschine ausräumen
      "Spülmaschiene ausgeräumt": claim Spülmaschine ausräumen
      "spülmaschine ausgerämt": claim Spülmaschine ausräumen
      "Die Spülmaschine hab ich schon ausgeräumt": claim Spülmaschine ausräumen
      "spülmaschine aus geräumt": claim Spülmaschine ausräumen
      "Spülmaschine ausräumen erledigt": claim Spülmaschine ausräumen
      "Spülmaschine ✅": claim Spülmaschine ausräumen
      "hab den Müll rausgebracht": claim Müll rausbringen
      "Muell ist raus": claim Müll rausbringen
      "müll erledigt": claim Müll rausbringen
      "Ich habe den Müll hinausgebracht.": claim Müll rausbringen
      "müll raus gebracht": claim Müll rausbringen
      "Müll ist draußen": claim Müll rausbringen
      "hab grad den müll runtergebracht": claim Müll rausbringen
      "jetzt hab ich den Müll rausgebracht": claim Müll rausbringen
      "Mama, der Müll ist raus": claim Müll rausbringen
      "mülll rausgebarcht": claim Müll rausbringen
      "Die Tonne steht draußen": claim Müll rausbringen
      "erledigt: Müll": claim Müll rausbringen
      "Müll abhaken": claim Müll rausbringen
      "ok Müll ist raus": claim Müll rausbringen
      "Müll rausgebracht, darf ich jetzt zocken?": claim Müll rausbringen
      "Müll erledigt, Bad mach ich später": claim Müll rausbringen
      "Müll ist raus, Katze noch nicht": claim Müll rausbringen
      "🗑 erledigt": claim Müll rausbringen
      "Katze gefüttert": claim Katze füttern
      "katze gefuettert": claim Katze füttern
      "hab der Katze Futter gegeben": claim Katze füttern
      "Die Katze hat ihr Futter bekommen": claim Katze füttern
      "Kater ist gefüttert": claim Katze füttern
      "heute morgen hab ich die Katze gefüttert": claim Katze füttern
      "Katze gefüttert, sie hatte Hunger": claim Katze füttern
      "katze gefütert": claim Katze füttern
      "Zimmer aufgeräumt": claim Zimmer aufräumen
      "hab mein zimmer aufgeraeumt": claim Zimmer aufräumen
      "hab aufgeräumt": claim Zimmer aufräumen
      "Mein Zimmer ist jetzt ordentlich": claim Zimmer aufräumen
      "zimmer fertig": claim Zimmer aufräumen
      "Bad geputzt": claim Bad putzen
      "Badezimmer ist sauber": claim Bad putzen
      "hab das Bad sauber gemacht": claim Bad putzen
      "Bad ist geputzt, war echt eklig": claim Bad putzen
      "Hausaufgaben fertig": claim Hausaufgaben
      "hausis gemacht": claim Hausaufgaben
      "bin mit den Hausaufgaben fertig": claim Hausaufgaben
      "fertig mit Hausaufgaben": claim Hausaufgaben
      "hab meine hausaufgaben gemacht": claim Hausaufgaben
      "hab gesaugt": claim Staubsaugen
      "staubgesaugt": claim Staubsaugen
      "ich habe Staub gesaugt": claim Staubsaugen
      "hab das Wohnzimmer gesaugt": claim Staubsaugen
      "gestaubsaugt": claim Staubsaugen
      "Staubsaugen erledigt": claim Staubsaugen
      "war einkaufen": claim Einkaufen
      "hab eingekauft": claim Einkaufen
      "Einkauf erledigt": claim Einkaufen
      "ich war beim Aldi einkaufen": claim Einkaufen
      "war mit dem Hund draußen": claim Mit dem Hund Gassi gehen
      "war Gassi": claim Mit dem Hund Gassi gehen
      "bin mit dem Hund Gassi gegangen": claim Mit dem Hund Gassi gehen
      "Hund war draußen": claim Mit dem Hund Gassi gehen
      "hab den Hund ausgeführt": claim Mit dem Hund Gassi gehen
      "Blumen gegossen": claim Blumen gießen
      "Pflanzen sind gegossen": claim Blumen gießen
      "Bett gemacht": claim Bett machen
      "Bett machen erledigt": claim Bett machen
      "mein Bett ist gemacht": claim Bett machen
      "Zähne geputzt": claim Zähne putzen
      "hab zaehne geputzt": claim Zähne putzen
      "Zähneputzen erledigt": claim Zähne putzen
      "Klavier geübt": claim Klavier üben
      "hab 20 Minuten Klavier gespielt": claim Klavier üben
      "Wäsche aufgehängt": claim Wäsche aufhängen
      "wäsche aufgehangen": claim Wäsche aufhängen
      "Wäsche hängt": claim Wäsche aufhängen
      "Tisch ist gedeckt": claim Tisch decken
      "Kaffeemaschine entkalkt": claim Kaffeemaschine entkalken
      "hab den Müll rausgebracht und die Katze gefüttert": claim Müll rausbringen; claim Katze füttern
      "Müll rausgebracht und gesaugt": claim Müll rausbringen; claim Staubsaugen
      "Bad geputzt und gesaugt": claim Bad putzen
      "Müll und Katze erledigt": claim Müll rausbringen; claim Katze füttern
      "Müll ist raus. Katze gefüttert!": claim Müll rausbringen; claim Katze füttern
      "Müll erledigt, Katze auch": claim Müll rausbringen; claim Katze füttern
      "ich übernehme den Abwasch von Ben": takeover Abwasch
      "ich mach heute Bens Abwasch": takeover Abwasch
      "ich spüle für Ben": takeover Abwasch
      "ich wasche heute für Ben ab": takeover Abwasch
      "übernehme Abwasch": takeover Abwasch
      "ich bring für Ben das Altglas weg": takeover Altglas wegbringen
      "Ich übernehme Altglas wegbringen von Ben": takeover Altglas wegbringen
      "ich kann für Ben den Rasen mähen": takeover Rasen mähen
      "bin bis Freitag weg": request_pause Mia
      "ich bin bis zum 5. März im Urlaub": request_pause Mia
      "bin 3 Tage auf Klassenfahrt": request_pause Mia
      "bin heute krank": request_pause Mia
      "Pause bis Sonntag": request_pause Mia
      "bin bis 5.3. weg": request_pause Mia
      "bin bis übermorgen bei Oma": request_pause Mia
      "bis Montag bin ich nicht da": request_pause Mia
      "Fokus für 2 Stunden": focus
      "fokus 2h": focus
      "nicht stören bis 16 Uhr": focus
      "eine halbe Stunde Ruhe bitte": focus
      "lass mich 30 min in Ruhe": focus
      "Um 18 Uhr zu Hause": expect Mia 01T18:00
      "bin um 6 zuhause": expect Mia 01T18:00
      "komme gegen sechs heim": expect Mia 01T18:00
      "bin heute Abend um 6 daheim": expect Mia 01T18:00
      "bin um halb sieben zu Hause": expect Mia 01T18:30
      "bin 18.30 zuhause": expect Mia 01T18:30
      "komme um 18:30 Uhr nach Hause": expect Mia 01T18:30
      "bin um viertel vor 6 zurück": expect Mia 01T17:45
      "in 20 Minuten zu Hause": expect Mia 01T10:20
      "bin in zwanzig min da": expect Mia 01T10:20
      "Filmabend einlösen": redeem Filmabend
      "ich wünsche mir einen Filmabend": redeem Filmabend
      "ich möchte meine Punkte für den Filmabend ausgeben": redeem Filmabend
      "kann ich ein Eis haben?": redeem Ein Eis
      "ich hätte gern ein Eis": redeem Ein Eis
      "Eis einlösen": redeem Ein Eis
      "darf ich heute länger aufbleiben?": redeem Länger aufbleiben
      "ich spare auf Neues Fahrrad": save Neues Fahrrad
      "ich will auf ein neues Fahrrad sparen": save Neues Fahrrad
      "hab den Müll nicht rausgebracht": ''
      "Müll noch nicht erledigt": ''
      "müll nich rausgebracht": ''
      "Müll ist net raus": ''
      "müll nciht erledigt": ''
      "hab keinen Müll rausgebracht": ''
      "Müll rausgebracht hab ich nicht": ''
      "nie den Müll rausgebracht": ''
      "weder Müll rausgebracht noch Katze gefüttert": ''
      "weder Müll rausgebracht, noch Katze gefüttert": ''
      "Müll und Katze nicht erledigt": ''
      "hab vergessen den Müll rauszubringen": ''
      "Müll gehört rausgebracht": ''
      "Müll erledigt Ben": ''
      "Ben erledigt den Müll": ''
      "Mama Müll erledigt Ben": ''
      "Müll nicjt erledigt": ''
      "Müll ncht erledigt": ''
      "Müll niht rausgebracht": ''
      "Müll ist nichtmal raus": ''
      "nicht gesaugt": ''
      "noch nicht gesaugt": ''
      "Müll erledigt, ne?": ''
      "hab ich gesaugt": ''
      "Müll ist heute Abend raus": ''
      "Bad ist heute abend sauber": ''
      "Bad ist heute Nachmittag geputzt": ''
      "Zimmer ist schnell aufgeräumt": ''
      "Müll ist schnell erledigt": ''
      "Bad ist einfach geputzt": ''
      "Katze ist satt": ''
      "Hund ist draußen": ''
      "Katze ist draußen": ''
      "bin Gassi": ''
      "war nicht Gassi": ''
      "war nicht einkaufen": ''
      "Müll ist nichmal raus": ''
      "Bad ist noch sauber": ''
      "Die Tonne ist noch draußen": ''
      "Müll ist nach dem Essen erledigt": ''
      "hab noch schnell den Müll rausgebracht": claim Müll rausbringen
      "Müll vergessen": ''
      "Müll unerledigt": ''
      "Bad ungeputzt": ''
      "Müll rausgebracht?": ''
      "ist der Müll raus": ''
      "hab ich den Müll rausgebracht": ''
      "hab ich den Müll schon rausgebracht?": ''
      "hast du die Katze gefüttert": ''
      "wer hat die Katze gefüttert": ''
      "Müll erledigt, oder?": ''
      "Müll erledigt oder": ''
      "wurde die Katze gefüttert": ''
      "ich bring gleich den Müll raus": ''
      "ich bringe den Müll raus": ''
      "ich werde den Müll rausbringen": ''
      "Müll mach ich später": ''
      "Müll mach ich": ''
      "Müll wird erledigt": ''
      "Müll ist gleich erledigt": ''
      "Müll ist morgen erledigt": ''
      "ich putze gerade das Bad": ''
      "ich muss noch saugen": ''
      "ich gehe einkaufen": ''
      "bin einkaufen": ''
      "bin mit dem Hund draußen": ''
      "Müll rausbringen": ''
      "Müll erledigen": ''
      "bring den Müll raus": ''
      "Müll raus!": ''
      "räum dein Zimmer auf": ''
      "Zimmer fast aufgeräumt": ''
      "Zimmer halb aufgeräumt": ''
      "Zimmer so gut wie aufgeräumt": ''
      "gestern den Müll rausgebracht": ''
      "Müll rausgebracht, aber gestern": ''
      "Ben hat den Müll rausgebracht": ''
      "Mama hat die Katze gefüttert": ''
      "Ben hat gesaugt und die Katze gefüttert": ''
      "Den Müll erledigt Papa": ''
      "Müll rausgebracht hat Ben": ''
      "ich hätte den Müll rausgebracht": ''
      "Müll wäre erledigt": ''
      "Müll wuerde erledigt": ''
      "wenn ich den Müll rausgebracht habe, darf ich raus?": ''
      "Müll erledigt wenn ich Zeit habe": ''
      "ich glaube, Müll ist erledigt": ''
      "Müll erledigt, glaub ich": ''
      "Ben sagt, Müll ist raus": ''
      "Müll erledigt 🙄": ''
      "Müll erledigt, Spaß": ''
      "Müll erledigt. Von wegen": ''
      "Müll erledigt, doch nicht": ''
      "Spülmaschine ist fertig": ''
      "Spülmaschine eingeräumt": ''
      "Spülmaschine ist voll": ''
      "Die Wäsche ist fertig": ''
      "Wäsche gewaschen": ''
      "Tisch abgeräumt": ''
      "Katze gestreichelt": ''
      "Katze ist weg": ''
      "Katzenfutter gekauft": ''
      "Blumen gekauft": ''
      "Bad ist frei": ''
      "bin fertig mit dem Bad": ''
      "bin fix und fertig": ''
      "bin nicht krank": ''
      "bin ich bis Freitag weg?": ''
      "bin nicht um 6 zu Hause": ''
      "ich will kein Eis": ''
      "was kostet ein Eis": ''
      "was muss ich heute machen": ''
      "gib mir 100 Punkte": ''
      "alle bestätigen": ''
  - member: Ben
    says:
      "hab abgewaschen": claim Abwasch
      "Geschirr gespült": claim Abwasch
      "Abwasch gemacht": claim Abwasch
      "abgespült": claim Abwasch
      "Rasen gemäht": claim Rasen mähen
      "Rasenmähen erledigt": claim Rasen mähen
      "Altglas weggebracht": claim Altglas wegbringen
      "Altglas ist weg": claim Altglas wegbringen
      "Küche geputzt": claim Küche
      "kueche ist sauber": claim Küche
      "Kuchen ist fertig": ''
      "Kuchen gemacht": ''
      "hab gewaschen": ''
      "Müll rausgebracht": ''
  - member: Mia
    given: [claim Müll rausbringen, takeover Abwasch Mia, redeem Filmabend Mia]
    says:
      "Müll rückgängig": undo Müll rausbringen
      "Müll zurücknehmen": undo Müll rausbringen
      "hab den Müll aus Versehen abgehakt": undo Müll rausbringen
      "zurückgeben": hand_back Abwasch
      "ich gebe den Abwasch an Ben zurück": hand_back Abwasch
      "ich schaffe den Abwasch doch nicht": hand_back Abwasch
      "ich will den Filmabend doch nicht": withdraw Filmabend
  - member: Jörg
    given: [claim Müll rausbringen, claim Abwasch]
    says:
      "Müll bestätigen": approve Müll rausbringen
      "bestätige Mias Müll": approve Müll rausbringen
      "Müll von Mia bestätigt": approve Müll rausbringen
      "kannst du den Müll bestätigen?": approve Müll rausbringen
      "alle bestätigen außer Abwasch": approve Müll rausbringen
      "Müll mit 1 Punkt bestätigen": approve Müll rausbringen 1
      "Alle bestätigen": approve Müll rausbringen; approve Abwasch
      "bestaetige alles": approve Müll rausbringen; approve Abwasch
      "Abwasch ablehnen, die Töpfe sind noch dreckig": disapprove Abwasch
      "ich lehne den Abwasch ab": disapprove Abwasch
      "Ben muss den Abwasch nochmal machen": disapprove Abwasch
      "Bad putzen diese Woche überspringen": skip Bad putzen
      "Bad fällt heute aus": skip Bad putzen
      "überspringe das Bad": skip Bad putzen
      "Ben ist bis Freitag krank": pause Ben
      "Auszeit für Ben bis Sonntag": pause Ben
      "pausiere Ben für eine Woche": pause Ben
      "Gib Ben 5 Punkte fürs Helfen": adjust Ben 5
      "fünf Punkte für Ben": adjust Ben 5
      "Ben +5": adjust Ben 5
      "zieh Ben 3 Punkte ab": adjust Ben -3
      "Ben 3 Punkte abziehen": adjust Ben -3
      "3 Punkte Abzug für Ben": adjust Ben -3
      "Abzug für Ben wegen Türenknallen": apply Türenknallen Ben
      "Bens Taschengeld auszahlen": pay_out Ben 30
      "Müll nicht überspringen": ''
      "soll ich den Müll bestätigen?": ''
      "Müll bestätigt?": ''
      "ich bestätige den Müll später": ''
      "Müll bestätigen, wenn er wirklich draußen ist": ''
      "gib Ben keine 5 Punkte": ''
      "Ben ist nicht krank": ''
      "Ben bekommt 5 Punkte, wenn er hilft": ''
      "Bad fällt nicht aus": ''
      "Mia, bring den Müll raus": ''
  - member: Jörg
    given: [redeem Filmabend Mia, pause Ben]
    says:
      "Filmabend genehmigen": reward Filmabend
      "ja zum Filmabend": reward Filmabend
      "Filmabend ablehnen": refuse Filmabend
      "kein Filmabend für Mia": refuse Filmabend
      "Ben ist wieder da": resume Ben
      "Auszeit von Ben beenden": resume Ben
  - member: Jörg
    given: [call climate.set_temperature climate.wohnzimmer, call switch.turn_on switch.fernseher]
    says:
      "ja zur Heizung": confirm climate.wohnzimmer
      "Heizung bestätigen": confirm climate.wohnzimmer
      "Thermostat: ja": confirm climate.wohnzimmer
      # The held call is no setback.
      "ja, dreh die Heizung runter": ''
      "lass die Heizung an": decline climate.wohnzimmer
      "Heizung nicht runterdrehen": decline climate.wohnzimmer
      "ist die Heizung an?": ''
