import fc from 'fast-check';
import { keysOf, prefixOf } from './name-keys.js';

const finds = (query, nickname) => keysOf(nickname).some((key) => key.startsWith(prefixOf(query)));

test.each([
  ['binh', 'Bình'],
  ['BÌNH', 'binh'],
  ['Bình'.normalize('NFD'), 'Nguyễn Văn Bình'],
  ['van  bi', 'Nguyễn Văn Bình'],
  ['dang', 'Đặng'],
  ['joao', 'xX_João_Xx'],
  ['lukasz', 'Łukasz'],
  ['strasse', 'Straße'],
  ['алеша', 'АЛЁША'],
  ['ΟΔΥΣ', 'Οδυσσέας'],
  ['admin', '𝐀𝐝\u200Bｍｉｎ'],
  ['🐉', '🐉 Rồng'],
  ['100%', '100% An'],
])('"%s" finds "%s"', (query, nickname) => expect(finds(query, nickname)).toBe(true));

test.each([
  ['inh', 'Bình'],
  ['nguyen binh', 'Nguyễn Văn Bình'],
  ['b%', 'Bình'],
  ['b_nh', 'Bình'],
])('"%s" does not find "%s"', (query, nickname) => expect(finds(query, nickname)).toBe(false));

test('any nickname is found by itself, through a few short and well-formed keys', () => {
  const nicknames = fc.string({ unit: 'grapheme', maxLength: 40 }).filter(prefixOf);
  fc.assert(
    fc.property(nicknames, (nickname) => {
      const keys = keysOf(nickname);
      expect(keys[0]).toBe(prefixOf(nickname));
      expect(keys.length).toBeLessThanOrEqual(20);
      expect(keys.filter((key) => key.length > 120 || !key.isWellFormed())).toEqual([]);
    }),
    { seed: 1, examples: [['\uFDFA'.repeat(40)]] },
  );
});

test("an erased player's empty nickname has no key", () => expect(keysOf('')).toEqual([]));
