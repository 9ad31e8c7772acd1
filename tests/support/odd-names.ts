// Names that a careless program would run, mangle or make no room for.
const LONGEST = 100;

export const MARKUP = '<b>Žofie</b>';
export const CHINESE = '李明';
export const FORMULA = '=1+1';
export const LONG = 'Wilhelmina '.repeat(10).slice(0, LONGEST);
export const UNBROKEN = 'Wolfeschlegelsteinhausen'.repeat(5).slice(0, LONGEST);

export const ODD_NAMES = [LONG, UNBROKEN, MARKUP, CHINESE, FORMULA] as const;
