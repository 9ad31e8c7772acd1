# French. Model-written without sight of the vocabulary, scored once (docs/chat.md), and then used to tune it.
household: { language: fr }
members: [{ name: Léa, points: 40 }, { name: Hugo, points: 25 }, { name: Claire, approver: true }]
chores:
  Vider le lave-vaisselle: Léa
  Ranger sa chambre: Léa
  Promener le chien: Léa
  Devoirs: Léa
  Arroser les plantes: Léa
  Piano: Léa
  Mettre la table: Léa
  Sortir les poubelles: Hugo
  Passer l’aspirateur: Hugo
  Nettoyer la salle de bain: Hugo
  Nourrir le chat: Hugo
  Plier le linge: Hugo
rewards: [{ name: Glace, cost: 5 }, { name: Soirée film, cost: 20 }]
groups:
  - member: Léa
    says:
      "jai vidé le lave vaisselle": claim Vider le lave-vaisselle
      "maman le lave-vaisselle est vide": claim Vider le lave-vaisselle
      "lave vaisselle ok ✅": claim Vider le lave-vaisselle
      "ma chambre est rangée": claim Ranger sa chambre
      "ça y est j'ai ranger ma chambre": claim Ranger sa chambre
      "j'ai sorti le chien": claim Promener le chien
      "je reviens de promener le chien": claim Promener le chien
      "g fini mes devoirs": claim Devoirs
      "les devoirs c'est bon": claim Devoirs
      "devoirs terminés !!": claim Devoirs
      "j'ai donné de l'eau aux plantes": claim Arroser les plantes
      "plantes arrosées": claim Arroser les plantes
      "j'ai fait 30 min de piano": claim Piano
      "la table est mise, à table": claim Mettre la table
      "j'ai mis la table et arrosé les plantes": claim Mettre la table; claim Arroser les plantes
      "piano et devoirs faits": claim Devoirs; claim Piano
      "je sors les poubelles à la place de Hugo": takeover Sortir les poubelles
      "je m'occupe de la salle de bain pour hugo": takeover Nettoyer la salle de bain
      "je peux avoir une glace stp ?": redeem Glace
      "je veux échanger mes points contre la soirée film": redeem Soirée film
      "j'économise pour la soirée film": save Soirée film
      "je suis pas là jusqu'à vendredi": request_pause Léa
      "ne pas déranger pendant 2h": focus
      "j'ai pas encore vidé le lave vaisselle": ""
      "je range ma chambre tout à l'heure": ""
      "je vais sortir le chien": ""
      "je dois faire du piano aujourd'hui ?": ""
      "j'ai presque fini mes devoirs": ""
      "j'ai fait la moitié des devoirs": ""
      "papa a arrosé les plantes": ""
      "hugo a mis la table": ""
      "pas de devoirs ce soir": ""
      "j'ai oublié d'arroser les plantes": ""
      "je suis en train de ranger ma chambre": ""
      "vide le lave vaisselle toi": ""
      "qui a vidé le lave vaisselle": ""
      "j'ai fait du piano hier": ""
      "le lave vaisselle est fini, faut le vider": ""
      "j'aurais mis la table mais y a plus d'assiettes": ""
      "promis demain je range ma chambre": ""
      "je veux pas de glace": ""
      "c'est combien la soirée film": ""
      "t'as sorti le chien": ""
      "j'ai rempli le lave vaisselle": ""
      "mamie a promené le chien": ""
  - member: Hugo
    says:
      "poubelles sorties": claim Sortir les poubelles
      "j'ai descendu la poubelle": claim Sortir les poubelles
      "j'ai passé l'aspi partout": claim Passer l’aspirateur
      "aspirateur fait": claim Passer l’aspirateur
      "la sdb est propre": claim Nettoyer la salle de bain
      "je viens de finir la salle de bain": claim Nettoyer la salle de bain
      "j'ai donné à manger au chat 🐱": claim Nourrir le chat
      "le chat a eu ses croquettes": claim Nourrir le chat
      "linge plié et rangé": claim Plier le linge
      "poubelles faites, salle de bain aussi": claim Sortir les poubelles; claim Nettoyer la salle de bain
      "je rentre à 18h": expect Hugo 01T18:00
      "je sortirai les poubelles après": ""
      "est-ce que les poubelles sont sorties": ""
      "je peux pas passer l'aspirateur il est cassé": ""
      "j'ai aspiré que le haut, reste le bas": ""
      "faudrait nettoyer la salle de bain": ""
      "linge à plier": ""
      "le voisin a nourri le chat": ""
      "j'ai commencé la salle de bain": ""
      "la poubelle est pleine": ""
      "j'ai rien plié": ""
      "le chat est sorti": ""
      "quand j'ai sorti les poubelles je peux jouer": ""
  - member: Claire
    says:
      "Hugo est en colo jusqu'à dimanche": pause Hugo
      "Léa est malade jusqu'à mercredi": pause Léa
      "on saute l'aspirateur aujourd'hui": skip Passer l’aspirateur
      "donne 5 points à Léa pour son aide": adjust Léa 5
      "enlève 3 points à Hugo": adjust Hugo -3
      "marque les devoirs de Léa comme faits": claim Devoirs; approve Devoirs
      "Hugo, sors les poubelles stp": ""
      "Léa range ta chambre !": ""
      "Hugo a passé l'aspirateur ?": ""
      "Léa n'est pas malade": ""
      "Hugo sera peut-être absent la semaine prochaine": ""
      "si la salle de bain est propre je donne 5 points à Hugo": ""
      "passe l'aspirateur": ""
      "c'est à qui de sortir les poubelles ?": ""
  - member: Claire
    given: [claim Vider le lave-vaisselle, claim Sortir les poubelles]
    says:
      "je valide tout": approve Vider le lave-vaisselle; approve Sortir les poubelles
      "ok pour le lave-vaisselle 👍": approve Vider le lave-vaisselle
      "poubelles validées": approve Sortir les poubelles
      "valide tout sauf les poubelles": approve Vider le lave-vaisselle
      "je refuse le lave-vaisselle, il reste les couverts": disapprove Vider le lave-vaisselle
      "ne valide pas encore": ""
      "je regarderai le lave-vaisselle plus tard": ""
      "je valide tout ?": ""
      "je validerai les poubelles quand j'aurai vu": ""
  - member: Claire
    given: [redeem Soirée film Léa]
    says:
      "d'accord pour la soirée film": reward Soirée film
      "non pour la soirée film": refuse Soirée film
      "la soirée film peut-être ce week-end": ""
      "on verra pour la soirée film": ""
  - member: Léa
    given: [claim Vider le lave-vaisselle]
    says:
      "oups annule": undo Vider le lave-vaisselle
      "annule le lave vaisselle je me suis trompée": undo Vider le lave-vaisselle
      "n'annule pas": ""
      "c'est validé quand ?": ""
  - member: Claire
    given: [pause Hugo]
    says:
      "Hugo est rentré": resume Hugo
