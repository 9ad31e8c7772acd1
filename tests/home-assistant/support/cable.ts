import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** The network between Pitchin and Home Assistant. Like the Supervisor, it also takes `/core/websocket`. */
export async function cableTo(port: number) {
  const ends = new Set<Socket>();
  const cable = {
    url: '',
    connections: 0,
    stillOpen: 0,
    /** While it is cut, whatever is sent vanishes, and neither side is told. */
    isCut: false,
  };
  const server = createServer((near) => {
    cable.connections += 1;
    cable.stillOpen += 1;
    near.on('close', () => (cable.stillOpen -= 1));
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      ends.add(from);
      from.on('error', () => {});
      from.on('close', () => to.destroy());
      from.on('data', (chunk) => {
        const text = chunk.toString('latin1').replace(/^GET \/core\/websocket/, 'GET /api/websocket');
        if (!cable.isCut) to.write(text, 'latin1');
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const end of ends) end.destroy();
  });
  cable.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return cable;
}
