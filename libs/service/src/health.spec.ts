import { Readiness } from './health.js';

test('a check fails by saying no, by throwing or by hanging, and one that hangs is not asked again', async () => {
  const readiness = new Readiness();
  let asked = 0;
  readiness.require('holds', () => true);
  readiness.require('says no', () => false);
  readiness.require('throws', () => Promise.reject(new Error('Refused')));
  readiness.require('hangs', () => new Promise(() => asked++));
  const failing = ['says no', 'throws', 'hangs'];
  expect(await Promise.all([readiness.failing(), readiness.failing()])).toEqual([failing, failing]);
  expect(asked).toBe(1);

  readiness.stopping = true;
  expect(await readiness.failing()).toEqual(['running']);
});
