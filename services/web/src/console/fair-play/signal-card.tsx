import type { Player, Signal, SignalGame } from '@crownhead/contracts';
import { useAction } from '../../api/use-action.js';
import { useAnswer } from '../../api/use-answer.js';
import { playerName, reasonText, variantName } from '../../language/words.js';
import { Problem } from '../../ui/problem.js';
import { GameLink, Person, PlayerLink } from '../parts/links.js';
import { Section } from '../parts/section.js';
import { Table } from '../parts/table.js';
import { counted, secondsText, utcMinute, wordsOf } from '../parts/texts.js';
import { BanButton } from '../players/ban-button.js';
import { Standing } from '../players/standing.js';
import { useStaff } from '../staff.js';

const SUSPICIONS = {
  feeding: 'The second of these two lost quickly to the first, again and again.',
  trading: 'These two took turns to lose quickly to each other.',
  boosting: 'Quick losses between the same two players.',
  sandbagging: 'A run of quick rated losses, as if to lower a rating.',
  even_timing: 'Nearly every move took the same time, as a program’s would.',
};

function Suspect({ player }: { player: Player }) {
  const { client } = useStaff();
  const { value: account, reload } = useAnswer(
    () => client.getPlayerAccount({ playerId: player.id }),
    [player.id],
  );
  return (
    <li>
      <div>
        <PlayerLink player={player} />
        <small>{account && <Standing account={account} />}</small>
      </div>
      {account && <BanButton account={account} onDone={reload} />}
    </li>
  );
}

function Evidence({ signal: { kind, players, evidence } }: { signal: Signal }) {
  function nameOf(id: string | null) {
    const suspect = players.find((player) => player.id === id);
    return suspect ? <bdi>{playerName(suspect)}</bdi> : id && <Person id={id} />;
  }
  const timing = {
    'Even moves': ({ timing }: SignalGame) =>
      timing && `${timing.evenMoves} of ${timing.timedMoves}, near ${secondsText(timing.medianMs)}`,
  };
  return (
    <Table
      label="Evidence"
      rows={evidence}
      empty="No game is evidence now."
      columns={{
        Game: ({ gameId, variant, voided }) => (
          <>
            <GameLink id={gameId}>{variantName(variant)}</GameLink>{' '}
            {voided && <span class="badge">Voided</span>}
          </>
        ),
        ...(kind === 'even_timing' && timing),
        Winner: ({ winnerId }) => nameOf(winnerId) ?? 'Draw',
        Loser: ({ loserId }) => nameOf(loserId),
        Plies: ({ plies }) => plies,
        Ending: ({ reason }) => reasonText(reason),
        'Ended (UTC)': ({ endedAt }) => utcMinute(endedAt),
      }}
    />
  );
}

export function SignalCard({ signal, onDismissed }: { signal: Signal; onDismissed: () => void }) {
  const { client } = useStaff();
  const { id: signalId, kind, pattern, status, players, games, lastAt, dismissal } = signal;
  // Evidence that came after what is shown here keeps the signal open.
  const dismissing = useAction(() =>
    client.dismissSignal({ signalId, through: lastAt }).then(onDismissed),
  );
  return (
    <Section
      title={wordsOf(kind)}
      tools={
        status === 'open' ? (
          <button type="button" disabled={dismissing.busy} onClick={() => dismissing.run()}>
            Dismiss
          </button>
        ) : (
          <span class="badge">Dismissed</span>
        )
      }
    >
      <Problem error={dismissing.error} />
      <p>
        {SUSPICIONS[pattern ?? kind]} The evidence is{' '}
        <a href={`/admin/games?flag=${kind}&playerId=${players[0]?.id}`}>
          {counted(games, 'game')}
        </a>
        .
      </p>
      {dismissal && (
        <p class="muted">
          Dismissed by <Person id={dismissal.actor} />, {utcMinute(dismissal.at)} UTC.
          {status === 'open' && ' There is new evidence since.'}
        </p>
      )}
      <ul class="fair-play-suspects">
        {players.map((player) => (
          <Suspect key={player.id} player={player} />
        ))}
      </ul>
      <Evidence signal={signal} />
    </Section>
  );
}
