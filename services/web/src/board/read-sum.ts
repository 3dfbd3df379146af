/** The parts of a Cờ toán sum, such as `5×3=15` or `5 mod 3=2`. Its last digit is the distance. */
export function readSum(sum: string) {
  const [, rear, sign, front, result] = /^(\d) ?(\D+?) ?(\d)=(\d+)$/.exec(sum)!;
  return {
    rear: Number(rear),
    sign,
    front: Number(front),
    result: Number(result),
    distance: Number(result) % 10,
  };
}
