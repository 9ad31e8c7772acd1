import type * as english from '../../en/app/channels.ts';
import type { Translation } from '../../translation.ts';

export const channels: Translation<typeof english.channels> = {
  title: 'Kanäle',
  text: 'Richte einen Kanal einmal für den Haushalt ein. Jedes Mitglied verbindet sich dann unter „Nachrichten“ damit.',
  names: {
    whatsapp: 'WhatsApp',
    telegram: 'Telegram',
    push: 'Mitteilungen',
    companion: 'Home-Assistant-App',
  },
  about: {
    whatsapp: 'Nachrichten und Chat über dein Twilio-Konto.',
    telegram: 'Nachrichten und Chat über einen eigenen Bot. Braucht keine öffentliche Adresse.',
    push: 'Web Push auf Handys und Computer, mit Tasten zum Antworten. Braucht kein Konto.',
    companion: 'Mitteilungen mit Tasten, auf Handys mit der Companion-App von Home Assistant.',
  },
  failing: '{channel}: Etwas stimmt nicht',
  states: {
    off: 'Nicht aktiv',
    working: 'Eingerichtet',
    failing: 'Gestört',
  },
  bot: '@{name}',
  lastTried: 'Zuletzt ging es {ago} schief.',
  lastFailure: 'Letztes Problem, {ago}: {sentence}',
  week: 'Letzte sieben Tage: {counts}.',
  counts: {
    sent: '{count, number} gesendet',
    failed: '{count, number} fehlgeschlagen',
    unknown: '{count, number} vielleicht nicht angekommen',
    unreachable: '{count, number} nicht zustellbar',
  },
  queued: '{count, plural, one {# Nachricht wartet} other {# Nachrichten warten}} auf den Versand.',
  setUp: 'Einrichten',
  setUpTitle: '{channel} einrichten',
  change: 'Ändern',
  connectMine: 'Mich verbinden',
  connectFirst: 'Der Test geht an dich, also verbinde dich zuerst.',
  remove: 'Diesen Kanal entfernen',
  removeTitle: '{channel} entfernen?',
  removeText:
    'Pitchin vergisst die Schlüssel und sendet auf diesem Weg nichts mehr. Alle Nachrichten stehen weiter im Posteingang.',
  removeConfirm: 'Entfernen',
  removed: '{channel} entfernt',
  whatsapp: {
    noAddress:
      'WhatsApp braucht eine öffentliche HTTPS-Adresse, unter der Twilio diesen Server erreicht, und er hat keine. Starte Pitchin mit --public-url oder nimm Telegram, das keine braucht.',
    plainAddress: 'Diese Adresse nutzt kein HTTPS. Nachrichten gingen also ungeschützt durchs Internet.',
    webhook: 'Webhook-Adresse',
    webhookHint: 'Füge sie in Twilio beim Absender unter „When a message comes in“ ein, als POST.',
    account: 'Account SID',
    accountHint: 'Auf der ersten Seite der Twilio Console. Sie beginnt mit AC.',
    token: 'Auth Token',
    tokenKept: 'Leer lassen, um das gespeicherte zu behalten.',
    sender: 'Absendernummer',
    senderHint: 'Mit Ländervorwahl, etwa +14155238886.',
    templates: 'Vorlagen',
    templatesSet: '{count, number} von {total, number}',
    templatesText:
      'Ohne Vorlagen gibt es keine Tasten, und 24 Stunden nach der letzten Nachricht eines Mitglieds lässt sich nichts mehr senden. Lege diese in Twilios Content Template Builder an und füge hier jeweils die Content SID ein.',
    templateNames: {
      notice: 'Hinweis',
      done: 'Erinnerung',
      approve: 'Bestätigung',
      question: 'Frage',
    },
    templateType:
      '{approval, select, true {Typ {type}. Reiche sie bei WhatsApp zur Freigabe ein.} other {Typ {type}. Sie braucht keine Freigabe.}}',
    templateButton: 'Taste „{title}“ mit der ID {id}',
    body: '{name}: Text',
    sid: '{name}: Content SID',
  },
  telegram: {
    text: 'Sende in Telegram /newbot an @BotFather, beantworte die zwei Fragen und füge das Token ein, das du bekommst.',
    token: 'Bot-Token',
  },
  push: {
    text: 'Pitchin erzeugt eigene Schlüssel. Mitteilungen laufen verschlüsselt über den Push-Dienst des jeweiligen Browsers.',
    contact: 'Kontakt-E-Mail',
    contactHint:
      'Hierhin schreiben Push-Dienste, wenn etwas nicht stimmt. Nötig, wenn der Server keine öffentliche HTTPS-Adresse hat.',
  },
  companion: {
    text: 'Nachrichten laufen über deinen Home Assistant, du musst also nichts eingeben. Jedes Mitglied wählt dann unter „Nachrichten“ ein Handy, und wer es in der Hand hat, kann als dieses Mitglied antworten.',
    toHome: 'Home Assistant verbinden',
  },
};

export const reach: Translation<typeof english.reach> = {
  title: 'Erreichbar über',
  none: 'Es ist noch kein Kanal eingerichtet, Nachrichten bleiben also im Posteingang. Ein Admin kann WhatsApp, Telegram, Mitteilungen oder die Home-Assistant-App einrichten.',
  toChannels: 'Kanal einrichten',
  notLinked: 'Nicht verbunden',
  linked: 'Verbunden: {label}',
  stopped: {
    whatsapp: 'Gestoppt. Sende START, um wieder von Pitchin zu hören.',
    telegram: 'Gestoppt. Hebe die Blockierung des Bots auf und sende START, um wieder von Pitchin zu hören.',
  },
  link: 'Verbinden',
  linkTitle: '{channel} verbinden',
  linkText:
    'Sende diesen Code {own, select, true {von deinem Konto} other {vom Konto von {name}}} in {channel} an {to}. Er gilt einmal, bis {when}.',
  expired: 'Dieser Code ist abgelaufen. Schließe das hier und hol dir einen neuen.',
  code: 'Code',
  qr: 'QR-Code, der den Chat öffnet',
  openChat: '{channel} öffnen',
  nowLinked: 'Verbunden: {channel}',
  phones: {
    title: '{own, select, true {Dein Handy} other {Handy von {name}}}',
    text: 'Wer das Handy in der Hand hat, kann Mitteilungen {own, select, true {in deinem Namen} other {im Namen von {name}}} beantworten.',
    label: 'Handys in Home Assistant',
    taken: 'Mit {name} verbunden',
    none: 'Home Assistant kennt noch kein Handy. Melde dich auf dem Handy in der Companion-App an, erlaube Mitteilungen und sieh noch einmal nach.',
    again: 'Erneut suchen',
  },
  unlink: 'Trennen',
  unlinked: 'Getrennt: {channel}',
  test: 'Test senden',
  devices: '{count, plural, =0 {Auf keinem Gerät} one {Auf # Gerät} other {Auf # Geräten}}',
  deviceName: '{browser} auf {system}',
  someBrowser: 'Ein Browser',
  someSystem: 'diesem Gerät',
  thisDevice: 'Dieses Gerät',
  added: 'Kam {ago} dazu',
  removeDevice: '{name} entfernen',
  turnOn: 'Für dieses Gerät einschalten',
  turnedOn: 'Mitteilungen sind für dieses Gerät an',
  ownDevice: '{name} schaltet sie auf dem eigenen Gerät ein.',
  obstacles: {
    insecure:
      'Browser erlauben Mitteilungen nur unter einer HTTPS-Adresse, und diese Seite nutzt einfaches HTTP. Telegram geht auch ohne.',
    homeScreen:
      'Lege Pitchin auf dem iPhone oder iPad erst auf den Home-Bildschirm („Teilen“, dann „Zum Home-Bildschirm“) und öffne es von dort.',
    unsupported: 'Dieser Browser kann keine Mitteilungen von Pitchin zeigen.',
    denied:
      'Mitteilungen sind für diese Seite blockiert. Erlaube sie in den Browser-Einstellungen und versuch es noch einmal.',
    dismissed: 'Der Browser hat keine Erlaubnis bekommen. Versuch es noch einmal und wähle „Erlauben“.',
    failed:
      'Der Browser konnte sich nicht für Mitteilungen anmelden. Das kann an einem privaten Fenster oder fehlendem Internet liegen.',
  },
};
