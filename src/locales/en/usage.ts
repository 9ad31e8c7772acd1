export const usage = {
  headings: { usage: 'Usage:', options: 'Options:', commands: 'Commands:' },
  default: 'default:',
  help: 'show how a command is used',
  version: 'show the version',
  mistakes: {
    unknown_command: 'There is no command “{name}”.',
    unknown_option: 'There is no option “{name}”.',
    missing_argument: 'The command needs {name}.',
    missing_value: '“{name}” needs a value.',
    too_many_arguments: '“{name}” was given too many arguments.',
  },
  near: 'Did you mean {near}?',
} as const;
