import './audit.css';
import type { Game } from '@crownhead/contracts';
import { useState } from 'preact/hooks';
import {
  colourName,
  modeName,
  outcomeText,
  playerName,
  timeControlText,
  variantName,
} from '../../language/words.js';
import { Loaded } from '../../ui/loaded.js';
import { Page, useTitle } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { PlayerLink } from '../parts/links.js';
import { Notes } from '../parts/notes.js';
import { Facts } from '../parts/section.js';
import { utcMinute, wordsOf } from '../parts/texts.js';
import { ClockChart } from './clock-chart.js';
import { Ending, TimeDispute } from './ending.js';
import { GameVerification } from './game-verification.js';
import { Incidents } from './incidents.js';
import { Rulings } from './rulings.js';
import { Stepper } from './stepper.js';
import { type Timeline, useTimeline } from './use-timeline.js';

const optionsText = ({ options }: Game) =>
  Object.entries(options)
    .map(([name, value]) => `${wordsOf(name)}: ${value === true ? 'yes' : value || 'no'}`)
    .join(', ');

function Heading({ game, onRuled }: { game: Game; onRuled: () => void }) {
  const { first, second } = game.players;
  useTitle(`Audit of ${playerName(first)} v ${playerName(second)}`);
  return (
    <>
      <div class="console-heading">
        <h1>
          <bdi>{playerName(first)}</bdi> v <bdi>{playerName(second)}</bdi>
        </h1>
        <div class="row">
          <a class="button" href={`/game/${game.id}`}>
            {game.status === 'playing' ? 'Watch' : 'Replay'}
          </a>
          <Rulings game={game} onDone={onRuled} />
        </div>
      </div>
      <Facts
        facts={{
          Result: <strong>{outcomeText(game)}</strong>,
          [colourName(first.colour)]: <PlayerLink player={first} />,
          [colourName(second.colour)]: <PlayerLink player={second} />,
          Variant: variantName(game.variant),
          Options: optionsText(game),
          Mode: modeName(game.mode),
          Clock: timeControlText(game.timeControl),
          'Began (UTC)': utcMinute(game.createdAt),
          Id: <code>{game.id}</code>,
        }}
      />
    </>
  );
}

function Audit({ timeline, reload }: { timeline: Timeline; reload: () => void }) {
  const { game, ending, items } = timeline;
  const [rulings, setRulings] = useState(0);
  return (
    <>
      <Heading game={game} onRuled={() => (setRulings(rulings + 1), reload())} />
      <Stepper timeline={timeline} />
      <div class="console-columns">
        <Ending ending={ending} />
        <GameVerification key={game.status} game={game} />
      </div>
      {ending?.clock && <TimeDispute game={game} />}
      {game.clock && <ClockChart game={game} entries={items} />}
      <div class="console-columns">
        <Incidents game={game} />
        <Notes subject={game.id} revision={rulings} hint="Only admins read it." />
      </div>
    </>
  );
}

function GameAudit({ gameId }: { gameId: string }) {
  const timeline = useTimeline(gameId);
  if (!timeline.value)
    return (
      <Page title="Audit">
        <Loaded reading={timeline}>{() => null}</Loaded>
      </Page>
    );
  return (
    <div class="stack">
      <Problem error={timeline.error} />
      <Audit timeline={timeline.value} reload={timeline.reload} />
    </div>
  );
}

export const AuditPage = ({ gameId }: { gameId: string }) => (
  <GameAudit key={gameId} gameId={gameId} />
);
