import { arch, availableParallelism, cpus, release, totalmem, type } from 'node:os';

export function describeHardware(): string {
  return [
    `${availableParallelism()} cores (${cpus()[0]?.model ?? 'unknown model'})`,
    `${Math.round(totalmem() / 2 ** 30)} GiB`,
    `${type()} ${release()} ${arch()}`,
    `Node ${process.versions.node}`,
  ].join(', ');
}
