import { DraughtsRoom, serve } from './colyseus-room.mjs';

await serve(DraughtsRoom);
