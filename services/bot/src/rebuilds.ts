import { LogReplay, type Rebuildable } from '@crownhead/log';
import { GameFeed } from './games/game-feed.js';

const bot: Rebuildable = {
  service: 'bot',
  summary: 'the games in which a computer has a seat',
  tables: ['bot.games', 'bot.events'],
  unit: 'records',
  replay: (bench) => new LogReplay(bench, { service: 'bot', feeds: [new GameFeed(bench.shadow)] }),
};

export const rebuilds = { bot };
