import * as english from '../en/monitoring.ts';
import type { Translation } from '../translation.ts';

export const monitoring: Translation<typeof english.monitoring> = {
  options: {
    log_format: 'json ou text (par défaut : text dans un terminal, sinon json)',
    log_level: 'error, warn (par défaut), info ou debug',
    metrics_token: 'sert /metrics à qui envoie ce jeton porteur',
    metrics_port: 'sert /metrics sur ce port plutôt que sur le port principal',
    metrics_host: 'l’adresse pour --metrics-port (par défaut : 127.0.0.1)',
  },
  bad_choice: '{flag} doit valoir {choices}, et non « {value} ».',
  bad_token: '--metrics-token demande au moins {shortest} caractères, sans espace ni accent.',
  host_without_port: '--metrics-host nécessite --metrics-port.',
  log: english.monitoring.log,
  metrics: english.monitoring.metrics,
};
