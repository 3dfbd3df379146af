// Prisma's native schema engine is a separate download. Its WebAssembly build comes from npm.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';

/** By type oid. @prisma/adapter-pg rejects the catalogue's own types, so it cannot serve here. */
const COLUMN_TYPES = new Map([
  [16, ColumnTypeEnum.Boolean],
  [18, ColumnTypeEnum.Character],
  [20, ColumnTypeEnum.Int64],
  [21, ColumnTypeEnum.Int32],
  [23, ColumnTypeEnum.Int32],
  [26, ColumnTypeEnum.Int64],
  [1003, ColumnTypeEnum.TextArray],
  [1005, ColumnTypeEnum.Int32Array],
  [1009, ColumnTypeEnum.TextArray],
]);

function catalogueReader(client) {
  const identity = { provider: 'postgres', adapterName: 'catalogue-reader' };
  const unsupported = () => Promise.reject(new Error('A diff only reads the catalogue'));
  const connection = {
    ...identity,
    async queryRaw({ sql, args }) {
      const { fields, rows } = await client.query({ text: sql, values: args, rowMode: 'array' });
      const columnTypes = fields.map(
        ({ dataTypeID }) => COLUMN_TYPES.get(dataTypeID) ?? ColumnTypeEnum.Text,
      );
      return { columnNames: fields.map(({ name }) => name), columnTypes, rows };
    },
    executeRaw: async ({ sql, args }) => (await client.query(sql, args)).rowCount ?? 0,
    executeScript: async (script) => void (await client.query(script)),
    startTransaction: unsupported,
    getConnectionInfo: () => ({ supportsRelationJoins: true }),
    dispose: async () => {},
  };
  return { ...identity, connect: async () => connection, connectToShadowDb: unsupported };
}

async function loadEngine() {
  const binary = new URL(
    'schema_engine_bg.wasm',
    import.meta.resolve('@prisma/schema-engine-wasm'),
  );
  const imports = { './schema_engine_bg.js': bindings };
  const { exports } = (await WebAssembly.instantiate(readFileSync(binary), imports)).instance;
  bindings.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
  return bindings.SchemaEngine;
}

/** The SQL that brings a database to the schema in a folder, or undefined if it is there already. */
export async function diffAgainstSchema(client, folder) {
  const files = readdirSync(folder).map((path) => ({
    path,
    content: readFileSync(join(folder, path), 'utf8'),
  }));
  const engine = await (
    await loadEngine()
  ).new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(catalogueReader(client)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: folder },
    to: { tag: 'schemaDatamodel', files },
    filters: { externalTables: [], externalEnums: [] },
    script: true,
    exitCode: true,
  });
  return exitCode === 0 ? undefined : stdout;
}
