import { Database } from '@crownhead/db';
import { Keys, Nicknames, Notices, type ServiceDefinition, Services } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { IncidentCalls } from './audit/incident-calls.js';
import { Incidents } from './audit/incidents.js';
import { Recorder } from './audit/recorder.js';
import { Timelines } from './audit/timelines.js';
import { Journal } from './journal/journal.js';
import { Signer } from './journal/signer.js';
import { GameOwner } from './play/game-owner.js';
import { RepeatQueue } from './play/repeat-queue.js';
import { GameBatches } from './reads/batches.js';
import { GameFiles } from './reads/files.js';
import { GameReads } from './reads/games.js';
import { GameLists } from './reads/lists.js';
import { Variants } from './reads/variants.js';
import { VerificationModule } from './verification/module.js';

export { JournalBatch } from './journal/journal-batch.js';
export { Signer };
export { rebuilds } from './rebuilds.js';

@Module({
  imports: [VerificationModule],
  controllers: [
    GameOwner,
    GameBatches,
    GameFiles,
    GameLists,
    GameReads,
    IncidentCalls,
    Timelines,
    Variants,
  ],
  providers: [
    Incidents,
    Journal,
    Nicknames,
    Notices,
    Recorder,
    RepeatQueue,
    Services,
    { provide: Signer, useFactory: Signer.open, inject: [Keys, Database] },
  ],
})
class GameModule {}

export const service: ServiceDefinition = {
  name: 'game',
  module: GameModule,
  needs: { storage: true, live: true },
};
