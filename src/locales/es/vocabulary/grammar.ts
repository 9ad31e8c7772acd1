import type { Grammar } from '../../../engines/chat/vocabulary.ts';
import { claimFrames, claimMacros } from './claims.ts';
import { arrivalFrames, callFrames, homeMacros } from './home.ts';
import { pointEnquiryFrames, pointMacros, pointRequestFrames } from './points.ts';
import { idioms, remarkFrames, remarkMacros } from './remarks.ts';
import { requestFrames, requestMacros } from './requests.ts';

export const grammar: Grammar = {
  macros: {
    is: 'está | están | yaestá',
    things: '[a] <thing> {(, | y | e | , y) [a] <thing>}',
    lo: 'lo | la | los | las',
    it: '$lo | eso | esto | esa | ese',
    someone: '<member> {(, | y | e) [a] <member>}',
    elder: 'mamá | mami | ma | papá | papi | <approver>',
    // A request put as a question is still a request.
    kindly: '[porfa] [[me] (puedes | podés | podrías) =polite [porfa] | quiero | quisiera | me gustaría]',
    ...claimMacros,
    ...requestMacros,
    ...pointMacros,
    ...homeMacros,
    ...remarkMacros,
  },
  frames: [
    idioms,
    claimFrames,
    arrivalFrames,
    ...requestFrames,
    ...pointRequestFrames,
    ...callFrames,
    ...pointEnquiryFrames,
    ...remarkFrames,
  ],
  // Not "e", which is more often "he" misspelt: "no e sacado la basura".
  and: 'y',
  but: 'pero',
  self: 'yo',
  asking: 'puedo, podemos, puedes, me, qué, cuándo, cómo, dónde, hay',
  jokes:
    'broma, bromeo, bromeando, sarcasmo, mentí, miento, imagina, imagínate, soñé, sueño, soñando, finge, supongamos',
  conditions: 'si, cuando, salvo, excepto, menos, solo, apenas, después, hasta, mientras, siempre, suponiendo',
  // "Que" also makes an order of what follows: "que barra y saque la basura".
  hedges: `si, que, quizá, quizás, tal, capaz, igual, ojalá, supuestamente, aparentemente, creo, cree, supongo, parece, pienso,
    espero, dice, dijo, dicen, dije, dile, decile, diles, según, escribió, pidió, pregunta, luego, mañana, ejemplo, quiero,
    quiere, necesito, debería, habría, hubiera, recuérdame, recuerda, todavía, aún, espera, cuando`,
  doubts: `no, ni, nunca, jamás, nada, nadie, ningún, ninguno, ninguna, tampoco, sin, mitad, medio, medias, casi, parte, algunos,
    algunas, poco, todavía, aún, resto, menos, excepto, salvo, falta, faltan, faltó, queda, quedan, quedó, quedaron, ayer,
    anoche, anteayer, antier, pasada, pasado, hace, lunes, martes, miércoles, jueves, viernes, sábado, domingo, semana, voy,
    haré, hago, hizo, hicieron, haciendo, mamá, papá, hermano, hermana, abuela, abuelo, alguien, quién, ella, ellos, otro,
    otra, mal, error, falso, debe, debo, tengo, tienes, primero, antes, cuando, después, intenté, intento, pulgarabajo,
    porciento, vecino, vecina, robot, regla, orden, o, solo, prueba, verdad, turno, roto, rota, sucio, sucia, sucios,
    sucias, remojo, apenas, siempre, normalmente, pronto, más, ayudó, olvidé, olvidó`,
  ordinals: [
    '1, primera, primero, uno',
    '2, segunda, segundo, dos',
    '3, tercera, tercero, tres',
    '4, cuarta, cuatro',
    '5, quinta, quinto, cinco',
    '6, sexta, sexto, seis',
    '7, séptima, séptimo, siete',
    '8, octava, octavo, ocho',
  ],
  keywords: {
    points: 'puntos, saldo',
    shop: 'premios, recompensas, canjear, alcanza',
    goals: 'metas, rango, insignias',
    allowance: 'relevos',
    due: 'tareas, pendientes, quehaceres',
    help: 'ayuda, comandos',
  },
};
