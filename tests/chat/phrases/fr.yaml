# French. Model-written, and used to tune the vocabulary. The format is in ../phrases.ts.
household: { language: fr, pocket_money: { rate: 0.1, currency: EUR } }
members: [{ name: Léa, points: 60 }, { name: Hugo, points: 30 }, { name: Claire, approver: true }]
chores:
  Faire la vaisselle: Léa
  Nourrir le chat: Léa
  Ranger sa chambre: Léa
  Se brosser les dents: Léa
  Cours de piano: Léa
  Sortir les poubelles: Hugo
  Passer l’aspirateur: Hugo
  Vider le lave-vaisselle: Hugo
  Promener le chien: Hugo
  Mettre la table: Hugo
  Détartrer la cafetière: Hugo
rewards:
  - { name: Une glace, cost: 5 }
  - { name: Choisir le film, cost: 20 }
  - { name: Nouveau vélo, cost: 500 }
bonuses: [{ name: Gentillesse, points: 3 }]
penalties: [{ name: Gros mots, points: 4 }]
groups:
  - member: Léa
    says:
      "j'ai fait la vaisselle": claim Faire la vaisselle
      "J’ai fait la vaisselle !": claim Faire la vaisselle
      "jai fait la vaisselle": claim Faire la vaisselle
      "j ai fais la vaisselle": claim Faire la vaisselle
      "g fé la vaisselle": claim Faire la vaisselle
      "vaisselle faite": claim Faire la vaisselle
      "vaisselle fait": claim Faire la vaisselle
      "la vaisselle est faite": claim Faire la vaisselle
      "la vaisselle c'est fait": claim Faire la vaisselle
      "vaisselle ✅": claim Faire la vaisselle
      "vaisselle ok": claim Faire la vaisselle
      "j'ai fait la vaiselle": claim Faire la vaisselle
      "j'ai lavé la vaisselle": claim Faire la vaisselle
      "j'ai fini la vaisselle": claim Faire la vaisselle
      "je viens de faire la vaisselle": claim Faire la vaisselle
      "maman j'ai fait la vaisselle": claim Faire la vaisselle
      "ça y est j'ai fait la vaisselle": claim Faire la vaisselle
      "c'est bon pour la vaisselle": claim Faire la vaisselle
      "la vaisselle je l'ai faite": claim Faire la vaisselle
      "vaisselle faite, je peux sortir ?": claim Faire la vaisselle
      "j'ai fait la vaisselle mais pas le chat": claim Faire la vaisselle
      "coche la vaisselle": claim Faire la vaisselle
      "Faire la vaisselle fait": claim Faire la vaisselle
      "c'est moi qui ai fait la vaisselle": claim Faire la vaisselle
      "j'ai nourri le chat": claim Nourrir le chat
      "chat nourri": claim Nourrir le chat
      "le chat est nourris": claim Nourrir le chat
      "j'ai donné à manger au chat": claim Nourrir le chat
      "j'ai donné ses croquettes au chat": claim Nourrir le chat
      "le chat a mangé": claim Nourrir le chat
      "je me suis occupée du chat": claim Nourrir le chat
      "j'ai nourri le chat, il avait faim": claim Nourrir le chat
      "🐱 ✅": claim Nourrir le chat
      "j'ai rangé ma chambre": claim Ranger sa chambre
      "jai range ma chambre": claim Ranger sa chambre
      "j'ai ranger ma chambre": claim Ranger sa chambre
      "chambre rangée": claim Ranger sa chambre
      "chambre rangee": claim Ranger sa chambre
      "chambre range": claim Ranger sa chambre
      "ma chambre est propre": claim Ranger sa chambre
      "j'ai fini de ranger ma chambre": claim Ranger sa chambre
      "rangé ma chambre": claim Ranger sa chambre
      "je me suis brossé les dents": claim Se brosser les dents
      "je me suis lavée les dents": claim Se brosser les dents
      "dents brossées": claim Se brosser les dents
      "j'ai fait mon piano": claim Cours de piano
      "piano fait": claim Cours de piano
      "j'ai fait la vaisselle et nourri le chat": claim Faire la vaisselle; claim Nourrir le chat
      "j'ai nourri le chat et fait la vaisselle": claim Faire la vaisselle; claim Nourrir le chat
      "vaisselle et chat faits": claim Faire la vaisselle; claim Nourrir le chat
      "vaisselle faite, chat nourri": claim Faire la vaisselle; claim Nourrir le chat
      "j'ai pas fait la vaisselle": ''
      "jai pas fait la vaisselle": ''
      "je n'ai pas fait la vaisselle": ''
      "g pa fé la vaisselle": ''
      "vaisselle pas faite": ''
      "la vaisselle n'est pas faite": ''
      "la vaisselle est pas encore faite": ''
      "pas fait la vaisselle": ''
      "j'ai jamais fait la vaisselle": ''
      "j'ai rien fait": ''
      "j'ai oublié de nourrir le chat": ''
      "j'ai presque fini la vaisselle": ''
      "j'ai fait la moitié de la vaisselle": ''
      "j'ai fait la vaisselle hier": ''
      "j'ai fait la vaisselle ou pas": ''
      "j'ai fait la vaisselle, je rigole": ''
      "j'ai fait la vaisselle... ah non": ''
      "j'ai fait la vaisselle 🙄": ''
      "je vais faire la vaisselle": ''
      "je ferai la vaisselle": ''
      "je fais la vaisselle": ''
      "je fais la vaisselle après": ''
      "je rangerai ma chambre": ''
      "je range ma chambre demain": ''
      "promis je nourris le chat": ''
      "la vaisselle sera faite": ''
      "vaisselle à faire": ''
      "j'ai la vaisselle à faire": ''
      "faut que je range ma chambre": ''
      "j'aurais fait la vaisselle": ''
      "je suis en train de faire la vaisselle": ''
      "j'ai commencé la vaisselle": ''
      "j'ai à ranger ma chambre": ''
      "j'ai voulu ranger ma chambre": ''
      "la vaisselle est faite ?": ''
      "vaisselle faite ?": ''
      "est-ce que la vaisselle est faite": ''
      "est ce que j'ai nourri le chat": ''
      "qui a fait la vaisselle": ''
      "tu as fait la vaisselle": ''
      "t'as nourri le chat": ''
      "la vaisselle est-elle faite": ''
      "c'est à qui le tour": ''
      "c'est à qui le tour pour la vaisselle": ''
      "si j'ai fait la vaisselle je peux sortir": ''
      "Hugo a fait la vaisselle": ''
      "Hugo dit que j'ai fait la vaisselle": ''
      "j'ai fait faire la vaisselle": ''
      "vaisselle faite par Hugo": ''
      "fais la vaisselle": ''
      "fait la vaisselle": ''
      "range ta chambre": ''
      "range ma chambre": ''
      "nourris le chat": ''
      "nourrir le chat": ''
      "j'ai cours de piano": ''
      "j'ai piano": ''
      "cours piano": ''
      "j'ai cassé la vaisselle": ''
      "j'ai caressé le chat": ''
      "j'ai dérangé ma chambre": ''
      "j'ai mal aux dents": ''
      "le chat est mignon": ''
      "j'ai lavé le chat": ''
      "je pense que j'ai nourri le chat": ''
      "je prends les poubelles pour Hugo": takeover Sortir les poubelles
      "je sors les poubelles à la place d'Hugo": takeover Sortir les poubelles
      "je vais sortir les poubelles pour hugo": takeover Sortir les poubelles
      "je sortirai les poubelles pour Hugo": takeover Sortir les poubelles
      "je m'occupe des poubelles de Hugo": takeover Sortir les poubelles
      "je remplace Hugo pour les poubelles": takeover Sortir les poubelles
      "absence jusqu'à vendredi": request_pause Léa
      "je suis absente jusqu’au 15 mars": request_pause Léa
      "je suis malade aujourd'hui": request_pause Léa
      "je suis pas là jusqu'à dimanche": request_pause Léa
      "en vacances pendant une semaine": request_pause Léa
      "je pars en colo jusqu'au 10": request_pause Léa
      "je suis chez mamie jusqua demain": request_pause Léa
      "pause pendant 3 jours": request_pause Léa
      "concentration pendant 2h": focus
      "ne pas déranger jusqu'à 18h": focus
      "laisse-moi tranquille 30 min": focus
      "focus 1h30": focus
      "pas de notifs pendant une demi-heure": focus
      "je rentre à 18h": expect Léa 01T18:00
      "je rentre vers 18 h": expect Léa 01T18:00
      "je serai à la maison à 18 heures": expect Léa 01T18:00
      "je rentre à 6h": expect Léa 01T18:00
      "de retour à 18h": expect Léa 01T18:00
      "je rentre ce soir à 6h": expect Léa 01T18:00
      "je rentre à 18h30": expect Léa 01T18:30
      "je rentre à 18:30": expect Léa 01T18:30
      "je rentre à six heures et demie": expect Léa 01T18:30
      "je rentre dans 20 minutes": expect Léa 01T10:20
      "j'arrive dans 20 min": expect Léa 01T10:20
      "je rentre à midi": expect Léa 01T12:00
      "je rentre dans 2h": expect Léa 01T12:00
      "je rentre demain à 18h": expect Léa 02T18:00
      "acheter une glace": redeem Une glace
      "je peux avoir une glace ?": redeem Une glace
      "une glace stp": redeem Une glace
      "je voudrais une glace": redeem Une glace
      "j'échange mes points contre une glace": redeem Une glace
      "je peux choisir le film ce soir ?": redeem Choisir le film
      "acheter Choisir le film": redeem Choisir le film
      "j'économise pour le vélo": save Nouveau vélo
      "économiser pour Nouveau vélo": save Nouveau vélo
      "je ne suis pas malade": ''
      "je suis pas absente": ''
      "je rentre pas à pied": ''
      "je veux pas de glace": ''
      "j'ai mangé une glace": ''
      "combien coûte la glace": ''
      "donne 5 points à Léa": ''
      "valide tout": ''
      "je peux pas sortir les poubelles pour Hugo": ''
  - member: Hugo
    says:
      "j'ai sorti les poubelles": claim Sortir les poubelles
      "j'ai mis les poubelles dehors": claim Sortir les poubelles
      "poubelles sorties": claim Sortir les poubelles
      "poubelle sorti": claim Sortir les poubelles
      "j'ai descendu la poubelle": claim Sortir les poubelles
      "les poubelles sont dehors": claim Sortir les poubelles
      "jai sortie les poubeles": claim Sortir les poubelles
      "sorti les poubelles": claim Sortir les poubelles
      "j'ai passé l'aspirateur": claim Passer l’aspirateur
      "jai passe laspi": claim Passer l’aspirateur
      "aspirateur passé": claim Passer l’aspirateur
      "j'ai aspiré le salon": claim Passer l’aspirateur
      "aspi fait": claim Passer l’aspirateur
      "j'ai passé l'aspirateur dans le salon": claim Passer l’aspirateur
      "j'ai vidé le lave-vaisselle": claim Vider le lave-vaisselle
      "lave vaisselle vidé": claim Vider le lave-vaisselle
      "le lave-vaisselle est vide": claim Vider le lave-vaisselle
      "j'ai promené le chien": claim Promener le chien
      "j'ai sorti le chien": claim Promener le chien
      "chien promené": claim Promener le chien
      "j'ai baladé le chien 20 minutes": claim Promener le chien
      "j'ai mis la table": claim Mettre la table
      "la table est mise": claim Mettre la table
      "j'ai mis le couvert": claim Mettre la table
      "j'ai detartre la cafetiere": claim Détartrer la cafetière
      "cafetière détartrée": claim Détartrer la cafetière
      "sors les poubelles": ''
      "poubelles à sortir": ''
      "les poubelles sont pleines": ''
      "j'ai pas sorti les poubelles": ''
      "poubelles pas sorties": ''
      "j'ai rentré les poubelles": ''
      "le lave-vaisselle est fini": ''
      "j'ai rempli le lave-vaisselle": ''
      "j'ai débarrassé la table": ''
      "j'ai sorti l'aspirateur": ''
      "l'aspirateur est cassé": ''
      "passe l'aspirateur": ''
      "le chien sort": ''
      "le chien sortira": ''
      "le chien veut sortir": ''
      "j'ai plus sorti le chien": ''
      "je sors le chien": ''
      "je suis sorti": ''
  - member: Léa
    given: ["claim Faire la vaisselle", "takeover Sortir les poubelles Léa"]
    says:
      "annule la vaisselle": undo Faire la vaisselle
      "décoche la vaisselle": undo Faire la vaisselle
      "j'ai coché la vaisselle par erreur": undo Faire la vaisselle
      "je rends la tâche": hand_back Sortir les poubelles
      "je rends les poubelles à Hugo": hand_back Sortir les poubelles
      "n'annule pas la vaisselle": ''
  - member: Claire
    given: ["claim Faire la vaisselle", "claim Sortir les poubelles", "redeem Une glace Léa", "call switch.turn_on switch.tv"]
    says:
      "valide la vaisselle": approve Faire la vaisselle
      "je valide la vaisselle de Léa": approve Faire la vaisselle
      "vaisselle validée": approve Faire la vaisselle
      "ok pour la vaisselle": approve Faire la vaisselle
      "tu peux valider la vaisselle ?": approve Faire la vaisselle
      "valide tout sauf les poubelles et la glace": approve Faire la vaisselle
      "valide la vaisselle pour 5 points": approve Faire la vaisselle 5
      "refuse la vaisselle, il reste des casseroles": disapprove Faire la vaisselle
      "la vaisselle est à refaire": disapprove Faire la vaisselle
      "je ne valide pas la vaisselle": disapprove Faire la vaisselle
      "ok pour la glace": reward Une glace
      "accorde la glace à Léa": reward Une glace
      "refuse la glace": refuse Une glace
      "non pour la glace": refuse Une glace
      "saute la table ce soir": skip Mettre la table
      "pas besoin de mettre la table aujourd'hui": skip Mettre la table
      "Hugo est malade aujourd'hui": pause Hugo
      "mets Hugo en pause jusqu'à lundi": pause Hugo
      "pause pour Hugo jusqu'à vendredi": pause Hugo
      "Hugo part en colo jusqu'au 12 mars": pause Hugo
      "donne 5 points à Hugo": adjust Hugo 5
      "donne cinq points à Hugo pour son aide": adjust Hugo 5
      "+5 Hugo": adjust Hugo 5
      "5 points pour Hugo": adjust Hugo 5
      "enlève 3 points à Hugo": adjust Hugo -3
      "Hugo -3": adjust Hugo -3
      "3 points en moins pour Hugo": adjust Hugo -3
      "bonus gentillesse pour Hugo": apply Gentillesse Hugo
      "pénalité gros mots pour Léa": apply Gros mots Léa
      "verse 2 € à Hugo": pay_out Hugo 20
      "ne valide pas tout": ''
      "je valide la vaisselle si elle est propre": ''
      "je validerai la vaisselle": ''
      "la vaisselle est validée ?": ''
      "ne donne pas 5 points à Hugo": ''
      "donne 5 points à Hugo s'il range": ''
      "donne 5 points à Hugo pour chaque tâche": ''
      "Hugo n'est pas malade aujourd'hui": ''
      "ne saute pas la table ce soir": ''
      "Léa, fais la vaisselle": ''
  - member: Claire
    given: ["pause Hugo"]
    says:
      "Hugo est de retour": resume Hugo
      "fin de la pause pour Hugo": resume Hugo
  - member: Léa
    says:
      "je rangeais ma chambre": ''
      "j'aurai rangé ma chambre": ''
      "jaurai fait la vaisselle": ''
      "j'avais fait la vaisselle": ''
      "j'ai failli faire la vaisselle": ''
      "j'ai mal fait la vaisselle": ''
      "j'ai à moitié rangé ma chambre": ''
      "j'ai pas du tout nourri le chat": ''
      "j'ai psa fait la vaisselle": ''
      "j'ai pas fait la vaisselle et nourri le chat": ''
      "j'ai ni fait la vaisselle ni nourri le chat": ''
      "je n'ai nourri le chat": ''
      "vaisselle non faite": ''
      "vaisselle faite ? non": ''
      "vaisselle faite demain": ''
      "vaisselle faite dans 10 min": ''
      "vaisselle faite ce soir promis": ''
      "vaisselle faite à 20h": ''
      "chambre rangée ce soir": ''
      "j'ai fini la vaisselle dans 5 minutes": ''
      "une fois la vaisselle faite je sors": ''
      "dès que j'ai fait la vaisselle": ''
      "quand j'ai fini la vaisselle, je t'appelle": ''
      "je veux la vaisselle faite": ''
      "vaisselle faite stp": ''
      "as-tu fait la vaisselle": ''
      "ai-je fait la vaisselle": ''
      "ai-je nourri le chat": ''
      "pourquoi la vaisselle est faite": ''
      "la vaisselle est faite non": ''
      "la vaisselle est faite hein": ''
      "tu t'es brossé les dents": ''
      "Hugo a rangé et fait la vaisselle": ''
      "range ta chambre et fait la vaisselle": ''
      "fait la vaisselle stp": ''
      "le chat a mangé mes devoirs": ''
      "le chat a vomi": ''
      "j'ai pensé à nourrir le chat": ''
      "je viens faire la vaisselle": ''
      "je viens nourrir le chat": ''
      "je viens de voir le chat": ''
      "chambre à ranger": ''
      "le chat est sorti": ''
      "j'ai sorti la vaisselle": ''
      "j'ai rangé la vaisselle": ''
      "j'ai fini mon assiette": ''
  - member: Hugo
    says:
      "j'ai pris la table": ''
      "le chien est dehors": ''
      "le chien a mangé": ''
      "j'ai nourri le chien": ''
      "je suis à table": ''
      "je me suis mis à table": ''
      "j'ai mis le chien dehors": ''
      "je me suis promené": ''
      "j'ai mis le lave-vaisselle": ''
      "j'ai lancé le lave vaisselle": ''
      "poubelles dehors ce soir": ''
      "aspirateur à passer": ''
      "j'ai rangé l'aspirateur": ''
      "j'ai acheté des poubelles": ''
      "sortez les poubelles": ''
      "j'ai des poubelles à sortir": ''
  - member: Claire
    given: ["claim Faire la vaisselle"]
    says:
      "je vais valider la vaisselle": ''
      "je validerais bien la vaisselle": ''
      "j'annulerai la vaisselle": ''
      "je donnerai 5 points à Hugo": ''
      "je sauterai la table": ''
      "je refuserai la vaisselle": ''
      "faut-il valider la vaisselle": ''
      "vaisselle à valider": ''
      "Hugo a 5 points": ''
      "Hugo était malade aujourd'hui": ''
      "Hugo sera peut-être absent jusqu'à lundi": ''
