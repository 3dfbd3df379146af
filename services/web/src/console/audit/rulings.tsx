import type { Game, RequestOf } from '@crownhead/contracts';
import { colourName, playerName } from '../../language/words.js';
import { Choice } from '../parts/choice.js';
import { ConfirmButton, type Grounds, GroundsFields } from '../parts/confirm-button.js';
import { useStaff } from '../staff.js';

type Outcome = Pick<RequestOf<'endGame'>, 'outcome'>;

/** A game in play can be ended, and one with a result voided. */
export function Rulings({ game, onDone }: { game: Game; onDone: () => void }) {
  const { client } = useStaff();
  const { id: gameId, status, players } = game;
  const wins = (side: Game['turn']) =>
    `${colourName(players[side].colour)} wins (${playerName(players[side])})`;
  if (status === 'playing')
    return (
      <ConfirmButton<Grounds & Outcome>
        key="end"
        label="End game"
        title="End this game?"
        danger
        act={(fields, options) => client.endGame({ gameId, ...fields }, options)}
        onDone={onDone}
      >
        <p>It stops at once. The players see the reason, and a ruling cannot be undone.</p>
        <Choice
          label="Outcome"
          name="outcome"
          none="Choose one"
          options={Object.entries({
            first: wins('first'),
            second: wins('second'),
            draw: 'Draw',
            abort: 'Abort, with no result',
          })}
          required
        />
        <GroundsFields />
      </ConfirmButton>
    );
  if (status !== 'finished') return null;
  return (
    <ConfirmButton<Grounds>
      key="void"
      label="Void game"
      title="Void this game?"
      danger
      act={(grounds, options) => client.voidGame({ gameId, ...grounds }, options)}
      onDone={onDone}
    >
      <p>
        Its result will no longer count in ratings or statistics. The reason is public, and a void
        cannot be undone.
      </p>
      <GroundsFields />
    </ConfirmButton>
  );
}
