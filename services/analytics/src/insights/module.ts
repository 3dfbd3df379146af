import { Module } from '@nestjs/common';
import { AdminActions } from './actions/actions.js';
import { SignalQueue } from './fair-play/queue.js';
import { Reviewer } from './fair-play/reviewer.js';
import { Explorer } from './openings/explorer.js';

@Module({ controllers: [Explorer, SignalQueue, AdminActions], providers: [Reviewer] })
export class InsightsModule {}
