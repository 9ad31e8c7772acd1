import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { createOwner, createUser } from './accounts.ts';
import { eventually } from './eventually.ts';
import { reservePort } from './network.ts';
import { type Ending, Program } from './programs.ts';
import { type HomeEvent, type Json, openSocket, type Socket } from './socket.ts';

export type Units = 'metric' | 'us_customary';

interface EntityState {
  entity_id: string;
  state: string;
  attributes: Record<string, Json>;
  last_changed: string;
  last_updated: string;
}

/** With no adapter chosen, Home Assistant finds no multicast route, and then cannot make any HTTP request. */
const USE_LOOPBACK = { version: 1, key: 'core.network', data: { configured_adapters: ['lo'] } };

/** A real Home Assistant Core, which keeps its folder, port and token over a restart. */
export class HomeAssistant {
  readonly port = reservePort();
  readonly url = `http://127.0.0.1:${this.port}`;
  /** The owner's long-lived token. */
  token = '';
  readonly #program: Program;
  readonly #automations: object[] = [];
  readonly #recordings: { type: string; events: HomeEvent[] }[] = [];
  #socket: Socket | undefined;

  constructor(
    readonly folder: string,
    units: Units,
  ) {
    mkdirSync(join(folder, '.storage'), { recursive: true });
    writeFileSync(join(folder, '.storage/core.network'), JSON.stringify(USE_LOOPBACK));
    copyFileSync(new URL('configuration.yaml', import.meta.url), join(folder, 'configuration.yaml'));
    writeFileSync(join(folder, 'automations.yaml'), '[]');
    // A port given in the YAML would be on trial, and be taken back after five minutes.
    const env = { SETUP_PORT: String(this.port), UNIT_SYSTEM: units, HOME: folder };
    this.#program = new Program('bin/hass', ['--config', folder, '--skip-pip', '--log-no-color'], env);
  }

  get log() {
    return this.#program.output;
  }

  /** Resolves when every integration has loaded. */
  async start() {
    const program = this.#program;
    program.start();
    if (!this.token) {
      await program.until(() => this.rest('GET', '/api/onboarding'));
      this.token = await createOwner(this.url);
    }
    this.#socket = await program.until(() =>
      openSocket(this.url, this.token, (event) => {
        for (const { type, events } of this.#recordings) if (type === event.event_type) events.push(event);
      }),
    );
    await this.send({ type: 'subscribe_events' });
    await program.until(async () => expect((await this.send({ type: 'get_config' })).state).toBe('RUNNING'));
  }

  /** After SIGKILL, as after a power cut, what it had not yet saved is lost. */
  async stop(signal: Ending = 'SIGTERM') {
    await this.#program.stop(signal);
    this.#socket?.close();
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** Any WebSocket command. A refusal is thrown, with Home Assistant's `code`. */
  send: Socket['send'] = (command) => {
    if (!this.#socket) throw new Error('Home Assistant has not been started.');
    return this.#socket.send(command);
  };

  async rest(method: string, path: string, body?: object): Promise<Json> {
    const headers = this.token ? { Authorization: `Bearer ${this.token}` } : undefined;
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  states(): Promise<EntityState[]> {
    return this.send({ type: 'get_states' });
  }

  async state(entity: string) {
    return (await this.states()).find(({ entity_id }) => entity_id === entity);
  }

  /** Only what is shown, with no device behind it. A restart forgets it. */
  async setState(entity: string, state: string, attributes: object = {}) {
    await this.rest('POST', `/api/states/${entity}`, { state, attributes });
  }

  /** `undefined` waits for the entity to be gone. */
  async waitForState(entity: string, state: string | undefined) {
    await eventually(async () => expect((await this.state(entity))?.state, entity).toBe(state));
  }

  /** Such as `call('light.turn_on', { entity_id: 'light.bed_light' })`. */
  async call(action: string, data: object = {}) {
    const [domain, service] = action.split('.');
    await this.send({ type: 'call_service', domain, service, service_data: data });
  }

  /** A list that grows with each such event from now on, also after a restart. */
  async record(type: string) {
    // Events already on their way arrive before this answer.
    await this.send({ type: 'ping' });
    const events: HomeEvent[] = [];
    this.#recordings.push({ type, events });
    return events;
  }

  /** Each as it would be written in automations.yaml. */
  async addAutomations(...automations: Record<string, unknown>[]) {
    for (const { triggers, conditions, actions } of automations) {
      const verdicts = await this.send({ type: 'validate_config', triggers, conditions, actions });
      for (const { error } of Object.values<Json>(verdicts)) if (error) throw new Error(error);
    }
    this.#automations.push(...automations);
    writeFileSync(join(this.folder, 'automations.yaml'), JSON.stringify(this.#automations));
    await this.call('automation.reload');
  }

  /** Fills in an integration's set-up form. */
  async addIntegration(handler: string, answers: object) {
    const { flow_id } = await this.rest('POST', '/api/config/config_entries/flow', { handler });
    const outcome = await this.rest('POST', `/api/config/config_entries/flow/${flow_id}`, answers);
    if (outcome.type !== 'create_entry') throw new Error(`${handler} was not set up: ${JSON.stringify(outcome)}`);
  }

  addUser(username: string, { admin = false } = {}) {
    return createUser(this.url, this.send, username, admin);
  }
}
