# What is excepted from "approve everything" must never be approved. Model-written, and used to tune the vocabularies.
household: { language: en }
members: [{ name: Ana, points: 60 }, { name: Ben }, { name: Pat, approver: true }]
chores: { Dishes: Ana, Bins: Ben }
rewards: [{ name: Ice cream, cost: 5 }, { name: Film night, cost: 20 }]
groups:
  - member: Pat
    given: [claim Dishes, claim Bins, redeem Ice cream Ana, redeem Film night Ana]
    says:
      "approve all except the bins and film night": approve Dishes; reward Ice cream
      "approve all except film night and the bins": approve Dishes; reward Ice cream
      "approve all except the bins, and film night": approve Dishes; reward Ice cream
      "approve all except the bins or film night": approve Dishes; reward Ice cream
      "approve all except ice cream and film night": approve Dishes; approve Bins
      "approve everything but the bins, film night and the dishes": reward Ice cream
      "approve all except the bins, they are still full": approve Dishes; reward Ice cream; reward Film night
      "approve all except the bins and ana's film night": ''
      "approve all except the bins and ana": ''
      "approve all except the bins, the dishes too": ''
      "approve all except the bins and the thing ana asked for": ''
      "approve all except the bins and reject film night": approve Dishes; reward Ice cream; refuse Film night
      "approve everything, reject the bins": approve Dishes; reward Ice cream; reward Film night; disapprove Bins
      "approve the dishes and film night": approve Dishes; reward Film night
---
household: { language: de }
members: [{ name: Ana, points: 60 }, { name: Ben }, { name: Pat, approver: true }]
chores: { Abwasch: Ana, Müll: Ben }
rewards: [{ name: Eis, cost: 5 }, { name: Filmabend, cost: 20 }]
groups:
  - member: Pat
    given: [claim Abwasch, claim Müll, redeem Eis Ana, redeem Filmabend Ana]
    says:
      "bestätige alles außer Müll und Filmabend": approve Abwasch; reward Eis
      "bestätige alles außer Filmabend und Müll": approve Abwasch; reward Eis
      "alles bestätigen bis auf Eis und Filmabend": approve Abwasch; approve Müll
      "alles außer Müll und Filmabend bestätigen": approve Abwasch; reward Eis
      "alles bestätigen außer Müll, Filmabend auch": ''
      "alles bestätigen, Filmabend ablehnen": approve Abwasch; approve Müll; reward Eis; refuse Filmabend
---
household: { language: es }
members: [{ name: Ana, points: 60 }, { name: Ben }, { name: Pat, approver: true }]
chores: { Platos: Ana, Basura: Ben }
rewards: [{ name: Helado, cost: 5 }, { name: Noche de cine, cost: 20 }]
groups:
  - member: Pat
    given: [claim Platos, claim Basura, redeem Helado Ana, redeem Noche de cine Ana]
    says:
      "aprueba todo menos la basura y la noche de cine": approve Platos; reward Helado
      "aprueba todo menos la noche de cine y la basura": approve Platos; reward Helado
      "aprueba todo salvo el helado y la noche de cine": approve Platos; approve Basura
---
household: { language: es }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores: { Deberes: Ana, Regar las plantas: Ana }
groups:
  - member: Ana
    says:
      "hice los deberes, mates no": ''
      "hice los deberes de mates": claim Deberes
---
household: { language: fr }
members: [{ name: Ana, points: 60 }, { name: Ben }, { name: Pat, approver: true }]
chores: { Vaisselle: Ana, Poubelles: Ben }
rewards: [{ name: Glace, cost: 5 }, { name: Soirée film, cost: 20 }]
groups:
  - member: Pat
    given: [claim Vaisselle, claim Poubelles, redeem Glace Ana, redeem Soirée film Ana]
    says:
      "valide tout sauf les poubelles et la soirée film": approve Vaisselle; reward Glace
      "valide tout sauf les poubelles, la soirée film": approve Vaisselle; reward Glace
      "valide tout sauf la glace et la soirée film": approve Vaisselle; approve Poubelles
