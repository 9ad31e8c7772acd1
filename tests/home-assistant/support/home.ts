import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { eventually } from './eventually.ts';
import { HomeAssistant, type Units } from './home-assistant.ts';
import { Mosquitto } from './mosquitto.ts';
import { registerPhone } from './phone.ts';

/** What configuration.yaml cannot say. */
async function furnish(ha: HomeAssistant, broker: Mosquitto) {
  const announced = await broker.record('homeassistant/status');
  const other_settings = { set_client_cert: false, set_ca_cert: 'off' };
  await ha.addIntegration('mqtt', { broker: '127.0.0.1', port: broker.port, other_settings });
  await ha.addIntegration('switch_as_x', { entity_id: 'switch.door_relay', target_domain: 'light' });
  await ha.addIntegration('local_calendar', { calendar_name: 'Family' });
  const { area_id } = await ha.send({ type: 'config/area_registry/create', name: 'Hallway' });
  await ha.send({ type: 'config/entity_registry/update', entity_id: 'lock.back_door', area_id });
  const { device_id } = await ha.send({ type: 'config/entity_registry/get', entity_id: 'light.bed_light' });
  await ha.send({ type: 'config/device_registry/update', device_id, area_id });
  await eventually(() => expect(announced.map(({ payload }) => payload)).toContain('online'));
}

/** Runs a fresh Home Assistant and Mosquitto for the tests of the calling file or `describe`, which share them. */
export function withHome({ units = 'metric' }: { units?: Units } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pitchin-home-'));
  const broker = new Mosquitto(folder);
  const ha = new HomeAssistant(join(folder, 'config'), units);
  beforeAll(async () => {
    await broker.start();
    await ha.start();
    await furnish(ha, broker);
  });
  afterAll(async () => {
    await ha.stop('SIGKILL');
    await broker.remove();
    rmSync(folder, { recursive: true, force: true });
  });
  return { ha, broker, addPhone: (name: string, token = ha.token) => registerPhone(ha, name, token) };
}
