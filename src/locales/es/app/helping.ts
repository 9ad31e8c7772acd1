import type * as english from '../../en/app/helping.ts';
import type { Translation } from '../../translation.ts';

export const helping: Translation<typeof english.helping> = {
  take: 'Relevar a {name}',
  ask: 'Pedir un relevo',
  title: '{own, select, true {Pedir ayuda} other {Ayudar a {name}}}',
  who: '¿Quién se encarga?',
  how: 'Cómo cuenta',
  exchange: 'Devolver el favor',
  exchangeHint: '{name} ayudó hace poco. Esto no gasta ningún relevo.',
  counted: 'Un relevo nuevo',
  countedHint: 'Cuenta para el límite semanal',
  confirm: '{own, select, true {Lo hago yo} other {Lo hace {name}}}',
  taken: '{own, select, true {Te encargas de «{chore}»} other {{name} se encarga de «{chore}»}}',
  handBack: '{own, select, true {Al final lo hago yo} other {Devolvérsela a {name}}}',
  handedBack: '{own, select, true {«{chore}» te toca otra vez} other {«{chore}» le toca otra vez a {name}}}',
  takeovers: 'Relevos',
  left: '{count, plural, =0 {No queda ninguno} one {Queda #} other {Quedan #}} esta semana',
  allowance:
    'Esta semana: {used, plural, one {# usado} other {# usados}}, {left, plural, one {queda #} other {quedan #}}. Cuenta tanto ayudar como recibir ayuda.',
  none: 'Aún no hay relevos',
  noneText: 'Para ayudar a alguien, toca una de sus tareas y encárgate de ella.',
  entry: '{exchange, select, true {{taker} por {owner}, a cambio} other {{taker} por {owner}}}',
  outcomes: {
    open: 'Por hacer',
    waiting: 'Por revisar',
    on_time: 'Hecha a tiempo',
    late: 'Hecha tarde',
    handed_back: 'Devuelta',
    not_done: 'Sin hacer',
  },
  page: 'Ayuda mutua',
  span: 'Desde cuándo',
  weeks: '{weeks, plural, =52 {Un año} one {# semana} other {# semanas}}',
  whoHelps: 'Quién ayuda y quién recibe ayuda',
  helped: 'ayudó',
  was_helped: 'recibió ayuda',
  finishedLate: '{count, number} con retraso',
  atLimit: '{count, plural, one {# semana} other {# semanas}} en el límite',
  lately: 'Últimamente',
  limit: 'El límite semanal',
  refused:
    '{count, plural, =0 {No le ha impedido ayudar a nadie.} one {Impidió ayudar una vez.} other {Impidió ayudar # veces.}}',
  limitText:
    '{count, plural, =0 {Los relevos están desactivados.} one {Cada miembro puede participar en # relevo por semana, ayude o reciba ayuda.} other {Cada miembro puede participar en # relevos por semana, ayude o reciba ayuda.}}',
  perWeek: 'Relevos por semana',
};
