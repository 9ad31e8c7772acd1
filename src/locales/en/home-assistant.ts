export const homeAssistantOperationSummaries = {
  get_home_assistant: 'Show the connection to Home Assistant and its health, without its token',
  set_up_home_assistant: 'Check an address and a token, and connect to that Home Assistant',
  remove_home_assistant: 'Disconnect from Home Assistant and forget its token',
  list_entities: 'List the home’s entities, each device with its tier',
  list_appliance_presets: 'List ready-made settings for common washers, dryers and dishwashers',
  list_home_log: 'Read what housekeeping did or did not do, and why',
  get_home: 'Show what housekeeping is waiting for, and the held device calls',
} as const;

export const homeAssistant = {
  troubles: {
    not_set_up: 'Home Assistant is not connected. An admin can set it up under Household, then Smart home.',
    bad_address:
      'Give the address that opens Home Assistant in your browser, such as http://homeassistant.local:8123, without a name or password in it.',
    forbidden_address:
      'This server may not connect to that address. Whoever runs it can allow that by starting it with --allow-host.',
    unknown_host: 'The server that runs Pitchin cannot find that name. Check it, or use Home Assistant’s IP address.',
    no_connection:
      'Nothing answers at Home Assistant’s address. Check that it is running, and the name, the port, and http or https.',
    bad_certificate:
      'The certificate at that address cannot be trusted. Use the name that it was made for, or Home Assistant’s http:// address on your own network.',
    not_home_assistant:
      'Something answers at that address, but not as Home Assistant. Check the port, and http or https. A proxy in between must pass WebSockets on.',
    turned_away:
      'That address turned Pitchin away before it could sign in. Home Assistant may have banned this server after failed sign-ins, or a proxy wants a sign-in of its own.',
    no_token:
      'A token is needed. In Home Assistant, open your profile, then Security, and create a long-lived access token.',
    bad_token:
      'Home Assistant does not accept the token. In Home Assistant, open your profile, then Security, create a long-lived access token, and enter it in Pitchin.',
    no_supervisor: 'Pitchin is not running as a Home Assistant app, so it needs Home Assistant’s address and a token.',
    no_answer: 'Home Assistant did not answer in time.',
    closed: 'Home Assistant closed the connection, as it does when it restarts.',
    refused: 'Home Assistant would not describe the home. It may be too old for Pitchin.',
    own_fault: 'Something went wrong in Pitchin. The server’s log says what.',
  },
  health: {
    connecting: 'Connecting to Home Assistant.',
    starting: 'Home Assistant is starting. Pitchin waits until it has loaded everything.',
    connected: 'Connected to Home Assistant.',
    down: '{trouble} Pitchin keeps trying, and chores work as usual.',
    given_up: '{trouble} Chores work as usual.',
  },
  house: {
    off: 'Housekeeping is off.',
    no_connection: 'Housekeeping waits for the connection to Home Assistant.',
    untracked: 'Nobody is tracked, so the house never counts as empty.',
    home: 'Someone is home.',
    guests: 'Guests are in, so the house does not count as empty.',
    unheard: 'Nothing is heard from {devices}, so someone might be in.',
    grace: 'Everyone is out. Pitchin waits until {until}, in case someone comes back.',
    due_back:
      'Everyone is out, but {why, select, expected {someone said they would be back soon. Pitchin waits until {until}.} calendar {a calendar says that someone is due back. Pitchin waits until {until}.} other {someone is on the way home.}}',
    kept: 'Everyone is out, and Pitchin has seen to the house. It does nothing more until someone is home.',
  },
  setback:
    '{owed, select, true {{device} returns to {was} as soon as it answers.} again {{device} has not returned to {was}. Pitchin tries again at {at}.} other {{device} is set back to {set}, and returns to {was} when someone is home.}}',
  appliance: {
    idle: 'Not running.',
    running: 'Running since {since}.',
    still: 'Quiet. It counts as finished if it stays so until {until}.',
    unheard: 'Not heard from.',
  },
  expected: '{member} expects to be back by {at}.',
  presets: {
    home_connect: { name: 'Bosch, Siemens or Neff (Home Connect)', hint: 'Choose its “Operation state” sensor.' },
    miele: { name: 'Miele', hint: 'Choose the sensor that has the appliance’s own name.' },
    lg_thinq: { name: 'LG (ThinQ)', hint: 'Choose its “Current status” sensor.' },
    smartthings: { name: 'Samsung (SmartThings)', hint: 'Choose its “Machine state” sensor.' },
    washer_plug: { name: 'A washer on a metering plug', hint: 'Choose the plug’s power sensor, in W or kW.' },
    dishwasher_plug: {
      name: 'A dishwasher on a metering plug',
      hint: 'Choose the plug’s power sensor. Drying draws almost nothing, so the wait is longer.',
    },
    dryer_plug: {
      name: 'A dryer on a metering plug',
      hint: 'Choose the plug’s power sensor. Tumbling against creases is too short to count as a cycle.',
    },
    on_off: { name: 'Anything that is on while it runs', hint: 'Choose a binary sensor or a switch.' },
  },
  log: {
    lost: 'Household {household} has no connection to Home Assistant. {trouble}',
    failed: 'The connection of household {household} to Home Assistant failed.',
  },
} as const;
