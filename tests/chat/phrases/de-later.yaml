# German, model-written after the vocabulary, for another household. What its first run missed has since been added.
household: { language: de, currency: Sterne, currency_singular: Stern }
members: [{ name: Lena, points: 40 }, { name: Jonas, points: 25 }, { name: Katrin, approver: true }]
chores:
  Geschirrspüler einräumen: Lena
  Gelber Sack: Lena
  Katzenklo sauber machen: Lena
  Wäsche zusammenlegen: Lena
  Flur wischen: Lena
  Vokabeln lernen: Lena
  Ranzen packen: Lena
  Meerschweinchen füttern: Lena
  Staub wischen: Lena
  Biomüll runterbringen: Jonas
  Tisch abräumen: Jonas
  Fenster putzen: Jonas
  Pfand wegbringen: Jonas
  Bett neu beziehen: Jonas
rewards:
  - { name: 30 Minuten Tablet, cost: 10 }
  - { name: Pizza bestellen, cost: 20 }
  - { name: Kinobesuch, cost: 80 }
groups:
  - member: Lena
    says:
      "so, spülmaschine ist eingeräumt": claim Geschirrspüler einräumen
      "hab den gelben sack an die straße gestellt": claim Gelber Sack
      "Gelben Sack rausgestellt 👍": claim Gelber Sack
      "katzenklo is sauber": claim Katzenklo sauber machen
      "Hab eben noch das Katzenklo gemacht": claim Katzenklo sauber machen
      "waesche ist gefaltet": claim Wäsche zusammenlegen
      "die ganze wäsche zusammengelegt puh": claim Wäsche zusammenlegen
      "Flur gewischt, bitte nicht drüberlaufen": claim Flur wischen
      "hab ne halbe stunde vokabeln gelernt": claim Vokabeln lernen
      "Ranzen ist für morgen gepackt": claim Ranzen packen
      "meeris haben futter": claim Meerschweinchen füttern
      "meerschweinchen gefüttert und staub gewischt": claim Meerschweinchen füttern; claim Staub wischen
      "hab überall abgestaubt": claim Staub wischen
      "Vokabeln sind durch": claim Vokabeln lernen
      "schultasche gepakt": claim Ranzen packen
      "ich mach die fenster für jonas": takeover Fenster putzen
      "ich räum heute für Jonas den Tisch ab": takeover Tisch abräumen
      "Biomüll übernehm ich für Jonas": takeover Biomüll runterbringen
      "bin übers Wochenende bis Sonntag bei Papa": request_pause Lena
      "ich bin ab heute für zwei Wochen im Urlaub": request_pause Lena
      "muss lernen, bitte 1 Stunde keine Nachrichten": focus
      "bin so gegen 17 uhr wieder zuhause": expect Lena 01T17:00
      "komm heut erst um 9 heim": expect Lena 01T21:00
      "kann ich bitte 30 min tablet haben": redeem 30 Minuten Tablet
      "will meine sterne für pizza einlösen": redeem Pizza bestellen
      "ich spar jetzt fürs kino": save Kinobesuch
      "katzenklo schaff ich heut nicht mehr": ''
      "flur wisch ich nach dem essen": ''
      "muss ich die wäsche echt zusammenlegen": ''
      "sind die meerschweinchen schon gefüttert": ''
      "wollte grad den flur wischen": ''
      "Ranzen gepackt hab ich noch nich": ''
      "jonas hat den gelben sack rausgebracht": ''
      "vokabeln nur zur hälfte gelernt": ''
      "Geschirrspüler ausgeräumt": ''
      "das katzenklo müsste mal sauber gemacht werden": ''
      "keine lust auf staub wischen": ''
      "bis heute abend ist der flur gewischt": ''
  - member: Jonas
    says:
      "bio ist unten": claim Biomüll runterbringen
      "hab den kompost geleert": claim Biomüll runterbringen
      "Tisch abgeräumt und abgewischt": claim Tisch abräumen
      "alle fenster geputzt!!": claim Fenster putzen
      "Pfandflaschen sind abgegeben": claim Pfand wegbringen
      "bett frisch bezogen": claim Bett neu beziehen
      "Fenster sind fertig, hat ewig gedauert": claim Fenster putzen
      "pfand nehm ich morgen mit": ''
      "Tisch gedeckt": ''
      "fenster aufgemacht": ''
  - member: Katrin
    given: [claim Flur wischen, claim Fenster putzen]
    says:
      "Flur passt, bestätigt": approve Flur wischen
      "bestätige bitte beides": approve Flur wischen; approve Fenster putzen
      "Jonas Fenster bestätigen": approve Fenster putzen
      "Fenster abgelehnt, da sind noch Streifen": disapprove Fenster putzen
      "Pfand können wir diese Woche auslassen": skip Pfand wegbringen
      "Jonas ist bis Mittwoch auf Klassenfahrt": pause Jonas
      "Lena kriegt von mir nichts": ''
      "gib lena 3 sterne weil sie so lieb war": adjust Lena 3
      "2 Sterne Abzug für Jonas wegen Streit": adjust Jonas -2
      "Lena, hast du den Ranzen gepackt": ''
      "Fenster schau ich mir nachher an": ''
      "Jonas soll den Tisch abräumen": ''
