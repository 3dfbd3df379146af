import type { GameSummary } from '@crownhead/contracts';
import { useEffect } from 'preact/hooks';
import { client, session } from '../api/client.js';
import { useAnswer } from '../api/use-answer.js';
import { playerName, timeControlText, variantName } from '../language/words.js';
import { t } from './strings.js';
import { onNews } from './wait-for.js';

/** The most that one page has. */
const GAMES_LOOKED_AT = 100;

/** Undefined until they are known. They are read again at any news, such as a link being taken. */
export function useGamesInPlay(): GameSummary[] | undefined {
  const playerId = session.value?.player.id;
  const { value, error, reload } = useAnswer(async () => {
    if (!playerId) return [];
    const { items } = await client.listPlayerGames({ playerId, limit: GAMES_LOOKED_AT });
    return items.filter(({ status }) => status === 'playing');
  }, [playerId]);
  useEffect(() => {
    const stop = new AbortController();
    if (playerId) onNews(client, reload, stop.signal);
    return () => stop.abort();
  }, [playerId]);
  return error ? [] : value;
}

function GameLink({ game: { gameId, players, variant, timeControl } }: { game: GameSummary }) {
  const opponent = players.first.id === session.value?.player.id ? players.second : players.first;
  return (
    <a class="card" href={`/game/${gameId}`}>
      <strong>
        <bdi>{playerName(opponent)}</bdi>
      </strong>
      <small>
        {variantName(variant)} · {timeControlText(timeControl)}
      </small>
    </a>
  );
}

export const GamesInPlay = ({ games }: { games: GameSummary[] }) =>
  games.length > 0 ? (
    <section class="games-in-play" aria-labelledby="games-in-play">
      <h2 id="games-in-play">{t('inPlay')}</h2>
      <div>
        {games.map((game) => (
          <GameLink key={game.gameId} game={game} />
        ))}
      </div>
    </section>
  ) : null;
