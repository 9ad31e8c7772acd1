import { Housekeeper } from '../../src/home-assistant/housekeeper.ts';
import { SimulatedHome, type WrittenHome } from '../../src/simulate/home.ts';
import type { testServer } from './server.ts';

type Server = Awaited<ReturnType<typeof testServer>>;

/** Raises each of the home's messages for Pat: a cycle ends, everyone leaves, and a yes comes when the home is gone. */
export async function liveInTheHome(server: Server, pat: ReturnType<Server['client']>) {
  await pat.send('PATCH', '', {
    housekeeping: {
      enabled: true,
      notify: ['Pat'],
      people: ['person.pat'],
      grace: '0m',
      lights: ['light.hall'],
      thermostats: [{ entity: 'climate.hall', setback: 16 }],
      appliances: [{ name: 'Washer', entity: 'sensor.washer', running: ['run'], finished: ['done'], min_run: '0m' }],
    },
  });
  const snapshot = await server.households.read((await pat.get('')).id);
  if (!snapshot) throw new Error('Pat has no household.');
  const home = new SimulatedHome();
  const housekeeper = new Housekeeper(server.core, server.clock, snapshot.household, home);
  const reports: WrittenHome[] = [
    { 'sensor.washer': 'run', 'light.hall': 'on', 'climate.hall': { state: 'heat', temperature: 21 } },
    { 'sensor.washer': 'done', 'person.pat': 'not_home' },
  ];
  for (const report of reports) {
    home.set('UTC', report);
    housekeeper.hear();
    await housekeeper.idle();
  }
  await housekeeper.stop();
  await pat.post(`calls/${(await pat.get('home')).held[0].call}/confirm`);
}
