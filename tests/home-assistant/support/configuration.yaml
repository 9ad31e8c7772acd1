# The tests' home. `demo` brings the devices; the rest are the indirect ways to reach a lock or a relay.
homeassistant:
  name: Test home
  latitude: 52.52
  longitude: 13.4
  elevation: 0
  time_zone: UTC
  country: DE
  unit_system: !env_var UNIT_SYSTEM metric

demo:
mobile_app:

automation: !include automations.yaml

person:
  - { id: pat, name: Pat, device_trackers: [device_tracker.pat_phone] }
  - { id: sam, name: Sam, device_trackers: [device_tracker.sam_phone] }

zone:
  - { name: Work, latitude: 52.4, longitude: 13.1, radius: 200 }
  - { name: Garden, latitude: 52.5205, longitude: 13.4, radius: 20 }

input_boolean:
  guests: { name: Guests }
  relay: { name: Relay }
  compressor: { name: Compressor }

climate:
  - platform: generic_thermostat
    name: Cooler
    heater: input_boolean.compressor
    target_sensor: sensor.outside_temperature
    ac_mode: true
    initial_hvac_mode: cool
    target_temp: 22

group:
  hall: { name: Hall, entities: [lock.front_door, light.bed_light] }

light:
  - { platform: group, name: Downstairs, unique_id: downstairs, entities: [light.kitchen_lights, light.ceiling_lights] }
  - { platform: group, name: Whole house, unique_id: whole_house, entities: [light.downstairs, light.bed_light] }
  - { platform: group, name: Outside, unique_id: outside, entities: [light.porch, light.office_rgbw_lights] }

script:
  open_up:
    alias: Open up
    sequence: [{ action: lock.unlock, target: { entity_id: lock.front_door } }]

scene:
  - { id: welcome, name: Welcome, entities: { lock.front_door: unlocked, light.bed_light: "on" } }

template:
  - light:
      # Switching it off unlocks the front door.
      - name: Porch
        unique_id: porch
        state: "{{ is_state('lock.front_door', 'locked') }}"
        turn_on: { action: lock.lock, target: { entity_id: lock.front_door } }
        turn_off: { action: lock.unlock, target: { entity_id: lock.front_door } }
  - switch:
      # Shown as light.door_relay by `switch_as_x`.
      - name: Door relay
        unique_id: door_relay
        state: "{{ is_state('input_boolean.relay', 'on') }}"
        turn_on: { action: input_boolean.turn_on, target: { entity_id: input_boolean.relay } }
        turn_off: { action: input_boolean.turn_off, target: { entity_id: input_boolean.relay } }
  - lock:
      # The demo's locks have no unique id, and so cannot be put in an area.
      - name: Back door
        unique_id: back_door
        optimistic: true
        lock: []
        unlock: []
  - light:
      # With no unique id, it is in no registry. It takes every call, and stays on.
      - name: Stuck
        state: "{{ true }}"
        turn_on: []
        turn_off: []
