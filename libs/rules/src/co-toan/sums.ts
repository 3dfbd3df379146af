interface Sum {
  readonly text: string;
  /** The last digit of the result: squares from the front piece. */
  readonly distance: number;
}

function sumsOf(rear: number, front: number): Sum[] {
  const results: [string, number][] = [
    ['+', rear + front],
    ['×', rear * front],
  ];
  if (rear > front) results.push(['−', rear - front]);
  if (rear > front && front > 0)
    results.push(['÷', Math.floor(rear / front)], [' mod ', rear % front]);
  return results
    .map(([sign, result]) => ({ text: `${rear}${sign}${front}=${result}`, distance: result % 10 }))
    .filter(({ distance }) => distance > 0);
}

const REACH = Array.from({ length: 100 }, (_, pair) =>
  sumsOf(Math.floor(pair / 10), pair % 10).reduce(
    (bits, { distance }) => bits | (1 << distance),
    0,
  ),
);

export const reaches = (rear: number, front: number, distance: number): boolean =>
  ((REACH[rear * 10 + front]! >> distance) & 1) !== 0;

export const sumsReaching = (rear: number, front: number, distance: number): string[] =>
  sumsOf(rear, front)
    .filter((sum) => sum.distance === distance)
    .map(({ text }) => text);
