import { readIfPresent, step } from './checkout.mjs';

const packagesIn = (lock) => JSON.parse(readIfPresent(lock) ?? '{"packages":{}}').packages;

/** npm writes its own list of what it installed last, so an interrupted install does not count. */
function matchesLock() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
    const found = installed[path];
    return found ? found.version === wanted.version : path === '' || wanted.optional;
  });
}

export async function installIfNeeded() {
  if (matchesLock()) return;
  console.error('Installing dependencies.');
  // Not `npm ci`, which would first delete node_modules from under a running server.
  await step('npm', [
    'install',
    '--no-save',
    '--include=dev',
    '--include=optional',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ]);
}
