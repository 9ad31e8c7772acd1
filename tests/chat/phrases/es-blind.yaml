# Spanish. Model-written without sight of the vocabulary, scored once (docs/chat.md), and then used to tune it.
household: { language: es }
members: [{ name: Sofía, points: 40 }, { name: Diego, points: 25 }, { name: Marta, approver: true }]
chores:
  Fregar los platos: Sofía
  Ordenar la habitación: Sofía
  Pasear al perro: Sofía
  Deberes: Sofía
  Regar las plantas: Sofía
  Hacer la cama: Sofía
  Poner la mesa: Sofía
  Sacar la basura: Diego
  Pasar la aspiradora: Diego
  Limpiar el baño: Diego
  Dar de comer al gato: Diego
  Doblar la ropa: Diego
rewards: [{ name: Helado, cost: 5 }, { name: Noche de cine, cost: 20 }]
groups:
  - member: Sofía
    says:
      "ya fregué los platos": claim Fregar los platos
      "mamá ya están los platos": claim Fregar los platos
      "platos limpios ✅": claim Fregar los platos
      "ya he recogido mi cuarto": claim Ordenar la habitación
      "habitación ordenada": claim Ordenar la habitación
      "ya saqué al perro": claim Pasear al perro
      "vengo de pasear al perro": claim Pasear al perro
      "ya acabé los deberes": claim Deberes
      "terminé la tarea": claim Deberes
      "deberes hechos!!": claim Deberes
      "ya les eché agua a las plantas": claim Regar las plantas
      "e regado las plantas": claim Regar las plantas
      "la cama ya la hice": claim Hacer la cama
      "la mesa está puesta, a comer": claim Poner la mesa
      "he puesto la mesa y he regado": claim Poner la mesa; claim Regar las plantas
      "cama y deberes listos": claim Deberes; claim Hacer la cama
      "hoy saco yo la basura por Diego": takeover Sacar la basura
      "me encargo del baño de diego": takeover Limpiar el baño
      "me puedo pedir un helado?": redeem Helado
      "quiero canjear la noche de cine": redeem Noche de cine
      "estoy ahorrando para la noche de cine": save Noche de cine
      "estoy fuera hasta el viernes": request_pause Sofía
      "no molestar 2 horas": focus
      "todavía no he fregado los platos": ""
      "luego ordeno la habitación": ""
      "ahora saco al perro": ""
      "tengo que regar hoy?": ""
      "casi he terminado los deberes": ""
      "hice la mitad de los deberes": ""
      "papá regó las plantas": ""
      "diego puso la mesa": ""
      "hoy no hay deberes": ""
      "se me olvidó regar las plantas": ""
      "estoy ordenando mi cuarto": ""
      "friega tú los platos": ""
      "quien ha fregado los platos": ""
      "ayer hice la cama": ""
      "ya sacaron al perro": ""
      "habría puesto la mesa pero no hay platos": ""
      "mañana hago la cama te lo prometo": ""
      "no quiero helado": ""
      "cuánto cuesta la noche de cine": ""
      "que riegue las plantas diego": ""
      "ya regó las plantas": ""
      "la abuela ha paseado al perro": ""
  - member: Diego
    says:
      "ya bajé la basura": claim Sacar la basura
      "basura tirada": claim Sacar la basura
      "ya pasé la aspiradora por toda la casa": claim Pasar la aspiradora
      "ya aspiré": claim Pasar la aspiradora
      "el baño ya está limpio": claim Limpiar el baño
      "acabo de terminar el baño": claim Limpiar el baño
      "ya le di de comer al gato 🐱": claim Dar de comer al gato
      "el gato ya comió": claim Dar de comer al gato
      "ropa doblada y guardada": claim Doblar la ropa
      "ya saqué la basura y el baño también está hecho": claim Sacar la basura; claim Limpiar el baño
      "llego a casa a las 6": expect Diego 01T18:00
      "ahorita saco la basura": ""
      "has sacado la basura": ""
      "no puedo aspirar, está rota": ""
      "solo aspiré arriba, falta abajo": ""
      "hay que limpiar el baño": ""
      "la ropa está sin doblar": ""
      "el vecino le dio de comer al gato": ""
      "empecé a limpiar el baño": ""
      "la basura está llena": ""
      "ni he tocado la ropa": ""
      "voy a pasar la aspiradora": ""
      "cuando saque la basura puedo jugar": ""
  - member: Marta
    says:
      "Diego está de campamento hasta el domingo": pause Diego
      "Sofía está mala hasta el miércoles": pause Sofía
      "hoy nos saltamos la aspiradora": skip Pasar la aspiradora
      "dale 5 puntos a Sofía por ayudar": adjust Sofía 5
      "quítale 3 puntos a Diego": adjust Diego -3
      "marca los deberes de Sofía como hechos": claim Deberes; approve Deberes
      "Diego, saca la basura por favor": ""
      "Sofía ordena tu habitación ya!": ""
      "¿Diego ya pasó la aspiradora?": ""
      "Sofía no está enferma": ""
      "a lo mejor Diego se va la semana que viene": ""
      "si limpia el baño le doy 5 puntos a Diego": ""
      "no te saltes la aspiradora": ""
      "a quién le toca la basura?": ""
  - member: Marta
    given: [claim Fregar los platos, claim Sacar la basura]
    says:
      "apruebo todo": approve Fregar los platos; approve Sacar la basura
      "los platos están bien 👍": approve Fregar los platos
      "basura aprobada": approve Sacar la basura
      "aprueba todo menos la basura": approve Fregar los platos
      "rechaza los platos, siguen con grasa": disapprove Fregar los platos
      "no lo apruebes todavía": ""
      "luego miro los platos": ""
      "¿apruebo todo?": ""
      "la basura la apruebo cuando la vea": ""
  - member: Marta
    given: [redeem Noche de cine Sofía]
    says:
      "sí a la noche de cine": reward Noche de cine
      "rechazar noche de cine": refuse Noche de cine
      "la noche de cine quizá el finde": ""
      "lo de la noche de cine ya veremos": ""
  - member: Sofía
    given: [claim Fregar los platos]
    says:
      "uy, deshacer": undo Fregar los platos
      "quita lo de los platos, me equivoqué": undo Fregar los platos
      "no lo deshagas": ""
      "cuándo me lo aprueban?": ""
  - member: Marta
    given: [pause Diego]
    says:
      "Diego ya volvió": resume Diego
