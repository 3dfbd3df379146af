import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpuTimeByName } from './cpu-time.js';

const WORK_MICROSECONDS = 300_000;
const WORKER = `
  while (process.cpuUsage().user < ${WORK_MICROSECONDS});
  console.log(process.pid);
  process.stdin.resume();`;
const testOnLinux = process.platform === 'linux' ? test : test.skip;

testOnLinux("a child's time is its parent's, unless it has a name of its own", async () => {
  const shell = spawn('sh', ['-c', '"$0" -e "$1"; exit', process.execPath, WORKER]);
  const worker = Number(await once(shell.stdout, 'data'));
  const together = cpuTimeByName({ shell: shell.pid });
  const apart = cpuTimeByName({ shell: shell.pid, worker });
  shell.stdin.end();
  await once(shell, 'exit');

  expect(apart.get('worker')).toBeGreaterThanOrEqual(WORK_MICROSECONDS);
  expect(apart.get('shell')).toBeLessThan(WORK_MICROSECONDS);
  expect(together.get('shell')).toBeGreaterThanOrEqual(WORK_MICROSECONDS);
});
