// Prints the SQL that the migrations lack of prisma/schema.prisma, and fails if there is any.
// It uses Prisma's WebAssembly engine, because the native one is a download.
import { readFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { embeddedDriver } from '../apps/server/src/database/embedded.ts';
import { migrate } from '../apps/server/src/database/migrate.ts';

const wasm = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm'));
const { instance } = await WebAssembly.instantiate(readFileSync(wasm), {
  './schema_engine_bg.js': bindings,
});
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start?.();

const driver = embeddedDriver(await PGlite.create());
await migrate(driver);

const path = 'prisma/schema.prisma';
const files = [{ path, content: readFileSync(path, 'utf8') }];
const engine = await bindings.SchemaEngine.new(
  { datamodels: [[path, files[0].content]] },
  () => {},
  bindMigrationAwareSqlAdapterFactory(driver.adapter),
);
const { exitCode, stdout } = await engine.diff({
  from: { tag: 'schemaDatasource', files, configDir: '.' },
  to: { tag: 'schemaDatamodel', files },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
});
await driver.close();

if (exitCode === 0) {
  console.error('The migrations match the schema.');
} else {
  console.error('The migrations lack this much of the schema:');
  console.log(stdout.trim());
  process.exitCode = 1;
}
