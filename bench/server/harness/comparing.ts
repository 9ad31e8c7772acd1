// Two sides take turns, so that whatever else the machine is doing falls on both.

/** One round of one side: its median or its rate, and the server's CPU time for each operation. */
export interface Sample {
  value: number;
  cpu_ms: number;
}

export interface Comparison {
  ratio: number;
  /** The lowest and the highest ratio of a single round. */
  spread: [number, number];
  /** The median of the rounds, for what stands over the line and what stands under it. */
  over: Sample;
  under: Sample;
  rounds: number;
}

/** `counts` is false while warming up. */
export type Side<Result = Sample> = (counts: boolean) => Promise<Result>;

export function percentile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

export function median(values: number[]): number {
  return (
    (percentile(values, 0.5) -
      percentile(
        values.map((value) => -value),
        0.5,
      )) /
    2
  );
}

export function rounded(value: number): number {
  return Number(value.toPrecision(value < 1000 ? 3 : 4));
}

export async function interleave<Result>(
  { warmUps, rounds }: { warmUps: number; rounds: number },
  over: Side<Result>,
  under: Side<Result>,
): Promise<[Result, Result][]> {
  const pairs: [Result, Result][] = [];
  for (let round = 0; round < warmUps + rounds; round += 1) {
    const counts = round >= warmUps;
    const early = round % 2 === 1 ? await under(counts) : undefined;
    const pair: [Result, Result] = [await over(counts), early ?? (await under(counts))];
    if (counts) pairs.push(pair);
  }
  return pairs;
}

export function compare(pairs: [Sample, Sample][]): Comparison {
  const medianOf = (side: 0 | 1, field: keyof Sample): number => median(pairs.map((pair) => pair[side][field]));
  const sample = (side: 0 | 1): Sample => ({
    value: rounded(medianOf(side, 'value')),
    cpu_ms: rounded(medianOf(side, 'cpu_ms')),
  });
  const ratios = pairs.map(([over, under]) => rounded(over.value / under.value));
  return {
    ratio: rounded(medianOf(0, 'value') / medianOf(1, 'value')),
    spread: [Math.min(...ratios), Math.max(...ratios)],
    over: sample(0),
    under: sample(1),
    rounds: pairs.length,
  };
}
