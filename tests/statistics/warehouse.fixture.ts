import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';

/** A DuckDB with a folder of its own, into which exports are downloaded. */
export async function openWarehouse(arena) {
  const folder = mkdtempSync(join(tmpdir(), 'crownhead-warehouse-'));
  const settings = { threads: '1', autoinstall_known_extensions: 'false' };
  const instance = await DuckDBInstance.create(':memory:', settings);

  async function rows(sql) {
    const connection = await instance.connect();
    try {
      await connection.run(`SET file_search_path = '${folder}'; SET TimeZone = 'UTC'`);
      const found = (await connection.runAndReadAll(sql)).getRowObjectsJS();
      const plain = (_, value) => (typeof value === 'bigint' ? Number(value) : value);
      return JSON.parse(JSON.stringify(found, plain));
    } finally {
      connection.closeSync();
    }
  }

  /** Saves an export as `<name>.parquet`, and makes the table `name` of it. */
  async function download(name, path) {
    const response = await fetch(arena.system.url + path, {
      headers: { authorization: `Bearer ${arena.operatorToken}` },
    });
    expect(response.status).toBe(200);
    writeFileSync(join(folder, `${name}.parquet`), Buffer.from(await response.arrayBuffer()));
    await rows(`CREATE OR REPLACE TABLE ${name} AS FROM '${name}.parquet'`);
  }

  return arena.closeLater({
    rows,
    download,
    close() {
      instance.closeSync();
      rmSync(folder, { recursive: true, force: true });
    },
  });
}
