import pg from 'pg';
import { DraughtsRoom, serve } from './colyseus-room.mjs';

// Connections stay open between rounds, so that none is made or prepared in the measured time.
const pool = new pg.Pool({
  connectionString: process.env.DATABASE_URL,
  max: 20,
  idleTimeoutMillis: 0,
});

class StoredDraughtsRoom extends DraughtsRoom {
  async onPlayed(ply, move) {
    await pool.query({
      name: 'insert-move',
      text: 'INSERT INTO moves (game_id, ply, move) VALUES ($1, $2, $3)',
      values: [this.roomId, ply, move],
    });
    super.onPlayed(ply, move);
  }
}

await pool.query(
  'CREATE TABLE moves (game_id text, ply integer, move text NOT NULL, PRIMARY KEY (game_id, ply))',
);
await serve(StoredDraughtsRoom);
