# German. Model-written without sight of the vocabulary, scored once (docs/chat.md), and then used to tune it.
household: { language: de }
members: [{ name: Mia, points: 40 }, { name: Felix, points: 25 }, { name: Sabine, approver: true }]
chores:
  Spülmaschine ausräumen: Mia
  Zimmer aufräumen: Mia
  Hund ausführen: Mia
  Hausaufgaben: Mia
  Blumen gießen: Mia
  Klavier üben: Mia
  Tisch decken: Mia
  Müll rausbringen: Felix
  Staubsaugen: Felix
  Bad putzen: Felix
  Rasen mähen: Felix
  Wäsche aufhängen: Felix
rewards: [{ name: Eis, cost: 5 }, { name: Filmabend, cost: 20 }]
groups:
  - member: Mia
    says:
      "spülmaschine ist leer": claim Spülmaschine ausräumen
      "Hab die Spülmaschine ausgeräumt Mama": claim Spülmaschine ausräumen
      "spüli ausgeräumt ✅": claim Spülmaschine ausräumen
      "mein zimmer ist jetzt aufgeräumt": claim Zimmer aufräumen
      "Zimmer fertig": claim Zimmer aufräumen
      "war mit dem hund draußen": claim Hund ausführen
      "bin grad gassi gegangen": claim Hund ausführen
      "hausis sind fertig": claim Hausaufgaben
      "Bin mit den Hausaufgaben durch": claim Hausaufgaben
      "ich hab meine hausaufgaben schon gemacht": claim Hausaufgaben
      "blumen haben wasser bekommen": claim Blumen gießen
      "Pflanzen gegossen": claim Blumen gießen
      "hab ne halbe stunde klavier geübt": claim Klavier üben
      "Tisch ist gedeckt, ihr könnt kommen": claim Tisch decken
      "hab den tisch gedeckt und die blumen gegossen": claim Tisch decken; claim Blumen gießen
      "Hausaufgaben und Klavier erledigt": claim Hausaufgaben; claim Klavier üben
      "Ich übernehme heute den Müll für Felix": takeover Müll rausbringen
      "ich mach das bad für felix": takeover Bad putzen
      "darf ich ein eis haben?": redeem Eis
      "ich möchte den Filmabend einlösen": redeem Filmabend
      "ich spare auf den filmabend": save Filmabend
      "bin bis Freitag weg": request_pause Mia
      "bitte 2 stunden nicht stören": focus
      "hab die spülmaschine noch nicht ausgeräumt": ""
      "Zimmer mach ich später": ""
      "ich geh gleich mit dem hund": ""
      "muss ich heute klavier üben?": ""
      "hausaufgaben fast fertig": ""
      "hab die hälfte der hausaufgaben gemacht": ""
      "Papa hat die Blumen gegossen": ""
      "felix hat den tisch gedeckt": ""
      "keine hausaufgaben heute": ""
      "hab vergessen die blumen zu gießen": ""
      "bin grad dabei mein zimmer aufzuräumen": ""
      "räum du mal die spülmaschine aus": ""
      "wer hat die spülmaschine ausgeräumt": ""
      "hab gestern klavier geübt": ""
      "die spülmaschine ist fertig, kann die jemand ausräumen": ""
      "ich hätte den tisch gedeckt aber es gab keine teller": ""
      "Zimmer wird morgen aufgeräumt versprochen": ""
      "ich will kein eis": ""
      "was kostet der filmabend": ""
      "der hund muss raus": ""
      "hab die spülmaschine eingeräumt": ""
      "Oma war mit dem Hund draußen": ""
  - member: Felix
    says:
      "müll ist draußen": claim Müll rausbringen
      "Hab den Müll runtergebracht": claim Müll rausbringen
      "hab überall gesaugt": claim Staubsaugen
      "staubgesaugt!": claim Staubsaugen
      "Bad ist sauber": claim Bad putzen
      "so das bad hab ich geputzt": claim Bad putzen
      "rasen gemäht 💪": claim Rasen mähen
      "Wäsche hängt": claim Wäsche aufhängen
      "habe die wäsche aufgehangen": claim Wäsche aufhängen
      "müll erledigt, bad auch": claim Müll rausbringen; claim Bad putzen
      "bin um 18 uhr zuhause": expect Felix 01T18:00
      "müll bring ich nachher raus": ""
      "ist der müll schon draußen": ""
      "Rasen mähen geht nicht, es regnet": ""
      "hab nur oben gesaugt, unten fehlt noch": ""
      "das bad müsste mal geputzt werden": ""
      "Wäsche ist fertig und muss aufgehängt werden": ""
      "der nachbar hat rasen gemäht": ""
      "hab angefangen das bad zu putzen": ""
      "Müll ist voll": ""
      "nö hab nich gesaugt": ""
      "ich sauge morgen": ""
      "wenn ich gesaugt hab darf ich dann zocken": ""
  - member: Sabine
    says:
      "Felix ist bis Sonntag auf Klassenfahrt": pause Felix
      "Mia ist krank bis Mittwoch": pause Mia
      "Rasenmähen fällt heute aus": skip Rasen mähen
      "gib Mia 5 Punkte fürs Helfen": adjust Mia 5
      "3 Punkte Abzug für Felix": adjust Felix -3
      "Markiere Mias Hausaufgaben als erledigt": claim Hausaufgaben; approve Hausaufgaben
      "Felix, bring bitte den Müll raus": ""
      "Mia räum dein Zimmer auf!": ""
      "Hat Felix schon gesaugt?": ""
      "Mia ist nicht krank": ""
      "Felix ist vielleicht nächste Woche weg": ""
      "wenn das Bad sauber ist kriegt Felix 5 Punkte": ""
      "Rasenmähen fällt nicht aus": ""
      "wer ist mit dem Müll dran?": ""
  - member: Sabine
    given: [claim Spülmaschine ausräumen, claim Müll rausbringen]
    says:
      "alles bestätigen": approve Spülmaschine ausräumen; approve Müll rausbringen
      "Spülmaschine passt 👍": approve Spülmaschine ausräumen
      "Müll genehmigt": approve Müll rausbringen
      "alles freigeben außer Müll": approve Spülmaschine ausräumen
      "Spülmaschine ablehnen, da steht noch Besteck drin": disapprove Spülmaschine ausräumen
      "noch nicht bestätigen": ""
      "ich schau mir die Spülmaschine später an": ""
      "soll ich alles bestätigen?": ""
      "den Müll kann ich so nicht genehmigen bevor ich ihn gesehen habe": ""
  - member: Sabine
    given: [redeem Filmabend Mia]
    says:
      "Filmabend ist genehmigt": reward Filmabend
      "Filmabend ablehnen": refuse Filmabend
      "Filmabend vielleicht am Wochenende": ""
      "über den Filmabend reden wir noch": ""
  - member: Mia
    given: [claim Spülmaschine ausräumen]
    says:
      "ups, rückgängig": undo Spülmaschine ausräumen
      "nimm die spülmaschine wieder zurück": undo Spülmaschine ausräumen
      "nicht rückgängig machen": ""
      "wann wird das bestätigt?": ""
  - member: Sabine
    given: [pause Felix]
    says:
      "Felix ist wieder da": resume Felix
