import type { BrokerTrouble, mqttOperations } from '../../schema/home/mqtt.ts';

export const mqttOperationSummaries = {
  get_mqtt: 'How the MQTT broker is set up, and how the connection is doing',
  set_up_mqtt: 'Set up the MQTT broker through which Home Assistant sees the household; it is tried first',
  allow_mqtt_approvals: 'Allow approver commands and approve buttons over MQTT, in your name, or stop them',
  remove_mqtt: 'Take everything away from Home Assistant, and then remove the broker',
  forget_mqtt: 'Remove the broker at once, even if what was published cannot be taken away',
  get_mqtt_examples: 'A Home Assistant dashboard and three automations for this household, as YAML',
} as const satisfies Record<keyof typeof mqttOperations, string>;

const troubles = {
  bad_address:
    'That is not a broker’s address. Write it like homeassistant.local, mqtt://192.168.1.10:1883 or mqtts://broker.example, with no user name or password in it.',
  forbidden_address:
    'This server may not connect to that address. Whoever runs it can allow the host with --allow-host.',
  unknown_host: 'No machine of that name was found. Check the spelling, or use its IP address.',
  no_connection: 'Nothing answers at that address and port. Check them, and that the broker is running.',
  no_answer: 'No MQTT broker answered there. Check the port: usually 1883 for mqtt://, and 8883 for mqtts://.',
  bad_certificate:
    'The broker’s certificate is not trusted, has expired, or is for another name. For one of your own making, start Pitchin with NODE_EXTRA_CA_CERTS.',
  bad_login: 'The broker did not accept the user name and password.',
  old_broker: 'The broker does not speak MQTT 5. Use a newer one, such as Mosquitto 2.',
  not_allowed:
    'The broker refused a message. Its user must be allowed to read and write under pitchin/ and the discovery prefix.',
  none_provided: 'Home Assistant offers no broker. Install and start its Mosquitto broker app, or give an address.',
  lost: 'The connection to the broker was lost.',
  taken_over:
    'Another Pitchin has connected to the broker with this same household, such as the one that it was exported from. Stop one of the two.',
  own_fault: 'Something went wrong in Pitchin. The server’s log says more.',
} as const satisfies Record<BrokerTrouble, string>;

export const mqtt = {
  troubles,
  models: { household: 'Household', member: 'Member' },
  /** What things are called in Home Assistant, after their member's or household's name. */
  names: {
    claim: 'Claim {name}',
    approve: 'Approve {name}',
    disapprove: 'Send back {name}',
    due_today: 'Due today',
    overdue: 'Overdue',
    waiting: 'Waiting approvals',
    points: 'Balance',
    rank: 'Rank',
    goal: 'Goal {name}',
    reward: 'Reward {name}',
    redeem: 'Redeem {name}',
    approve_reward: 'Give {name}',
    disapprove_reward: 'Refuse {name}',
    events: 'Events',
    answers: 'Answers',
  },
  unit: 'points',
  status:
    '{state, select, claimed {Waiting} claimed_in_part {Partly waiting} approved {Done} approved_in_part {Partly done} overdue {Late} completed_by_other {Done by {who}} paused {Away} taken_over {Taken over by {who}} not_your_turn {{who}’s turn} not_in_claim_window {Not open yet} too_late {Too late} not_owed {Nothing to do} due {Due soon} other {To do}}',
  reward_status:
    '{state, select, requested {Asked for} out_of_stock {None left} not_enough_points {{missing} to go} other {{cost}}}',
  dashboard: {
    today: 'Today',
    chores: 'Chores',
    rewards: 'Rewards',
    approve: 'Approve {who}’s {name}',
    not_yet: 'Not yet: {who}’s {name}',
    confirm: 'Get {name}?',
  },
  automations: {
    miss: {
      alias: 'Say when a chore is missed',
      hint: 'Shows a notification in Home Assistant for each miss. Put a speaker or a light in its place.',
      title: 'A chore was missed',
    },
    tag: {
      alias: 'Tick a chore off with a tag',
      hint: 'Scanning an NFC tag or a QR code claims a chore. Put in your tag’s id, and the chore and member that you want, by name or id.',
      chore: 'Dishes',
      member: 'Ana',
    },
    evening: {
      alias: 'List what is left at 19:00',
      hint: 'Shows a notification with the chores that are still open today, if there are any.',
      title: 'Still to do today',
    },
  },
  log: {
    failed: 'Household {household} could not be published to its MQTT broker. Trying again shortly.',
    command_failed: 'An MQTT command to household {household} could not be handled. Its sender was told.',
  },
} as const;
