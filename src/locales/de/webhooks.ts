import * as english from '../en/webhooks.ts';
import type { Translation } from '../translation.ts';

export const webhooks: Translation<typeof english.webhooks> = {
  test: 'Das ist ein Test von Pitchin.',
  troubles: {
    bad_address:
      'Die Adresse muss mit https:// oder http:// beginnen und darf weder Leerzeichen noch Benutzername oder Passwort enthalten.',
    forbidden_address:
      'Dieser Server darf diese Adresse nicht aufrufen. Eine im Internet braucht https://. Wer den Server betreibt, kann andere mit --allow-host erlauben.',
    unknown_host: 'Es gibt keinen Host mit diesem Namen.',
    no_connection: 'Es kam keine Verbindung zustande. Prüfe die Adresse und ob der Empfänger läuft.',
    no_answer: 'Der Empfänger hat nicht rechtzeitig geantwortet.',
    bad_certificate: 'Das Zertifikat des Empfängers ist nicht vertrauenswürdig oder abgelaufen.',
    redirected: 'Der Empfänger leitet um (Status {status}). Gib die Adresse an, auf die er umleitet.',
    gone: 'Der Empfänger sagt, dass es diese Adresse nicht mehr gibt (Status 410).',
    rejected: 'Der Empfänger hat mit Status {status} geantwortet.',
    own_fault: 'Pitchin konnte das nicht senden. Der Grund steht im Log des Servers.',
  },
  log: english.webhooks.log,
};
