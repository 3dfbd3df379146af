-- The counter's row stays locked until the commit, so a player's news commits in order, with no gap.
CREATE FUNCTION "matchmaking".number_news() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "matchmaking"."news_counters" AS counter (player_id, last_seq) VALUES (NEW.player_id, 1)
  ON CONFLICT (player_id) DO UPDATE SET last_seq = counter.last_seq + 1 WHERE NOT counter.erased
  RETURNING last_seq INTO NEW.seq;
  IF NOT FOUND THEN
    RETURN NULL;
  END IF;
  NEW.at := clock_timestamp();
  RETURN NEW;
END $$;

CREATE TRIGGER number_news BEFORE INSERT ON "matchmaking"."news"
  FOR EACH ROW EXECUTE FUNCTION "matchmaking".number_news();
