import { resolve } from 'node:path';
import { Keys } from '@crownhead/service/operator';

export async function createKeys(dir: string): Promise<void> {
  if (dir === '') throw new Error('Give the name of a folder.');
  const keys = new Keys(resolve(dir));
  await keys.makeMissing();
  console.log(`The keys are in ${keys.folder}. Give every service the same ones, and keep a copy.`);
}
