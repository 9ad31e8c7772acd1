import * as english from '../en/monitoring.ts';
import type { Translation } from '../translation.ts';

export const monitoring: Translation<typeof english.monitoring> = {
  options: {
    log_format: 'json oder text (Standard: text im Terminal, sonst json)',
    log_level: 'error, warn (Standard), info oder debug',
    metrics_token: 'liefert /metrics an alle, die dieses Bearer-Token senden',
    metrics_port: 'liefert /metrics auf diesem Port statt auf dem Hauptport',
    metrics_host: 'die Adresse für --metrics-port (Standard: 127.0.0.1)',
  },
  bad_choice: '{flag} muss {choices} sein, nicht „{value}“.',
  bad_token: '--metrics-token braucht mindestens {shortest} Zeichen, ohne Leerzeichen und Umlaute.',
  host_without_port: '--metrics-host braucht --metrics-port.',
  log: english.monitoring.log,
  metrics: english.monitoring.metrics,
};
