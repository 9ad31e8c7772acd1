import { Commands } from '../../src/schema/commands.ts';
import type { Counts } from './counts.ts';

export function summary(counts: Counts, cpuSeconds: number) {
  const of = (label: string) => counts[label] ?? 0;
  const shown = (label: string) => Math.round(of(label)).toLocaleString('en');
  const aYear = (label: string) => Math.round(of(label) / of('years'));
  const sum = (start: string) =>
    Object.entries(counts).reduce((total, [label, count]) => total + (label.startsWith(start) ? count : 0), 0);
  const types = Object.keys(Commands).sort((a, b) => of(`accepted ${b}`) - of(`accepted ${a}`));
  return [
    `${shown('years')} household-years in ${Math.round(cpuSeconds)} CPU seconds: ${shown('steps')} steps, ${shown('commits')} commits, ${shown('history')} history entries.`,
    `A year has ${aYear('steps')} steps and ${aYear('commits')} commits. The server runs through ${aYear('days running')} of its days, and catches up with the rest after an outage or a jump.`,
    `Commands: ${sum('sent ')} sent, ${sum('accepted ')} accepted, ${shown('repeats')} repeated.`,
    `Commits: ${shown('fault fails')} failed, ${shown('fault unacknowledged')} unacknowledged, ${shown('fault fails crash')} crashes before one and ${shown('fault unacknowledged crash')} after one.`,
    `Time: ${shown('outages')} outages, ${shown('jumps forward')} jumps forward, ${shown('jumps back')} back, ${shown('signal clock_rewound')} rewinds, ${shown('signal time_zone_changed')} changes of zone, ${shown('stretches compared')} stretches compared.`,
    `Outside: ${shown('arrivals')} messages reached Telegram; ${shown('device calls')} device calls, ${shown('signal house_kept')} absences, ${shown('signal cycle_finished')} cycles.`,
    `Accepted of those sent: ${types.map((type) => `${type} ${of(`accepted ${type}`)}/${of(`sent ${type}`)}`).join(', ')}.`,
  ];
}
