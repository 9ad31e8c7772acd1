// The commands that run and end, which a server does not load.
export { backUp, restore } from './backups.ts';
export { erase } from './erase.ts';
export { newHousehold, resetPassword, rewind } from './operator.ts';
export { writeTemplate } from './template.ts';
export { exportHousehold, importFile } from './transfer.ts';
