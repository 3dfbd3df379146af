export * from './bounded-pool.js';
export * from './database.js';
export type { Invite as InviteRow, Prisma } from './generated/client.js';
export * from './migrate.js';
