import { wordsIn } from './verbs.ts';

/** Everyday words that are a slip of the thumb away from one of the vocabulary's, and are none. */
export const common: string[] = wordsIn(`
  abajo abierto abrir abuela acaso agua ahí aire algo alguien algún alguna alguno allá allí alto amigo amiga ante año años
  aquel aquí árbol arriba aún aunque auto bajo banco barco barra barrio barro basta bastante beber boca bola bolso bonito
  bote brazo cabeza cada caer café caja calle calma calor cambio camino camión camisa campo canción cansa cara carne caro
  carta casi caso causa cerca cerdo cielo cine ciudad clase cocido cola comer comí comió como compro contar contra copa
  correr corto cosa cosas creer cuadro cuanto cuenta cuento cuerpo culpa cuota dando debe deben debes debo debía decir dedo
  dejo demás dentro desde dicen dices dicho diga digo dijo dije dinero dio dieron diste dolor donde dormir duda duele duro
  edad ella ellas ellos entre eran eres esas esos estaba estaban estado estará estarán estaría esté estén estuve falso
  falta fácil feliz fiesta final forma foto frío fruta fuego fuerte fueron fuiste ganas gasto gente gorro grado gusta haber
  había habían habrá habré habría hablar hace hacen haces hacha hacia haciendo hacemos haga hagan hagas hambre han hará
  harán harás haremos haría has hay haya hayas hicieron hiciera hicimos hiciste hielo hija hijo hizo hombre horno hubiera
  hubiese huele huevo idea iba igual jamás jugar juego junto lado largo lástima leche lecho lejos lento libre liso listón
  llama llamar llave llaves lleno llorar lluvia loco lugar luna luz madre mal mala malo mano manos marco media medio mejor
  menos mesas miedo mientras mirar misa mismo modo mono moto mucha mucho mujer mundo nada nadie negro nena nene niña niño
  ningún ninguna ninguno nombre nota nueva nuevo nunca obra odio ojo olor otra otro padre palo papel parar pared parece
  parte pasa paso pasta pata pato patos pausado pecho pedir pelo pena pensar peor perder perno pero pesa peso pico pie piel
  pienso pieza pila pinta pintar pizza plan plana plano playa plaza plazo pobre poca poco poder podía podrá podré pollo
  ponen pones ponga pondré pondrá ponía poniendo postre pronto prueba pude pudo pueda puede pueden puerta puso pusieron
  pusiste pusimos quedo quería quien quiere quieren quieres quise quiso rato razón resto rico risa roja rojo rota roto
  rueda ruido saber sabes sala salgo salir salsa salud sano seca seco según seguro sentir será sería siempre siento sigo
  sigue silla sino sitio sobre sola solo somos sopa sucia sucio sucias sucios suele sueño suerte tal tampoco tanto tapa
  tarta taza techo tema tenemos tener tenga tenía tendré tiempo tienda tiene tienen tienes tipo tonto traer traje trato
  tren triste tuve tuvo usar vaca vamos van vas vaso veces venga venir verde verdad vez viaje vida viejo viene vino vista
  visto vivir volver vuelta zapato
  apruebe apruebes aprueben apruebas aprueban cierre cuelgue cuelgues deshaga deshagas devuelva devuelvas devuelves devolvió
  friegue friegues frieguen riegue riegues rieguen recoja recojas`);
