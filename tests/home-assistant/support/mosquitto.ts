import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectAsync, type MqttClient } from 'mqtt';
import { reservePort } from './network.ts';
import { type Ending, Program } from './programs.ts';

/** A real broker that lets anyone in. It keeps nothing over a restart, not even retained messages. */
export class Mosquitto {
  readonly port = reservePort();
  readonly url = `mqtt://127.0.0.1:${this.port}`;
  readonly #program: Program;
  readonly #clients: MqttClient[] = [];

  constructor(folder: string) {
    const file = join(folder, 'mosquitto.conf');
    // Started as root, it would otherwise switch to a user that the namespace may not have.
    writeFileSync(file, `listener ${this.port} 127.0.0.1\nallow_anonymous true\nuser root\nset_tcp_nodelay true\n`);
    this.#program = new Program('sbin/mosquitto', ['-c', file]);
  }

  get log() {
    return this.#program.output;
  }

  async start() {
    this.#program.start();
    const probe = await this.#program.until(() => connectAsync(this.url, { reconnectPeriod: 0 }, false));
    await probe.endAsync();
  }

  stop(signal: Ending = 'SIGTERM') {
    return this.#program.stop(signal);
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** Anything but a string is sent as JSON. */
  async publish(topic: string, payload: unknown, { retain = false } = {}) {
    const client = await connectAsync(this.url);
    const text = typeof payload === 'string' ? payload : JSON.stringify(payload);
    await client.publishAsync(topic, text, { retain, qos: 1 }).finally(() => client.endAsync());
  }

  /** A list that grows with each message on these topics, starting with the retained ones. */
  async record(filter: string) {
    const messages: { topic: string; payload: string; retained: boolean }[] = [];
    const client = await connectAsync(this.url, { reconnectPeriod: 100 });
    this.#clients.push(client);
    client.on('message', (topic, payload, { retain }) => {
      messages.push({ topic, payload: String(payload), retained: retain });
    });
    // A test may stop the broker on purpose.
    client.on('error', () => {});
    await client.subscribeAsync(filter, { qos: 1 });
    return messages;
  }

  async remove() {
    await Promise.all(this.#clients.map((client) => client.endAsync(true)));
    await this.stop('SIGKILL');
  }
}
