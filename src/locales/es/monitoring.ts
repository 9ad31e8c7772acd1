import * as english from '../en/monitoring.ts';
import type { Translation } from '../translation.ts';

export const monitoring: Translation<typeof english.monitoring> = {
  options: {
    log_format: 'json o text (por defecto: text en un terminal; si no, json)',
    log_level: 'error, warn (por defecto), info o debug',
    metrics_token: 'sirve /metrics a quien envíe este token de portador',
    metrics_port: 'sirve /metrics en este puerto en lugar del principal',
    metrics_host: 'la dirección para --metrics-port (por defecto: 127.0.0.1)',
  },
  bad_choice: '{flag} debe ser {choices}, no «{value}».',
  bad_token: '--metrics-token necesita al menos {shortest} caracteres, sin espacios ni acentos.',
  host_without_port: '--metrics-host necesita --metrics-port.',
  log: english.monitoring.log,
  metrics: english.monitoring.metrics,
};
