import type { Opening, VariantInfo } from '@crownhead/contracts';
import { moveText } from '../../board/notation.js';
import { counted, wordsOf } from '../parts/texts.js';
import { useAddress } from './address.js';
import type { Results } from './columns.js';
import { figure, percent, percentOf } from './figures.js';
import { ENDINGS } from './names.js';
import type { OpeningProps } from './opening-board.js';
import { Headlines } from './report.js';
import { type Part, ResultBar, ResultKey } from './result-bar.js';

const colourOf = ({ colours }: VariantInfo, side: 'first' | 'second') => wordsOf(colours[side]);

const partsOf = (variant: VariantInfo, results: Results): Part[] => [
  { name: `${colourOf(variant, 'first')} won`, count: results.firstWins, colour: 'red' },
  { name: 'Drawn', count: results.draws, colour: 'grey' },
  { name: `${colourOf(variant, 'second')} won`, count: results.secondWins, colour: 'blue' },
];

function standing({ turn, result }: Opening['position'], variant: VariantInfo): string {
  if (!result) return `${colourOf(variant, turn)} to move`;
  const outcome = result.winner ? `${colourOf(variant, result.winner)} has won` : 'Drawn';
  return `${outcome}: ${ENDINGS[result.reason].toLowerCase()}`;
}

function Played({ opening, variant }: OpeningProps) {
  const { hrefWith } = useAddress();
  return (
    <div>
      <ResultKey parts={partsOf(variant, opening)} />
      <table class="bar-table">
        <thead>
          <tr>
            <th scope="col">Move</th>
            <th scope="col" class="figure">
              Games
            </th>
            <th scope="col">Results</th>
          </tr>
        </thead>
        <tbody>
          {opening.moves.map(({ move, ...results }) => (
            <tr key={move}>
              <th scope="row">
                <a href={hrefWith({ moves: [...opening.line, move].join(' ') })}>
                  {moveText(variant, move)}
                </a>
              </th>
              <td class="figure">{figure(results.games)}</td>
              <td>
                <ResultBar parts={partsOf(variant, results)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function OpeningMoves({ opening, variant }: OpeningProps) {
  const { position, games, ended, depth } = opening;
  const shares = partsOf(variant, opening).map(
    ({ name, count }) => [name, percent(percentOf(count, games))] as const,
  );
  return (
    <section class="card stack" aria-label="Games from this position">
      <div class="spread-out">
        <h2 aria-live="polite">{standing(position, variant)}</h2>
        {position.score && (
          <span class="badge">
            Score {position.score.first}–{position.score.second}
          </span>
        )}
      </div>
      <Headlines figures={{ Games: figure(games), ...Object.fromEntries(shares) }} />
      {opening.moves.length > 0 && <Played opening={opening} variant={variant} />}
      {games === 0 && (
        <p class="nothing-here">
          No counted game reached this position in its first {depth} plies.
          {!position.result && ' You can still make moves on the board.'}
        </p>
      )}
      <p class="small-print">
        {ended > 0 && `${counted(ended, 'game')} ended here. `}
        The first {depth} plies of each game with a result are counted, by position, whatever moves
        led to it.
      </p>
      <p class="small-print">
        FEN: <code class="copyable">{position.fen}</code>
      </p>
    </section>
  );
}
