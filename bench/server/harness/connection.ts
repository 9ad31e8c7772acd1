// A load generator shares the cores with the server, so this reads no more of HTTP than it must.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

export interface Request {
  path: string;
  cookie: string;
  /** Makes it a POST, with an idempotency key as the app sends. */
  body?: object;
}

export interface Reply {
  ms: number;
  /** The body's first part. */
  start: Buffer;
  text(): string;
}

const HEAD_END = '\r\n\r\n';
const LAST_CHUNK = '\r\n0\r\n\r\n';

function written(port: number, { path, cookie, body }: Request): string {
  const common = `${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nCookie: ${cookie}\r\nSec-Fetch-Site: same-origin`;
  if (!body) return `GET ${common}${HEAD_END}`;
  const json = JSON.stringify(body);
  const about = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(json)}`;
  return `POST ${common}\r\nIdempotency-Key: ${crypto.randomUUID()}\r\n${about}${HEAD_END}${json}`;
}

function unchunked(body: Buffer): Buffer {
  const chunks: Buffer[] = [];
  for (let at = 0; at < body.length; ) {
    const start = body.indexOf('\n', at) + 1;
    const end = start + Number.parseInt(body.toString('latin1', at, start), 16);
    chunks.push(body.subarray(start, end));
    at = end + 2;
  }
  return Buffer.concat(chunks);
}

/** One request at a time, kept alive. */
export class Connection {
  readonly #port: number;
  readonly #socket: Socket;
  #hear: (data: Buffer) => void = () => {};
  #fail: (error: Error) => void = () => {};

  private constructor(port: number) {
    this.#port = port;
    this.#socket = connect({ port, host: '127.0.0.1', noDelay: true })
      .on('data', (data) => this.#hear(data))
      .on('error', (error) => this.#fail(error))
      .on('close', () => this.#fail(new Error('The server hung up')));
  }

  static async open(port: number): Promise<Connection> {
    const connection = new Connection(port);
    await once(connection.#socket, 'connect');
    return connection;
  }

  /** Rejects unless the whole of a 200 arrives. */
  send(request: Request): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.#socket.destroyed) throw new Error('The server hung up');
      const parts: Buffer[] = [];
      let head = '';
      /** Not a number where the body comes in chunks. */
      let missing = 0;
      this.#fail = reject;
      this.#hear = (data) => {
        let part = data;
        if (!head) {
          head = data.toString('latin1', 0, data.indexOf(HEAD_END) + HEAD_END.length);
          missing = Number(/^content-length: (\d+)/im.exec(head)?.[1]);
          part = data.subarray(head.length);
        }
        if (part.length > 0) parts.push(part);
        missing -= part.length;
        const isChunked = Number.isNaN(missing);
        const tail = (): string => Buffer.concat(parts.slice(-2).map((one) => one.subarray(-8))).toString('latin1');
        if (isChunked ? !tail().endsWith(LAST_CHUNK) : missing > 0) return;
        const ms = performance.now() - began;
        const text = (): string => String(isChunked ? unchunked(Buffer.concat(parts)) : Buffer.concat(parts));
        if (head.startsWith('HTTP/1.1 200')) resolve({ ms, start: parts[0] ?? part, text });
        else reject(new Error(`${request.path}: ${head.split('\r')[0]} ${text()}`));
      };
      const bytes = written(this.#port, request);
      const began = performance.now();
      this.#socket.write(bytes);
    });
  }

  /** For an answer that never ends. */
  follow(request: Request, hear: (text: string) => void, fail: (error: Error) => void): void {
    this.#hear = (data) => hear(String(data));
    this.#fail = fail;
    this.#socket.write(written(this.#port, request));
  }

  close(): void {
    this.#fail = () => {};
    this.#socket.destroy();
  }
}

/** Works through the items over so many connections, which take the ports in turn. Returns the seconds that it took. */
export async function workThrough<Item>(
  ports: number[],
  connections: number,
  items: Item[],
  work: (connection: Connection, item: Item) => Promise<unknown>,
): Promise<number> {
  const open = await Promise.all(
    Array.from({ length: connections }, (_, number) => Connection.open(ports[number % ports.length] ?? 0)),
  );
  const queue = items.values();
  const began = performance.now();
  try {
    await Promise.all(
      open.map(async (connection) => {
        for (const item of queue) await work(connection, item);
      }),
    );
    return (performance.now() - began) / 1000;
  } finally {
    for (const connection of open) connection.close();
  }
}

export async function sendAlone(port: number, request: Request): Promise<Reply> {
  const connection = await Connection.open(port);
  return connection.send(request).finally(() => connection.close());
}
