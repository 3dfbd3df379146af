import { Keys } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { AuditKeys } from './audit-keys.js';
import { Jobs } from './jobs/jobs.js';
import { Scheduler } from './jobs/scheduler.js';
import { VerificationMetrics } from './metrics.js';
import { Proofs } from './proofs.js';
import { Verifications } from './verifications.js';

@Module({
  controllers: [Proofs, Verifications],
  providers: [
    Jobs,
    Scheduler,
    VerificationMetrics,
    { provide: AuditKeys, useFactory: AuditKeys.open, inject: [Keys] },
  ],
})
export class VerificationModule {}
