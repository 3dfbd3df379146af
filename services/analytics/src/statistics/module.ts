import { Module } from '@nestjs/common';
import { GameSearch } from '../search/game-search.js';
import { Reports } from './reports.js';
import { Statistics } from './statistics.js';

@Module({ controllers: [Statistics, GameSearch], providers: [Reports] })
export class StatisticsModule {}
