import { findVariant } from '@crownhead/rules';
import { writeScripts } from './scripts.js';

const any = () => true;

test('scripts are distinct legal games that are still going after 60 plies', () => {
  const scripts = writeScripts(20, any);

  expect(new Set(scripts.map(String)).size).toBe(20);
  for (const script of scripts) {
    const start = findVariant('american').start({});
    const end = script.reduce((position, move) => position.play(move).position, start);
    expect([end.ply, end.outcome]).toEqual([60, null]);
  }
});

test('the games are the same each time, less those that are vetoed', () => {
  const [vetoed, ...others] = writeScripts(4, any);
  expect(writeScripts(3, (script) => String(script) !== String(vetoed))).toEqual(others);
});

test('rules that veto everything are reported', () => {
  expect(() => writeScripts(3, () => false)).toThrow('refuse most of our games');
});
