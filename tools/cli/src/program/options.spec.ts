import { correctionReason } from '@crownhead/contracts';
import { REASONS } from './options.js';

test("the command offers the API's reasons", () =>
  expect(REASONS).toEqual(correctionReason.options));
