-- What analysts may read with SQL. These views are released: a column may be added, and none changed.
-- They run with their owner's rights, so their reader needs none on the tables below.
CREATE SCHEMA "reports";

CREATE VIEW "reports".all_games AS
SELECT g.id AS game_id, g.variant, g.mode, g.status, g.started_at, g.ended_at,
  CASE WHEN g.status <> 'aborted' THEN coalesce(g.winner, 'draw') END AS result,
  g.reason, g.plies,
  g.first_id, g.first_computer,
  r.first_before AS first_rating_before, r.first_after AS first_rating_after,
  g.second_id, g.second_computer,
  r.second_before AS second_rating_before, r.second_after AS second_rating_after,
  g.clock, g.main_ms, g.increment_ms, g.periods, g.period_ms, g.options,
  g.voided_at, g.void_reason
FROM "analytics".games g
LEFT JOIN "analytics".game_ratings r ON r.game_id = g.id
WHERE g.status <> 'playing';

CREATE VIEW "reports".games AS
SELECT * FROM "reports".all_games
WHERE status <> 'voided' AND first_computer IS NULL AND second_computer IS NULL;

CREATE VIEW "reports".all_moves AS
SELECT g.id AS game_id, played.ply::int AS ply,
  CASE WHEN played.ply % 2 = 1 THEN 'first' ELSE 'second' END AS side,
  CASE WHEN played.ply % 2 = 1 THEN g.first_id ELSE g.second_id END AS player_id,
  CASE WHEN played.ply % 2 = 1 THEN g.first_computer ELSE g.second_computer END AS computer,
  played.move, played.spent_ms, g.variant, g.status
FROM "analytics".games g
JOIN "analytics".game_moves m ON m.game_id = g.id,
  unnest(m.moves, m.spent_ms) WITH ORDINALITY AS played (move, spent_ms, ply);

CREATE VIEW "reports".moves AS
SELECT * FROM "reports".all_moves
WHERE game_id IN (SELECT game_id FROM "reports".games);

CREATE VIEW "reports".all_rating_changes AS
SELECT g.id AS game_id, seat.side, seat.player_id, seat.rating_before, seat.rating_after,
  g.ended_at, g.variant, g.status
FROM "analytics".games g
JOIN "analytics".game_ratings r ON r.game_id = g.id,
  LATERAL (VALUES
    ('first', g.first_id, r.first_before, r.first_after),
    ('second', g.second_id, r.second_before, r.second_after)
  ) AS seat (side, player_id, rating_before, rating_after)
WHERE g.status <> 'playing';

CREATE VIEW "reports".rating_changes AS
SELECT * FROM "reports".all_rating_changes WHERE status <> 'voided';

CREATE VIEW "reports".waits AS
SELECT ticket_id, variant, mode, outcome, ended_at, waited_ms FROM "analytics".waits;
