import { breaking } from './breaking.js';
import { useFiles, useShelves } from './exports.fixture.js';
import { files } from './files.js';
import { resuming } from './resuming.js';
import { sql } from './sql.js';

export function exporting(arena) {
  const file = useFiles();
  useShelves(arena);
  sql(arena);
  resuming(arena, file);
  files(arena, file);
  describe('that go wrong', () => breaking(arena));
}
