import { defineConfig } from 'prisma/config';

// The Prisma CLI downloads its native schema engine before `generate`, which never runs it. Naming
// any existing file prevents the download. Migrations are written by `npm run schema` instead.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;
process.env.CHECKPOINT_DISABLE ??= '1';

export default defineConfig({ schema: 'prisma/schema', migrations: { path: 'prisma/migrations' } });
