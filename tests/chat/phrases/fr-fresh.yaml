# French. Model-written after the vocabulary, by the same model; scored once, and then used to tune it.
household: { language: fr }
members: [{ name: Inès, points: 40 }, { name: Théo, points: 15 }, { name: Karim, approver: true }]
chores:
  Étendre le linge: Inès
  Litière du chat: Inès
  Devoirs: Inès
  Arroser les plantes: Inès
  Faire son lit: Inès
  Salle de bain: Théo
  Débarrasser la table: Théo
  Poubelle jaune: Théo
  Courses: Théo
  Tondre la pelouse: Théo
rewards: [{ name: 30 minutes de console, cost: 10 }, { name: Soirée pizza, cost: 30 }]
groups:
  - member: Inès
    says:
      "c bon g étendu le linge": claim Étendre le linge
      "linge étendu chef 🫡": claim Étendre le linge
      "jai mis le linge a secher": claim Étendre le linge
      "j'ai changé la litière, ça puait": claim Litière du chat
      "litiere nettoyee": claim Litière du chat
      "papa la caisse du chat c fait": claim Litière du chat
      "devoirs finiiiis": claim Devoirs
      "j'ai terminé tous mes devoirs pour demain": claim Devoirs
      "jai fait mes devoir de maths": claim Devoirs
      "les plantes ont été arrosées": claim Arroser les plantes
      "je viens juste d'arroser": claim Arroser les plantes
      "mon lit est fait !!": claim Faire son lit
      "lit fait et refait": claim Faire son lit
      "j'ai fait mon lit + mes devoirs": claim Devoirs; claim Faire son lit
      "t'inquiète Théo je fais tes courses": takeover Courses
      "je peux faire les courses à la place de théo": takeover Courses
      "je dors chez une copine ce soir, mets mes tâches en pause jusqu'à demain": request_pause Inès
      "voyage scolaire jusqu'à jeudi": request_pause Inès
      "je révise, pas de rappels pendant 1h": focus
      "je serai rentrée vers 17h45": expect Inès 01T17:45
      "est-ce que je peux avoir 30 min de console stp": redeem 30 minutes de console
      "je veux utiliser mes points pour la console": redeem 30 minutes de console
      "je mets de côté pour la soirée pizza": save Soirée pizza
      "le linge est pas sec": ''
      "j'étends le linge dans 5 min": ''
      "jai pas eu le temps pour la litiere": ''
      "c'est pas moi qui ai arrosé les plantes": ''
      "j'ai trop de devoirs": ''
      "devoirs bientôt finis": ''
      "je suis dans mon lit": ''
      "quelqu'un a arrosé les plantes ?": ''
      "jfais mes devoirs tout à l'heure": ''
      "j'ai fait tomber le linge": ''
      "j'ai même pas commencé mes devoirs": ''
      "la litière est à changer": ''
  - member: Théo
    says:
      "sdb nettoyée": claim Salle de bain
      "j'ai récuré la salle de bains de fond en comble": claim Salle de bain
      "j'ai débarrassé": claim Débarrasser la table
      "table debarassée": claim Débarrasser la table
      "j'ai sorti la poubelle jaune en partant": claim Poubelle jaune
      "le tri est descendu": claim Poubelle jaune
      "courses faites, y avait plus de lait": claim Courses
      "je suis allé faire les courses chez Leclerc": claim Courses
      "j'ai passé la tondeuse": claim Tondre la pelouse
      "pelouse tondue 💪": claim Tondre la pelouse
      "je pars faire les courses": ''
      "la salle de bain est libre": ''
      "j'ai fini dans la salle de bain": ''
      "faudrait tondre la pelouse": ''
      "j'allais sortir la poubelle jaune": ''
      "c'était à moi de débarrasser la table ?": ''
      "j'ai fait la liste des courses": ''
  - member: Karim
    given: ["claim Devoirs", "claim Courses"]
    says:
      "c'est bon pour les devoirs d'Inès, je valide": approve Devoirs
      "devoirs validés bravo": approve Devoirs
      "je valide les deux": approve Courses; approve Devoirs
      "courses refusées il manque le pain": disapprove Courses
      "on saute la pelouse cette semaine, il pleut": skip Tondre la pelouse
      "Théo est chez sa mère jusqu'à dimanche soir": pause Théo
      "rajoute 10 pts à Inès": adjust Inès 10
      "je regarde les devoirs ce soir avant de valider": ''
