import type * as english from '../../en/app/sign-on.ts';
import type { Translation } from '../../translation.ts';

export const signOn: Translation<typeof english.signOn> = {
  continue: 'Continuar con {provider}',
  failed: 'No se pudo iniciar sesión',
  back: 'Volver',
  title: 'Entrar con {provider}',
  off: 'Sin vincular',
  as: 'Cuenta vinculada: {account}',
  connect: 'Vincular',
  connectText: 'Confirma tu contraseña de Pitchin y luego inicia sesión allí. Después podrás entrar de las dos formas.',
  disconnect: 'Desvincular',
  disconnectText:
    'Al desvincularla, solo podrás entrar con tu contraseña y se cerrará la sesión en tus otros dispositivos.',
  onlyWayIn: 'Es tu única forma de entrar. Para usar una contraseña, pide un enlace a quien administra tu hogar.',
};
