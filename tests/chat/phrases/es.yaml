# Spanish. Model-written, and used to tune the vocabulary. The format is in ../phrases.ts.
household: { language: es }
members: [{ name: Ana }, { name: Beto }, { name: Pilar, approver: true }]
chores:
  Lavar los platos: Ana
  Sacar la basura: Ana
  Hacer la cama: Ana
  Dar de comer al gato: Ana
  Lavarse los dientes: Ana
  Ordenar el cuarto: Ana
  Pasar la aspiradora: Ana
  Hacer los deberes: Ana
  Poner la mesa: Ana
  Regar las plantas: Beto
  Pasear al perro: Beto
  Limpiar el baño: Beto
  Barrer la cocina: Beto
rewards: [{ name: Helado, cost: 0 }, { name: Elegir la película, cost: 0 }]
bonuses: [{ name: Ser amable, points: 3 }]
groups:
  - member: Ana
    says:
      "ya saqué la basura": claim Sacar la basura
      "ya saque la basura": claim Sacar la basura
      "he sacado la basura": claim Sacar la basura
      "ya tiré la basura": claim Sacar la basura
      "boté la basura": claim Sacar la basura
      "basura sacada": claim Sacar la basura
      "basura fuera": claim Sacar la basura
      "la basura ya la saqué": claim Sacar la basura
      "acabo de sacar la basura": claim Sacar la basura
      "ya bajé la basura mamá": claim Sacar la basura
      "hecho: Sacar la basura": claim Sacar la basura
      "ya saqe la basura": claim Sacar la basura
      "Ya saqué la basura, ¿puedo salir?": claim Sacar la basura
      "🗑 ✅": claim Sacar la basura
      "mamá ya saqué la basura": claim Sacar la basura
      "platos hechos": claim Lavar los platos
      "ya lavé los platos": claim Lavar los platos
      "lave los platos": claim Lavar los platos
      "fregué los platos": claim Lavar los platos
      "ya lave los trastes": claim Lavar los platos
      "los platos están limpios": claim Lavar los platos
      "platos ✅": claim Lavar los platos
      "platos listos": claim Lavar los platos
      "listo los platos": claim Lavar los platos
      "terminé de lavar los platos": claim Lavar los platos
      "ya están los platos": claim Lavar los platos
      "ya e lavado los platos": claim Lavar los platos
      "ya lavé los paltos": claim Lavar los platos
      "marca los platos como hechos": claim Lavar los platos
      "ya hice los platos!!": claim Lavar los platos
      "los platos ya están": claim Lavar los platos
      "lavé los platos de la cena, estoy agotada": claim Lavar los platos
      "platos listooos": claim Lavar los platos
      "hice la cama": claim Hacer la cama
      "ya hize mi cama": claim Hacer la cama
      "cama hecha": claim Hacer la cama
      "cama echa": claim Hacer la cama
      "ya tendí la cama": claim Hacer la cama
      "hecha la cama": claim Hacer la cama
      "ya he hecho la cama": claim Hacer la cama
      "ya le di de comer al gato": claim Dar de comer al gato
      "le puse comida al gato": claim Dar de comer al gato
      "gato alimentado": claim Dar de comer al gato
      "el gato ya comió": claim Dar de comer al gato
      "alimenté a la gata": claim Dar de comer al gato
      "le di al gato de comer": claim Dar de comer al gato
      "ya me lavé los dientes": claim Lavarse los dientes
      "me cepille los dientes": claim Lavarse los dientes
      "dientes limpios": claim Lavarse los dientes
      "me he lavado los dientes": claim Lavarse los dientes
      "ordené mi cuarto": claim Ordenar el cuarto
      "ya recogí mi habitación": claim Ordenar el cuarto
      "dejé el cuarto ordenado": claim Ordenar el cuarto
      "ya limpie mi recamara": claim Ordenar el cuarto
      "ya pasé la aspiradora": claim Pasar la aspiradora
      "aspiré": claim Pasar la aspiradora
      "he pasado el aspirador": claim Pasar la aspiradora
      "aspiradora hecha": claim Pasar la aspiradora
      "ya hice la tarea": claim Hacer los deberes
      "terminé los deberes": claim Hacer los deberes
      "deberes terminados": claim Hacer los deberes
      "ya acabé la tarea de mates": claim Hacer los deberes
      "ya puse la mesa": claim Poner la mesa
      "la mesa está puesta": claim Poner la mesa
      "lavé los platos y saqué la basura": claim Lavar los platos; claim Sacar la basura
      "platos y basura hechos": claim Lavar los platos; claim Sacar la basura
      "platos hechos, la basura también": claim Lavar los platos; claim Sacar la basura
      "hice la cama pero no lavé los platos": claim Hacer la cama
      "cama hecha, faltan los platos": claim Hacer la cama
      "no saqué la basura": ""
      "no he sacado la basura": ""
      "todavía no lavé los platos": ""
      "aún no hice la cama": ""
      "nunca saqué la basura": ""
      "ni lavé los platos ni saqué la basura": ""
      "platos no hechos": ""
      "los platos no están limpios": ""
      "se me olvidó sacar la basura": ""
      "olvidé lavar los platos": ""
      "platos sin lavar": ""
      "casi terminé los platos": ""
      "lavé la mitad de los platos": ""
      "platos a medias": ""
      "¿saqué la basura?": ""
      "ya saque la basura?": ""
      "¿platos hechos": ""
      "ya sacaste la basura": ""
      "quién lavó los platos": ""
      "platos hechos, no?": ""
      "está hecha la cama": ""
      "los platos están limpios verdad": ""
      "voy a sacar la basura": ""
      "sacaré la basura": ""
      "lavare los platos": ""
      "limpiare mi cuarto": ""
      "ahorita lavo los platos": ""
      "ya saco la basura": ""
      "luego hago la cama": ""
      "mañana lavo los platos": ""
      "estoy lavando los platos": ""
      "tengo que lavar los platos": ""
      "iba a sacar la basura": ""
      "lavo los platos y listo": ""
      "yo lavo los platos": ""
      "saca la basura": ""
      "recoge tu cuarto": ""
      "tiende la cama": ""
      "por favor saque la basura": ""
      "saque la basura por favor": ""
      "quiero los platos lavados": ""
      "que Beto ponga la mesa y saque la basura": ""
      "dile a Beto que lave los platos": ""
      "a lavar los platos": ""
      "cuando lave los platos te aviso": ""
      "si lave los platos me das un helado": ""
      "Beto sacó la basura": ""
      "sacó la basura": ""
      "mamá lavó los platos": ""
      "platos hechos por Beto": ""
      "Beto ha lavado los platos y sacado la basura": ""
      "lavaba los platos": ""
      "ayer saqué la basura": ""
      "saqué la basura, es broma": ""
      "platos hechos 🙄": ""
      "creo que lavé los platos": ""
      "ojalá platos hechos": ""
      "sequé los platos": ""
      "quité la mesa": ""
      "lavado de platos": ""
      "me corté con los platos": ""
      "dejé de lavar los platos": ""
      "hola": ""
      "gracias": ""
      "yo riego las plantas por Beto": takeover Regar las plantas
      "me encargo de las plantas de Beto": takeover Regar las plantas
      "relevo a Beto en Regar las plantas": takeover Regar las plantas
      "voy a regar las plantas de Beto": takeover Regar las plantas
      "las plantas de Beto las riego yo": takeover Regar las plantas
      "ausente hasta el viernes": request_pause Ana
      "estoy enferma hasta mañana": request_pause Ana
      "me voy de viaje hasta el 15 de marzo": request_pause Ana
      "estaré fuera 3 días": request_pause Ana
      "no estoy hasta el lunes": request_pause Ana
      "hoy estoy enferma": request_pause Ana
      "pausa mis tareas una semana": request_pause Ana
      "no molestar 2 horas": focus
      "no me molestes hasta las 5": focus
      "silencio media hora": focus
      "no molestar por una hora y media": focus
      "estoy estudiando hasta las 6 de la tarde, no me molestes": focus
      "llego a las 6": expect Ana 01T18:00
      "llego a casa a las seis": expect Ana 01T18:00
      "vuelvo sobre las 6 de la tarde": expect Ana 01T18:00
      "estaré en casa a las 18:00": expect Ana 01T18:00
      "llego tipo 6": expect Ana 01T18:00
      "llego a las seis y media": expect Ana 01T18:30
      "en casa a las 18.30": expect Ana 01T18:30
      "llego a las 6 menos cuarto": expect Ana 01T17:45
      "llego en 20 minutos": expect Ana 01T10:20
      "voy para casa, llego en veinte min": expect Ana 01T10:20
      "canjear Helado": redeem Helado
      "quiero canjear un helado": redeem Helado
      "me das un helado?": redeem Helado
      "usa mis puntos en un helado": redeem Helado
      "ahorrar para Elegir la película": save Elegir la película
      "estoy ahorrando para la peli": save Elegir la película
      "no quiero canjear el helado": ""
      "cuánto cuesta el helado": ""
      "me comí un helado": ""
      "dale 5 puntos a Ana": ""
      "no llego a casa": ""
      "llegué a las 6": ""
  - member: Beto
    says:
      "ya regué": claim Regar las plantas
      "regue las plantas": claim Regar las plantas
      "plantas regadas": claim Regar las plantas
      "les eché agua a las plantas": claim Regar las plantas
      "saqué al perro": claim Pasear al perro
      "ya saqué a pasear al perro": claim Pasear al perro
      "saqué al perro a pasear": claim Pasear al perro
      "paseé a la perra por el parque": claim Pasear al perro
      "perro paseado": claim Pasear al perro
      "limpié el baño": claim Limpiar el baño
      "baño limpio": claim Limpiar el baño
      "ya lave el bano": claim Limpiar el baño
      "el baño quedó impecable": claim Limpiar el baño
      "barrí la cocina": claim Barrer la cocina
      "ya barri": claim Barrer la cocina
      "barre la cocina": ""
      "limpio el baño": ""
      "limpió el baño": ""
      "ya me bañé": ""
      "fui al baño": ""
      "terminé con el baño": ""
      "bañé al perro": ""
      "ya cociné": ""
      "barrió la cocina": ""
      "riegue las plantas": ""
  - member: Ana
    given: ["claim Lavar los platos"]
    says:
      "desmarca los platos": undo Lavar los platos
      "deshacer Lavar los platos": undo Lavar los platos
      "marqué los platos sin querer": undo Lavar los platos
      "anula lo de los platos": undo Lavar los platos
  - member: Ana
    given: ["takeover Regar las plantas Ana"]
    says:
      "se la devuelvo": hand_back Regar las plantas
      "le devuelvo las plantas a Beto": hand_back Regar las plantas
      "al final no puedo con las plantas": hand_back Regar las plantas
  - member: Pilar
    given: ["claim Lavar los platos"]
    says:
      "aprobar Lavar los platos": approve Lavar los platos
      "apruebo los platos de Ana": approve Lavar los platos
      "aprobado": approve Lavar los platos
      "apruébalo": approve Lavar los platos
      "aprobar todo": approve Lavar los platos
      "platos aprobados": approve Lavar los platos
      "aprueba lo de Ana": approve Lavar los platos
      "¿puedes aprobar los platos?": approve Lavar los platos
      "aprueba los platos con 5 puntos": approve Lavar los platos 5
      "rechazar Lavar los platos": disapprove Lavar los platos
      "rechaza los platos, siguen con grasa": disapprove Lavar los platos
      "no apruebo los platos": disapprove Lavar los platos
      "que Ana repita los platos": disapprove Lavar los platos
      "no apruebes los platos": ""
      "¿aprobé los platos?": ""
      "luego apruebo los platos": ""
      "aprobaré los platos": ""
      "Ana aprobó el examen": ""
      "aprueba los platos si están limpios": ""
      "apruebo los platos mañana": ""
  - member: Pilar
    says:
      "saltar Regar las plantas esta semana": skip Regar las plantas
      "hoy no hace falta regar": skip Regar las plantas
      "salta las plantas hoy, ha llovido": skip Regar las plantas
      "no hay que regar las plantas hoy": skip Regar las plantas
      "Ana está enferma hasta el jueves": pause Ana
      "pausa a Ana hasta el viernes": pause Ana
      "Ana se va de campamento dos semanas": pause Ana
      "Ana está enferma hoy": pause Ana
      "Dale 5 puntos a Ana por ayudar": adjust Ana 5
      "dale a Ana cinco puntos": adjust Ana 5
      "+5 Ana": adjust Ana 5
      "5 puntos para Ana": adjust Ana 5
      "súmale 5 puntos a Ana": adjust Ana 5
      "quítale 3 puntos a Beto por gritar": adjust Beto -3
      "Beto -3": adjust Beto -3
      "bonificación para Ana por ser amable": apply Ser amable Ana
      "concede Helado a Ana": reward Helado
      "no le des 5 puntos a Ana": ""
      "no saltes las plantas": ""
      "Ana no está enferma": ""
      "¿Ana está enferma hasta el jueves?": ""
      "le daré 5 puntos a Ana": ""
  - member: Pilar
    given: ["pause Ana"]
    says:
      "Ana ya volvió": resume Ana
      "Ana está de vuelta": resume Ana
      "reanuda las tareas de Ana": resume Ana
  - member: Pilar
    given: ["redeem Helado Ana"]
    says:
      "aprueba el helado de Ana": reward Helado
      "sí al helado": reward Helado
      "rechaza el helado": refuse Helado
      "no al helado": refuse Helado
  - member: Pilar
    given: ["call climate.set_temperature climate.salon"]
    says:
      "confirma la calefacción": confirm climate.salon
      "sí al termostato": confirm climate.salon
      "no toques la calefacción": decline climate.salon
      "no a la calefacción": decline climate.salon
  # Near misses.
  - member: Ana
    says:
      "no, no saqué la basura": ""
      "no e sacado la basura": ""
      "nose si saque la basura": ""
      "noo saque la basura": ""
      "nunca e lavado los platos": ""
      "q saque la basura Beto": ""
      "saque la basura Beto": ""
      "Beto saque la basura": ""
      "Beto, saque la basura": ""
      "sacó la basura Beto": ""
      "la basura la sacó Beto": ""
      "la basura la saco yo": ""
      "la basura la saco luego": ""
      "ya la saco": ""
      "los platos los lavó mamá": ""
      "ha sacado la basura": ""
      "han lavado los platos": ""
      "has hecho la cama": ""
      "habré lavado los platos": ""
      "había lavado los platos": ""
      "hubiera lavado los platos": ""
      "debí lavar los platos": ""
      "intenté lavar los platos": ""
      "empecé a lavar los platos": ""
      "quise sacar la basura": ""
      "fui a sacar la basura pero llovía": ""
      "fui a lavar los platos y no había jabón": ""
      "salí a sacar la basura y no pude": ""
      "platos hechos para las 8": ""
      "los platos listos en 10 minutos": ""
      "platos listos mañana": ""
      "cama hecha antes de salir": ""
      "los platos tienen que estar lavados": ""
      "necesito la cama hecha": ""
      "deja la cama hecha": ""
      "deje la cama hecha porfa": ""
      "platos hechos porfa": ""
      "platos lavados o no hay tele": ""
      "sin tele hasta que esté la cama hecha": ""
      "cama deshecha": ""
      "cama mal hecha": ""
      "deshice la cama": ""
      "rompí los platos": ""
      "ensucié los platos": ""
      "compré platos": ""
      "guardé los platos": ""
      "metí la basura": ""
      "me fui a la cama": ""
      "ya estoy en la cama": ""
      "cama lista?": ""
      "estoy lista para hacer la cama": ""
      "listo para sacar la basura": ""
      "lista de deberes": ""
      "tengo deberes": ""
      "tengo los deberes a medias": ""
      "tengo los deberes casi hechos": ""
      "tengo muchos deberes": ""
      "me pusieron deberes": ""
      "el gato no ha comido": ""
      "el gato comió?": ""
      "el gato quiere comer": ""
      "el gato ya comió, creo": ""
      "bañé al gato": ""
      "acabó de lavar los platos": ""
      "acabo de llegar": ""
      "termino los platos y voy": ""
      "termino los deberes": ""
      "terminaré los deberes": ""
      "cuando termine los deberes": ""
      "en cuanto termine los deberes": ""
      "apenas termine los deberes": ""
      "después de que lave los platos": ""
      "antes que lave los platos": ""
      "una vez lavados los platos": ""
      "una vez hecha la cama, salgo": ""
      "hechos los deberes podré salir": ""
      "lavé los platos ayer": ""
      "lavé los platos la semana pasada": ""
      "lavé los platos. mentira": ""
      "lavé los platos... bueno no": ""
      "lavé los platos jaja no": ""
      "lavé algunos platos": ""
      "lavé un plato": ""
      "lavé dos platos": ""
      "lavé los platos menos las ollas": ""
      "puse los platos en la mesa": ""
      "me puse en la mesa": ""
      "mamá dice: platos hechos": ""
      "dijo \"platos hechos\"": ""
      "hoy toca lavar los platos": ""
      "hoy lavo los platos": ""
      "hoy saco la basura": ""
      "sacando la basura": ""
      "lavando platos": ""
      "la basura está fuera de control": ""
      "los platos están sucios": ""
      "la basura está llena": ""
      "hace la cama": ""
      "haz la cama": ""
      "haga la cama": ""
      "hagan la cama": ""
      "ponga la mesa": ""
      "pon la mesa": ""
      "ordena tu cuarto": ""
      "ordene su cuarto": ""
      "lávate los dientes": ""
      "lávese los dientes": ""
      "lavé mi plato nada más": ""
      "y si lave los platos": ""
      "como que lave los platos": ""
      "ni modo que lave los platos": ""
      "para que lave los platos": ""
      "acaso lavé los platos": ""
      "se lavaron los platos": ""
      "tiré los platos": ""
      "pasé por el cuarto": ""
      "salí del cuarto": ""
      "terminé con el gato": ""
      "comí en la mesa": ""
      "mesa lista para cuándo": ""
      "pasé los deberes": ""
      "no estoy ausente": ""
      "estuve enferma hasta ayer": ""
      "estoy mala en mates": ""
      "llego tarde": ""
      "no llego a las 6": ""
      "fuera hasta mañana la basura": ""
      "hasta mañana": ""
      "bueno": ""
      "ya": ""
      "ya voy": ""
      "ya mismo": ""
      "voy a hacer lo de Beto?": ""
      "¿riego las plantas por Beto?": ""
      "no riego las plantas por Beto": ""
      "Beto riega las plantas por Ana": ""
      "rego las plantas por Beto": ""
  - member: Pilar
    given: ["claim Lavar los platos"]
    says:
      "no aprobar los platos todavía": ""
      "no sé si aprobar los platos": ""
      "no los apruebo todavía": ""
      "Beto aprobó los platos": ""
      "no rechaces los platos": ""
      "no anules los platos": ""
      "aprobé el examen": ""
      "he aprobado mates": ""
      "vale": ""
      "los platos no están aprobados?": ""
      "no hace falta aprobar los platos": ""
      "no hace falta que riegues": ""
      "no hay plantas": ""
      "no hace falta saltar las plantas hoy": ""
      "hoy no hay que saltar las plantas": ""
      "no le quites puntos a Beto": ""
      "le quito 3 puntos a Beto si grita": ""
      "dale 5 puntos a Ana cuando termine": ""
      "Ana tiene 5 puntos": ""
      "le dio 5 puntos a Ana": ""
      "le quitó 3 puntos a Beto": ""
      "confirmó los platos": ""
      "rechazó los platos": ""
      "aceptó los platos": ""
      "Ana estaba enferma hasta hoy": ""
      "Ana lava los platos": ""
      "no pauses a Ana": ""
  - member: Beto
    given: ["claim Regar las plantas"]
    says:
      "no deshacer": ""
      "no desmarques las plantas": ""
      "retiró las plantas": ""
      "regresa el perro": ""
      "ya regresé": ""
      "cubrió a Ana en los platos": ""
      "relevó a Ana en los platos": ""
      "canjeó el helado": ""
      "ahorró para el helado": ""
      "llegó a las 6": ""
      "regresó a las 6": ""
