// The app shares this, so no schema is loaded here.
const PREFIX = 'photo:';

export function pictureOfPhoto(photo: string): string {
  return PREFIX + photo;
}

/** The photo that a picture names, if it is no emoji. */
export function photoIn(picture: unknown): string | undefined {
  return typeof picture === 'string' && picture.startsWith(PREFIX) ? picture.slice(PREFIX.length) : undefined;
}
