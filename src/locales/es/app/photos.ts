import type * as english from '../../en/app/photos.ts';
import type { Translation } from '../../translation.ts';

export const photos: Translation<typeof english.photos> = {
  of: 'Foto de {name}',
  yours: 'Tu foto',
  required: 'Necesita una foto',
  optional: 'Añade una foto si quieres',
  take: 'Hacer una foto',
  retake: 'Hacer otra',
  choose: 'Elegir una foto',
  send: 'Hecho, enviar la foto',
  without: 'Hecho, sin foto',
  usePhoto: 'Usar una foto',
  delete: 'Eliminar esta foto',
  deleteForGood: 'Eliminarla para siempre',
  unreadable: 'Este archivo no se puede leer como foto. Elige un JPEG, PNG o WebP.',
  setting: {
    title: 'Foto como prueba',
    off: 'No',
    offHint: 'Se marca con un toque.',
    optional: 'Opcional',
    optionalHint: 'Quien la hace puede añadir una foto.',
    required: 'Obligatoria',
    requiredHint:
      'Solo con foto, en la app o en la tableta de pared. Quien aprueba puede marcarla igualmente por otra persona.',
  },
};
