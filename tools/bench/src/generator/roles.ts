import { Audience } from '../crowd/audience.js';
import { Players } from '../crowd/players.js';
import { Background } from '../latency/background.js';

/** What a generator's process can be. Arguments and results pass between processes. */
export const ROLES = { Audience, Background, Players };
