import type * as english from '../en/operator.ts';
import type { Translation } from '../translation.ts';

export const cli: Translation<typeof english.cli> = {
  about: 'Haushaltsaufgaben für Familien und WGs, selbst gehostet.',
  commands: {
    serve: 'Startet den Server und die App.',
    simulate: 'Führt Szenariodateien mit einer Wegwerf-Datenbank und simulierter Uhr aus.',
    import:
      'Legt einen neuen Haushalt an, aus einer Haushaltsdatei, einem Export, einer Tabelle oder einer Datei aus KidsChores, ChoreOps, Donetick oder Grocy.',
    export: 'Gibt einen Haushalt als JSON aus, ohne seine Geheimnisse.',
    reset_password: 'Gibt einen Einmal-Link aus, mit dem ein Mitglied ein neues Passwort wählt.',
    new_household: 'Gibt einen Einmal-Link aus, der einen weiteren Haushalt einrichtet.',
    rewind_clock: 'Stellt einen Haushalt auf die richtige Zeit zurück, nachdem die Uhr weit vorging.',
  },
  options: {
    data: 'der Datenordner',
    database_url: 'eine PostgreSQL-Adresse, statt SQLite',
    host: 'die Adresse, auf der der Server lauscht',
    port: 'der Port, auf dem der Server lauscht; 0 wählt einen freien',
    public_url: 'die Adresse, unter der die App erreichbar ist',
    trust_proxy: 'Proxys, deren X-Forwarded-For gilt: IP-Adressen oder Bereiche, „loopback“ oder „private“',
    ingress_port: 'ein zweiter Port, nur für den Ingress von Home Assistant',
    ingress_from: 'die einzige IP-Adresse, der der Ingress-Port antwortet; sonst die des Supervisors',
    supervisor_url: 'die Adresse des Supervisors von Home Assistant',
    link_port: 'der Port des Servers, für den ausgegebenen Link',
    demo: 'legt einen belebten Beispielhaushalt an, in einem Wegwerf-Ordner, falls keiner angegeben ist',
    time_zone: 'die Zeitzone des Haushalts, etwa Europe/Berlin',
    part: 'welcher Donetick-Kreis oder welches Tabellenblatt importiert wird, wenn die Datei mehrere hat',
    dry_run: 'zeigt, was angelegt würde, und speichert nichts',
    household: 'die ID des Haushalts; nötig, wenn es mehrere gibt',
    timeline: 'gibt auch alles aus, was passiert ist',
  },
  listening: 'Pitchin läuft unter {url}',
  ingress_only:
    'Dieser Port ist nur für den Ingress von Home Assistant. Öffne Pitchin über die Seitenleiste oder auf seinem eigenen Port.',
  set_up_link: 'Richte deinen Haushalt mit diesem Einmal-Link ein:\n{link}',
  demo_sign_in:
    'Melde dich als {name} ({role, select, member {Mitglied} other {Admin}}) an: Name „{username}“, Passwort „{password}“',
  imported:
    '„{name}“ {dry, select, true {würde} other {wurde}} aus {format, select, household {einer Haushaltsdatei} export {einem Pitchin-Export} kidschores {KidsChores} donetick {Donetick} grocy {Grocy} spreadsheet {einer Tabelle} other {ChoreOps}} importiert: {members, plural, one {# Mitglied} other {# Mitglieder}}, {chores, plural, one {# Aufgabe} other {# Aufgaben}} und {waiting, plural, one {# ungeprüfter Haken} other {# ungeprüfte Haken}}, in {zone}.',
  note: '- {text}',
  nothing_stored: 'Nichts wurde gespeichert.',
  household_id: 'Die ID des Haushalts ist {id}.',
  admin_link: 'Starte den Server und melde dich mit diesem Einmal-Link als {name} an:\n{link}',
  reset_link: '{name} kann mit diesem Einmal-Link ein neues Passwort wählen:\n{link}',
  rewound: '„{name}“ steht wieder auf der richtigen Zeit.',
  household_choice: '{id} ({name})',
};

export const failures: Translation<typeof english.failures> = {
  no_data: 'In {folder} liegen keine Pitchin-Daten. Gib mit --data den richtigen Ordner an.',
  unwritable_folder:
    'In den Datenordner {folder} lässt sich nicht schreiben: {code, select, EACCES {Der Zugriff wurde verweigert} EPERM {Der Zugriff wurde verweigert} EROFS {Er ist schreibgeschützt} ENOTDIR {Ein Teil des Pfads ist eine Datei} EEXIST {Er ist eine Datei} ENOSPC {Der Datenträger ist voll} ENOENT {Er lässt sich dort nicht anlegen} other {Darin lässt sich keine Datei anlegen}}.',
  folder_in_use: 'Ein anderes Pitchin nutzt den Datenordner {folder}. Stoppe es zuerst.',
  database_in_use:
    '{count, plural, one {# Server nutzt} other {# Server nutzen}} diese Datenbank. Stoppe {count, plural, one {ihn} other {sie}} zuerst, oder stelle nur einen Haushalt wieder her.',
  bad_database: 'Die Datenbank {file} lässt sich nicht öffnen: {cause}.',
  newer_database: 'Diese Datenbank stammt von einem neueren Pitchin. Aktualisiere, bevor du sie öffnest.',
  unwritable_backups:
    'In den Ordner für Sicherungen, {folder}, lässt sich nicht schreiben ({code}): Gib mit --backups einen anderen an.',
  backup_failed: 'In {folder} ließ sich keine Sicherung anlegen: {cause}.',
  bad_backup:
    '{file} ist keine Pitchin-Sicherung oder ist beschädigt ({cause}). Für einen Export nimm „pitchin import“.',
  damaged_backup: 'Die Sicherung {file} ist beschädigt: Wähle eine andere.',
  newer_backup: 'Diese Sicherung stammt von einem neueren Pitchin: Aktualisiere zuerst.',
  empty_backup: 'Diese Sicherung enthält keinen Haushalt.',
  bad_backup_time: 'Die Zeit der Sicherung muss wie 03:30 oder „off“ lauten, nicht „{value}“.',
  restore_what: 'Gib an, was wiederhergestellt wird: --all für den ganzen Server oder --household mit {choices}.',
  not_in_backup: 'Diese Sicherung enthält keinen Haushalt mit der ID „{id}“.',
  restore_conflict:
    'Anmeldenamen oder Chat-Konten dieses Haushalts nutzt hier schon ein anderer. Exportiere ihn auf seinem Server und importiere ihn hier.',
  bad_database_url: 'Die Datenbankadresse muss mit postgres:// beginnen.',
  no_postgres: 'Die PostgreSQL-Datenbank lässt sich nicht nutzen: {cause}.',
  cannot_listen:
    'Auf {host}, Port {port}, lässt sich nicht lauschen: {code, select, EADDRINUSE {Der Port ist schon belegt; wähle mit {flag} einen anderen} EACCES {Der Zugriff wurde verweigert} EADDRNOTAVAIL {Das ist keine Adresse dieses Rechners} ENOTFOUND {Der Hostname ist unbekannt} EAI_AGAIN {Der Hostname ist unbekannt} other {{code}}}.',
  bad_port: 'Der Port muss eine ganze Zahl von 0 bis 65535 sein, nicht „{value}“.',
  bad_proxy:
    'Ein vertrauenswürdiger Proxy ist eine IP-Adresse, ein Bereich wie 10.0.0.0/8, „loopback“ oder „private“, nicht „{value}“.',
  bad_address: '„{value}“ ist keine IP-Adresse.',
  bad_app_options: '{file} muss ein JSON-Objekt enthalten. Speichere die Konfiguration der App noch einmal.',
  bad_app_option: '{file}: „{option}“ muss Text sein.',
  bad_public_url: 'Die öffentliche Adresse muss mit http:// oder https:// beginnen, nicht „{value}“.',
  unreadable_file:
    '{file} lässt sich nicht lesen: {code, select, ENOENT {Die Datei gibt es nicht} EISDIR {Das ist ein Ordner} EACCES {Der Zugriff wurde verweigert} EFBIG {Die Datei ist zu groß} other {{code}}}.',
  unwritable_output:
    'Die Ausgabe ist unvollständig: {code, select, ENOSPC {Der Datenträger ist voll} EDQUOT {Das Speicherkontingent ist aufgebraucht} EFBIG {Die Datei ist zu groß} other {Sie ließ sich nicht schreiben ({code})}}.',
  in_file: '{file}: {problem}',
  as_said: '{text}',
  no_households: 'Es gibt noch keinen Haushalt.',
  which_household: 'Es gibt mehrere Haushalte. Nenne einen mit --household: {choices}.',
  unknown_household: 'Es gibt keinen Haushalt mit der ID „{id}“.',
  unknown_member: 'In diesem Haushalt gibt es kein Mitglied „{name}“, nur {choices}.',
  not_ahead: '„{name}“ geht nicht vor, es gibt also nichts zurückzustellen.',
  unexpected: 'Pitchin konnte das nicht abschließen: {cause}.',
};

export const simulate: Translation<typeof english.simulate> = {
  ok: 'ok {name}',
  failed: 'FEHLER {name}',
  totals: '{passed} bestanden, {failed} fehlgeschlagen',
  step: '  Schritt {number}, Zeile {line}, um {at}:',
  mismatch: '    {what}: erwartet {expected}, gefunden {found}',
  accepted: 'keine Ablehnung',
  refused: '{code} ({detail})',
  absent: 'nicht vorhanden',
  delivery: 'An {member} ging: {text}',
  reply: '{member} sagte „{text}“ und bekam zur Antwort: {reply}',
  event: '  {at}  {sentence}',
  two_actions: 'Ein Schritt darf nur eine Aktion haben, dieser hat aber {actions}.',
  time_goes_back: 'Ein Schritt kann nicht in der Zeit zurück auf {at} gehen.',
  server_stopped: 'Solange der Server steht, kann ein Schritt nur Zeit vergehen lassen oder ihn starten.',
  server_running: 'Der Server läuft schon.',
  nothing_to_resend: 'Es gibt keinen früheren Befehl, der sich noch einmal senden ließe.',
  refused_without_command: '„refused“ braucht einen Befehl im selben Schritt.',
};
