import './openings-page.css';
import type { RequestOf, VariantInfo } from '@crownhead/contracts';
import { Loaded } from '../../ui/loaded.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { useStaff } from '../staff.js';
import { type Query, useAddress } from './address.js';
import { Choice, KindChecks, ModeField, namesById } from './fields.js';
import { kindsIn } from './filters.js';
import { useEveryVariant } from './names.js';
import { OpeningBoard } from './opening-board.js';
import { OpeningMoves } from './opening-moves.js';
import { PositionForm } from './position-form.js';
import { useSteadyAnswer } from './use-steady-answer.js';

const YES_OR_NO = { true: 'Yes', false: 'No' };

/** A variant offers those that are among its `defaultOptions`. */
const OPTIONS = {
  pointsToWin: {
    label: 'Points to win',
    options: { 0: 'No target', 10: '10', 15: '15', 20: '20' },
  },
  menCaptureBackward: { label: 'Men capture backward', options: YES_OR_NO },
  flyingKings: { label: 'Flying kings', options: YES_OR_NO },
};

const NO_LINE = { fen: '', moves: '' };
const NO_OPTIONS = Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, '']));

const flag = (text: string | undefined) => (text ? text === 'true' : undefined);

const requestIn = (query: Query, variant: string): RequestOf<'exploreOpening'> => ({
  variant,
  fen: query['fen'],
  moves: query['moves'],
  pointsToWin: query['pointsToWin'] ? Number(query['pointsToWin']) : undefined,
  menCaptureBackward: flag(query['menCaptureBackward']),
  flyingKings: flag(query['flyingKings']),
  ...kindsIn(query),
});

function Explorer({ variants }: { variants: readonly VariantInfo[] }) {
  const { client } = useStaff();
  const { query, hrefWith } = useAddress();
  const chosen = query['variant'] || (variants[0]?.id ?? '');
  const request = requestIn(query, chosen);
  const reading = useSteadyAnswer(() => client.exploreOpening(request), [request]);
  const { value: opening, error, busy } = reading;
  const defaults: Record<string, unknown> =
    variants.find(({ id }) => id === chosen)?.defaultOptions ?? {};
  const shown = variants.find(({ id }) => id === opening?.variant);
  return (
    <>
      <section class="card explorer-filters" aria-label="Filters">
        <div class="choices">
          <Choice
            label="Variant"
            name="variant"
            value={chosen}
            options={namesById(variants)}
            also={{ ...NO_LINE, ...NO_OPTIONS }}
          />
          {Object.entries(OPTIONS)
            .filter(([name]) => name in defaults)
            .map(([name, option]) => (
              <Choice
                key={name}
                name={name}
                value={query[name] || String(defaults[name])}
                {...option}
              />
            ))}
          <ModeField />
        </div>
        <KindChecks />
      </section>
      {error && (
        <div class="card spread-out">
          {/* A player's wording would not say which move of the line is wrong. */}
          <Problem error={new Error((error as Error).message)} />
          <a class="button" href={hrefWith({ ...NO_LINE, ...NO_OPTIONS })} onClick={reading.reload}>
            Go to the start
          </a>
        </div>
      )}
      <div class="explorer steady" aria-busy={busy}>
        {opening && shown && <OpeningBoard opening={opening} variant={shown} busy={busy} />}
        <div class="stack">
          {opening && shown && <OpeningMoves opening={opening} variant={shown} />}
          {(opening ?? error) && <PositionForm wasRefused={Boolean(error)} />}
        </div>
      </div>
    </>
  );
}

export const OpeningsPage = () => (
  <Page title="Openings">
    <Loaded reading={useEveryVariant()}>{(variants) => <Explorer variants={variants} />}</Loaded>
  </Page>
);
