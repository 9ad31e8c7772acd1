# Spanish, in another household. Model-written after the vocabulary, scored once, and then used to tune it.
household: { language: es }
members: [{ name: Lucía }, { name: Mateo }, { name: Carmen, approver: true }]
chores:
  Trastes: Lucía
  Vaciar el lavavajillas: Lucía
  Tender la ropa: Lucía
  Arenero del gato: Lucía
  Piano: Lucía
  Leer 20 minutos: Lucía
  Preparar la mochila: Lucía
  Basura y reciclaje: Mateo
  Fregar el suelo: Mateo
  Hacer la compra: Mateo
  Cortar el césped: Mateo
  Sacar a Toby: Mateo
  Descalcificar la cafetera: Mateo
rewards: [{ name: Media hora de videojuegos, cost: 0 }, { name: Pizza, cost: 0 }]
groups:
  - member: Lucía
    says:
      "ya quedaron los trastes ma": claim Trastes
      "listo, trastes lavados": claim Trastes
      "oye ya lavé todos los platos eh": claim Trastes
      "ya dejé lavados los trastes": claim Trastes
      "lavavajillas vaciado 👍": claim Vaciar el lavavajillas
      "acabo de vaciar el lavaplatos": claim Vaciar el lavavajillas
      "ya saqué los platos del lavavajillas": claim Vaciar el lavavajillas
      "la ropa ya está tendida": claim Tender la ropa
      "colgué la ropa en el patio": claim Tender la ropa
      "ya he tendido": claim Tender la ropa
      "le cambié la arena al gato": claim Arenero del gato
      "arenero limpio!": claim Arenero del gato
      "practiqué piano media hora": claim Piano
      "hoy ya toqué el piano": claim Piano
      "ya leí mis 20 minutos": claim Leer 20 minutos
      "he leído": claim Leer 20 minutos
      "mochila lista para mañana": claim Preparar la mochila
      "ya hice la mochila": claim Preparar la mochila
      "voy a estar en casa de mi abuela hasta el domingo": request_pause Lucía
      "no voy a estar hasta el miércoles": request_pause Lucía
      "no me mandes nada hasta las 7 q tengo examen": focus
      "modo concentración 45 min": focus
      "llego como a las 7:30": expect Lucía 01T19:30
      "estoy en casa a eso de las siete y media": expect Lucía 01T19:30
      "quiero cambiar mis puntos por la pizza": redeem Pizza
      "canjeo los videojuegos porfa": redeem Media hora de videojuegos
      "hoy hago yo la compra de Mateo": takeover Hacer la compra
      "le hago el súper a Mateo": takeover Hacer la compra
      "los trastes los lavo al rato": ""
      "no me dio tiempo de tender la ropa": ""
      "ya casi acabo con los trastes": ""
      "alguien vació el lavavajillas?": ""
      "hoy no toqué el piano": ""
      "leí 5 minutos": ""
      "la ropa sigue mojada": ""
      "prometo que mañana limpio el arenero": ""
      "Mateo ya vació el lavavajillas": ""
      "tengo q practicar piano": ""
      "perdí la mochila": ""
      "me puse la mochila": ""
  - member: Mateo
    says:
      "saqué la basura y el reciclaje": claim Basura y reciclaje
      "ya trapeé": claim Fregar el suelo
      "suelo fregado, no piséis": claim Fregar el suelo
      "he pasado la fregona": claim Fregar el suelo
      "ya fui al súper": claim Hacer la compra
      "compra hecha y guardada": claim Hacer la compra
      "corté el pasto esta mañana": claim Cortar el césped
      "ya saqué a Toby": claim Sacar a Toby
      "Toby ya paseó": claim Sacar a Toby
      "descalcifiqué la cafetera": claim Descalcificar la cafetera
      "cafetera descalcificada": claim Descalcificar la cafetera
      "ahora voy al súper": ""
      "hay que cortar el césped": ""
      "¿saco yo a Toby?": ""
      "nadie ha sacado la basura": ""
      "estaba fregando el suelo": ""
      "se rompió la cafetera": ""
  - member: Carmen
    given: ["claim Trastes"]
    says:
      "muy bien Lucía, aprobado": approve Trastes
      "ok los trastes": approve Trastes
      "revisado y aprobado": approve Trastes
      "los trastes siguen sucios, rechazado": disapprove Trastes
      "todavía no he mirado los trastes": ""
      "Lucía, lava los trastes ya": ""
  - member: Carmen
    says:
      "esta semana nos saltamos el césped": skip Cortar el césped
      "Mateo está de viaje hasta el 10": pause Mateo
      "ponle 10 puntos a Lucía por las notas": adjust Lucía 10
      "réstale dos puntos a Mateo": adjust Mateo -2
