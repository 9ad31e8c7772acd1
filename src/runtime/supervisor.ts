// What the Supervisor tells a Home Assistant app about its surroundings.
import { z } from 'zod';

const TIMEOUT_MS = 10_000;

const Broker = z.object({
  host: z.string().min(1),
  // Documented as a string, and sent as a number.
  port: z.coerce.number().int().min(1).max(65_535),
  ssl: z.boolean().default(false),
  username: z.string().optional(),
  password: z.string().optional(),
});
const Machine = z.object({ hostname: z.hostname().nullable() });
const OwnApp = z.object({ network: z.record(z.string(), z.number().nullable()).nullable() });

interface BrokerAccess {
  url: string;
  username?: string;
  password?: string;
}

/** Ask it at each connection, and store none of its answers: the token is new at every start. */
export class Supervisor {
  readonly #url: string;
  readonly #token: string;

  constructor(url: string, token: string) {
    this.#url = url;
    this.#token = token;
  }

  /** The address is whole: it does not end in the usual `/api/websocket`. */
  homeAssistant(): { socketUrl: string; token: string } {
    return { socketUrl: `${this.#url.replace(/^http/, 'ws')}/core/websocket`, token: this.#token };
  }

  /** Nothing, if no app provides a broker. */
  async broker(): Promise<BrokerAccess | undefined> {
    const response = await this.#get('/services/mqtt');
    if (response.status === 400) return undefined;
    const { host, port, ssl, ...login } = await dataOf(response, Broker);
    return { url: `${ssl ? 'mqtts' : 'mqtt'}://${host}:${port}`, ...login };
  }

  /** Where the home network reaches this port of the app. Nothing, if its owner has closed it. */
  async homeUrl(port: number): Promise<string | undefined> {
    const { hostname } = await dataOf(await this.#get('/info'), Machine);
    const { network } = await dataOf(await this.#get('/addons/self/info'), OwnApp);
    const published = network?.[`${port}/tcp`];
    return hostname && published ? `http://${hostname}.local:${published}` : undefined;
  }

  #get(path: string): Promise<Response> {
    return fetch(this.#url + path, {
      headers: { Authorization: `Bearer ${this.#token}` },
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  }
}

async function dataOf<Data>(response: Response, shape: z.ZodType<Data>): Promise<Data> {
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return z.object({ data: shape }).parse(await response.json()).data;
}
