/** Everyday words, which are never mended into a word of the vocabulary. Forms of "être" and "avoir" matter most. */
export const common = `pas plus rien jamais aucun aucune guère personne point sans ni peu trop presque moins mal
  suis es est sommes êtes sont étais était étaient été serai seras sera serons seront serais serait seraient soit soient sois
  ai as avons avez ont avais avait avaient aurai auras aura aurons auront aurais aurait auraient aie ait eu
  vais vas va allons allez vont allais allait irai ira dois doit devons devez doivent devais devait devrais devrait devra dû
  peux peut pouvons pouvez peuvent pouvais pouvait pourrai pourra pourrais pourrait pu veux veut voulons voulez veulent
  voulais voulait voudrais voudrait voulu faut fallait faudra faudrait fallu faites font faisais faisait faisons fasse
  fasses fera feras ferons feront ferait sais sait savais dis dit dites dire disait vois voit voir vu viens vient venir
  venu venue pars part partir parti partie crois croit pense pensais finis finit finir finira finirai finissais
  failli raté râté rater oublié oublie oublier cassé cassée casser perdu perdue perdre renversé sali salie salir taché
  laissé laisse laisser arrêté commencé commence commencer essayé essaie tenté évité refusé rêvé menti triché promis
  caché cachée volé tombé tombée brûlé bouché bouchée abîmé dérangé dérangée défait défaite mangé mange manger bu dormi
  dort joué joue regardé regarde cherché cherche trouvé trouve vendu vendre prêté gardé garde porté porte posé pose
  touché aimé aime adore déteste marche marché tourne fuit déborde pue sent traîne attend attends pleut neige
  lavait rangeait sortait vidait lavais rangeais sortais vidais pleure crie chante parle parlé appelé appelle levé lève
  sale sales plein pleine pleins pleines mouillé mouillée sec sèche lourd lourde malade mort morte fâché fatigué
  fatiguée faim soif peur flemme envie besoin mieux pire vrai faux fausse facile dur dure long longue court vite tôt tard
  bon bonne beau belle joli mignon gros grosse vieux vieille neuf nouveau nouvelle autre autres même seul seule prêt prête
  moitié partie reste bout morceau tas fois chose truc machin moment temps heure vie monde gens ami amie copain copine
  frère sœur père mère fils fille bébé enfant enfants parents mamie papi tata tonton voisin voisine prof maître
  maison école classe collège lycée travail boulot fac ville rue route gare train bus film jeu jeux match fête foot
  pain lait eau café thé vin bière soupe pâtes riz gâteau glace pomme pizza frites viande poulet sucre sel
  main mains pied pieds tête dos nez yeux cheveux ventre robe pull veste manteau clé clés porte mur toit chaise
  chant champ char chou chaud chute chiot chef chez cher chère chèvre lot loi lin lien liste litre ligne singe lune
  livre libre fable sable stable câble dans dent dont donc bain bien pain nain gain plan plainte plats place plage
  tout tous tour tard toit trop très sous sur sûr seul soin soir sol sort sorte vers verre ver vide ride vitre votre
  quand quoi quel quelle comme comment combien pourquoi parce avec avant après pendant depuis entre contre selon sauf
  toi moi lui eux elle elles ils nous vous leur leurs ton tes ses ces cet cette celui celle ceux ici hier alors ainsi`.split(
  /\s+/,
);
