import { readdirSync } from 'node:fs';
import { jest } from '@jest/globals';

const features = new Map();
jest.unstable_mockModule('./strings-of.js', () => ({
  defineStrings(feature, translations) {
    if (features.has(feature)) throw new Error(`Two features are named ${feature}`);
    features.set(feature, translations);
  },
}));
const source = new URL('../', import.meta.url);
for (const file of readdirSync(source, { recursive: true }))
  if (file.endsWith('strings.ts')) await import(new URL(file, source).pathname);

/** Each string's name, with the values that it takes. Vietnamese has no singular. */
const shapeOf = (strings) =>
  Object.entries(strings)
    .filter(([key]) => !key.endsWith('_one'))
    .map(([key, text]) => [key, text.trim() !== '', ...new Set(text.match(/{{.*?}}/g)?.sort())])
    .sort();

test('the strings are found', () => expect([...features.keys()]).toContain('app'));

test.each([...features])('no language lacks a string of %s, or a value in one', (_, languages) => {
  const { en, vi, pt } = languages;
  expect(shapeOf(en).filter(([, hasText]) => !hasText)).toEqual([]);
  expect({ vi: shapeOf(vi), pt: shapeOf(pt) }).toEqual({ vi: shapeOf(en), pt: shapeOf(en) });
  expect(Object.keys(pt).sort()).toEqual(Object.keys(en).sort());
  expect(JSON.stringify(languages)).toBe(JSON.stringify(languages).normalize('NFC'));
});
