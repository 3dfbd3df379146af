import type { Database } from '@crownhead/db';
import { FITTINGS, INDEXES, LAYOUT, OTHER_DEPENDENTS, VIEWS } from './catalog.js';
import type { Session } from './session.js';

/** Postgres ends an autovacuum that has been in the way for a second. Nobody else waits meanwhile. */
const VACUUM_WAIT_MS = 3_000;
/** Others queue behind this wait. It is below `deadlock_timeout`, so the rebuild is what gives way. */
const LOCK_WAIT_MS = 200;

const WRITTEN_TABLE = /\b(?:INSERT\s+INTO|UPDATE|DELETE\s+FROM)\s+(\w+\.\w+)/gi;

/** Empty twins of a projection's tables, in a schema of their own until they take their place. */
export class Shadows {
  readonly db: Database;
  private readonly schema: string;
  private readonly names: RegExp;
  /** Of the tables, when their twins were made. */
  private layout?: string;

  constructor(
    private readonly session: Session,
    private readonly service: string,
    private readonly tables: readonly string[],
  ) {
    this.schema = `rebuild_${service}`;
    this.names = new RegExp(`\\b(?:${tables.join('|').replaceAll('.', '\\.')})\\b`, 'g');
    this.db = session.asDatabase((text) => {
      for (const [, table = ''] of text.matchAll(WRITTEN_TABLE))
        if (!tables.includes(table)) throw new Error(`${table} is not a table of this projection`);
      return this.rename(text);
    });
  }

  /** Also drops those that a rebuild left when it was killed. */
  async create(): Promise<void> {
    const [missing] = await this.session.run<{ name: string }>(
      'SELECT name FROM unnest($1::text[]) name WHERE to_regclass(name) IS NULL',
      [this.tables],
    );
    if (missing) throw new Error(`The database has no table ${missing.name}.`);
    await this.refuseDependents();

    this.layout = await this.readLayout();
    await this.drop();
    await this.runAll([
      `CREATE SCHEMA ${this.schema}`,
      ...this.tables.map(
        (table) =>
          `CREATE TABLE ${this.rename(table)} (LIKE ${table} INCLUDING ALL EXCLUDING INDEXES EXCLUDING STATISTICS)`,
      ),
      ...(await this.look(INDEXES)).map((index) => this.rename(index)),
    ]);
  }

  /** So that the first queries after the swap get good plans. */
  async analyse(): Promise<void> {
    await this.session.run(`VACUUM (ANALYZE) ${this.rename(this.tables.join())}`);
  }

  /**
   * In a transaction: shuts everybody else out of the tables, or fails quickly. Views go first, as
   * they do for their readers, and replacing one is what locks it alone.
   */
  async lock(): Promise<void> {
    const tables = this.tables.join();
    await this.runAll([
      `SET LOCAL lock_timeout = ${VACUUM_WAIT_MS}`,
      `LOCK ${tables}, ${this.rename(tables)} IN SHARE UPDATE EXCLUSIVE MODE`,
      `SET LOCAL lock_timeout = ${LOCK_WAIT_MS}`,
      // Definitions then name every table with its schema.
      'SET LOCAL search_path = pg_catalog',
    ]);
    await this.runAll([
      ...(await this.look(VIEWS)).map((view) => this.rename(view)),
      'SET LOCAL search_path = DEFAULT',
      `LOCK ${tables}`,
    ]);
  }

  /** Under `lock`. No row is copied, so it takes as long for a large table as for a small one. */
  async takePlace(): Promise<void> {
    await this.refuseDependents();
    // The swap would undo a migration that ran meanwhile, and it would never be run again.
    if ((await this.readLayout()) !== this.layout)
      throw new Error('The columns or indexes of its tables have changed meanwhile. Run it again.');
    const fittings = await this.look(FITTINGS);
    await this.runAll([
      `DROP TABLE ${this.tables.join()}`,
      ...this.tables.map((table) => `ALTER TABLE ${this.rename(table)} SET SCHEMA ${this.service}`),
      ...fittings,
      `DROP SCHEMA ${this.schema}`,
    ]);
  }

  async drop(): Promise<void> {
    await this.session.run(`DROP SCHEMA IF EXISTS ${this.schema} CASCADE`);
  }

  private async refuseDependents(): Promise<void> {
    const [dependent] = await this.look(OTHER_DEPENDENTS);
    if (dependent)
      throw new Error(
        `A rebuild cannot keep the ${dependent}. Drop it, and make it again afterwards.`,
      );
  }

  private async readLayout(): Promise<string> {
    return (await this.look(LAYOUT)).sort().join('\n');
  }

  private rename(text: string): string {
    return text.replace(this.names, 'rebuild_$&');
  }

  private async look(query: string): Promise<string[]> {
    const rows = await this.session.run<{ text: string }>(
      `SELECT text FROM unnest($1::text[]) AS wanted (name),
         LATERAL (${query.replaceAll('$1', 'wanted.name')}) found`,
      [this.tables],
    );
    return [...new Set(rows.map(({ text }) => text))];
  }

  private async runAll(statements: readonly string[]): Promise<void> {
    await this.session.run(statements.join(';\n'));
  }
}
