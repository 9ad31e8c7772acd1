// Commander has its own English for headings and mistakes, and offers no catalogue.
import type { Command } from 'commander';
import type { Language } from '../locales/translate.ts';

const HEADINGS = ['usage', 'options', 'commands'] as const;
const MISTAKES = {
  unknown_command: /^error: unknown command '(?<name>.*)'(?:\n\(\D*?mean (?:one of )?(?<near>.*)\?\))?/,
  unknown_option: /^error: unknown option '(?<name>.*)'(?:\n\(\D*?mean (?:one of )?(?<near>.*)\?\))?/,
  missing_argument: /^error: missing required argument '(?<name>.*)'/,
  missing_value: /^error: option '(?<name>.*)' argument missing/,
  too_many_arguments: /^error: too many arguments for '(?<name>.*)'/,
};

function sayMistake({ t }: Language, text: string): string {
  for (const key of Object.keys(MISTAKES) as (keyof typeof MISTAKES)[]) {
    const { name, near } = MISTAKES[key].exec(text)?.groups ?? {};
    if (name === undefined) continue;
    return [t(`usage.mistakes.${key}`, { name }), ...(near ? [t('usage.near', { near })] : [])].join(' ');
  }
  return text;
}

/** Commands that are added afterwards inherit this. */
export function withOwnWords(program: Command, language: Language): Command {
  const { t } = language;
  return program
    .helpOption('-h, --help', t('usage.help'))
    .helpCommand('help [command]', t('usage.help'))
    .configureHelp({
      styleTitle(title): string {
        const heading = HEADINGS.find((one) => title.toLowerCase() === `${one}:`);
        return heading ? t(`usage.headings.${heading}`) : title;
      },
      styleOptionDescription: (text) => text.replace(/\bdefault:(?= )/, t('usage.default')),
    })
    .configureOutput({ outputError: (text, write) => write(sayMistake(language, text)) });
}
