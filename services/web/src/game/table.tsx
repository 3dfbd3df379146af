import './table.css';
import type { VariantInfo } from '@crownhead/contracts';
import { useMemo, useState } from 'preact/hooks';
import { session } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { Board } from '../board/board.js';
import { legalMovesOf } from '../board/legal-moves.js';
import { colourName } from '../language/words.js';
import { Problem } from '../ui/problem.js';
import { Extras, Heading } from './about.js';
import { Clock } from './clock.js';
import { restingClock } from './clock-reading.js';
import { DrawCounter } from './draw-counter.js';
import { afterMove, caughtUp, type TimedGame } from './foresee.js';
import type { History } from './history.js';
import { MoveList } from './move-list.js';
import { PlayActions } from './play-actions.js';
import { RematchActions, rematchNoteOf } from './rematch-actions.js';
import { Seat } from './seat.js';
import { opponentOf, type Side, sideOf } from './sides.js';
import { Status } from './status.js';
import { Steps } from './steps.js';
import { t } from './strings.js';
import { useOwnMove } from './use-own-move.js';
import { useRatings } from './use-ratings.js';
import { useRematch } from './use-rematch.js';
import { useReview } from './use-review.js';

interface TableProps {
  /** As the server last gave it. */
  readonly read: TimedGame;
  readonly history: History;
  readonly variant: VariantInfo;
  /** Why the game is no longer followed. */
  readonly error: unknown;
}

/** One game, for its players and its spectators, in play and afterwards. */
export function Table({ read, history, variant, error }: TableProps) {
  const known = useMemo(() => caughtUp(read, variant, history), [read, history]);
  const ownMove = useOwnMove(known, history);
  const game = ownMove.pending ? afterMove(known, variant, ownMove.pending) : known;
  const own = sideOf(game, session.value?.player.id);
  const isOver = game.status !== 'playing';

  const review = useReview(game, history);
  const ratingOf = useRatings(game);
  const rematch = useRematch(game.id, isOver ? own : undefined);
  const [commandSeq, setCommandSeq] = useState(0);
  const command = useAction((send: () => Promise<unknown>) => {
    setCommandSeq(read.seq);
    return send();
  });
  const [isFlipped, setFlipped] = useState(false);
  const near = isFlipped ? opponentOf(own ?? 'first') : (own ?? 'first');

  const { earlier } = review;
  const mayMove = review.ply === game.ply && game.turn === own && game.legalMoves.length > 0;
  const moves = useMemo(() => legalMovesOf(game), [game.legalMoves]);
  const problem =
    error ??
    ownMove.error ??
    rematch.error ??
    review.error ??
    (commandSeq === read.seq ? command.error : undefined);

  /** While the game is in play, its clocks are the real ones whatever position is shown. */
  function clockOf(side: Side) {
    const { clock, timeControl, players, readAt } = game;
    if (!clock || players[side].bot) return null;
    const then = isOver && earlier && history.moves.slice(0, earlier.ply);
    const left = then && then.findLast((played) => played.side === side)?.clock;
    return (
      <Clock
        label={t('clockOf', { colour: colourName(players[side].colour) })}
        control={timeControl}
        reading={then ? restingClock(timeControl, left || null) : clock[side]}
        runningSince={clock.running === side ? readAt : undefined}
        isOwn={side === own}
      />
    );
  }

  const seat = (side: Side) => (
    <Seat
      {...{ game, variant, side }}
      place={side === near ? 'near' : 'far'}
      rating={ratingOf(side)}
      score={(earlier ?? game).score?.[side]}
    >
      {clockOf(side)}
    </Seat>
  );

  const backToGame = earlier && !isOver && !game.drawOffer && (
    <button type="button" class="game-link" onClick={() => review.goTo(game.ply)}>
      {t('backToGame')}
    </button>
  );

  return (
    <div class="game" style={{ '--board-shape': variant.board.columns / variant.board.rows }}>
      <Heading game={game} />
      {seat(opponentOf(near))}
      <div class="game-board">
        <Board
          variant={variant}
          pieces={(earlier ?? game).pieces}
          viewedFrom={near}
          lastMove={earlier ? earlier.move : game.lastMove}
          mustCapture={earlier ? undefined : game.mustCapture}
          moves={mayMove ? moves : undefined}
          onMove={mayMove ? ownMove.play : undefined}
        />
        <DrawCounter game={game} />
      </div>
      {seat(near)}
      <Status
        {...{ game, history, own }}
        rating={own && ratingOf(own)}
        rematchNote={rematchNoteOf(rematch, own)}
        notice={problem ? <Problem error={problem} /> : backToGame}
      />
      {own && isOver && <RematchActions offer={rematch} own={own} />}
      {own && !isOver && <PlayActions {...{ game, history, own, command }} />}
      <Steps review={review} isOver={isOver} onFlip={() => setFlipped(!isFlipped)} />
      <MoveList
        {...{ variant, review }}
        moves={history.moves}
        repeatedPlies={game.result?.repeatedPlies}
      />
      <Extras gameId={game.id} variant={variant} />
    </div>
  );
}
