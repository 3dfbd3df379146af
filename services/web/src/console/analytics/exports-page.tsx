import './exports-page.css';
import type { ExportFormat, VariantInfo } from '@crownhead/contracts';
import { Loaded } from '../../ui/loaded.js';
import { Page } from '../../ui/page.js';
import { useAddress } from './address.js';
import { ExportDownload } from './export-download.js';
import { commandOf, exportIn, ROW_BYTES } from './export-request.js';
import { DateFields, Entry, KindChecks, ModeField, VariantField } from './fields.js';
import { useEveryVariant } from './names.js';
import { useDownload } from './use-download.js';

type Option = readonly [name: string, about: string];

const ROWS: Record<string, Option> = {
  games: ['Games', 'Players, result, ratings and clock. Aborted games too.'],
  moves: ['Moves', 'Each move, who made it, and its time in ms.'],
};

const FORMATS: Record<ExportFormat, Option> = {
  csv: ['CSV', 'For a spreadsheet, which holds about a million rows.'],
  parquet: ['Parquet', 'For DuckDB, pandas or R. The smallest.'],
  ndjson: ['NDJSON', 'For programs: an object a line.'],
  pdn: ['PDN', 'For draughts programs: games with their moves.'],
};

interface OptionsProps {
  readonly legend: string;
  readonly name: string;
  readonly value: string;
  readonly options: readonly (readonly [string, Option])[];
}

function Options({ legend, name, value, options }: OptionsProps) {
  const { change } = useAddress();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="export-options">
        {options.map(([option, [title, about]]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => change({ [name]: option })}
            />
            <strong>{title}</strong>
            <span class="small-print">{about}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Exporter({ variants }: { variants: readonly VariantInfo[] }) {
  const request = exportIn(useAddress().query);
  const download = useDownload();
  const formats = Object.entries(FORMATS).filter(([format]) => format in ROW_BYTES[request.rows]);
  return (
    <div class="exporter">
      <fieldset
        class="card stack"
        aria-label="Export"
        disabled={download.progress.state === 'running'}
      >
        <Options
          legend="What to export"
          name="rows"
          value={request.rows}
          options={Object.entries(ROWS)}
        />
        <Options legend="Format" name="format" value={request.format} options={formats} />
        <fieldset>
          <legend>Which games</legend>
          <div class="choices">
            <DateFields filters={request} />
            <VariantField variants={variants} />
            <ModeField />
            <Entry label="Player’s id" name="playerId" placeholder="Everybody" />
            <Entry label="Changed since" name="changedSince" placeholder="A watermark" />
          </div>
          <KindChecks impliesVoided={Boolean(request.changedSince)} />
          <p class="small-print">Leave the dates empty for all time.</p>
        </fieldset>
      </fieldset>
      <div class="stack">
        <ExportDownload request={request} download={download} />
        <section class="card stack" aria-label="Command">
          <h2>Or by command</h2>
          <code class="command">npx {commandOf(request, location.origin)}</code>
          <p class="small-print">
            It writes the same file, of any size, and goes on after a break. Unless you are the
            operator, first set <code>CROWNHEAD_TOKEN</code> to your API key.
          </p>
        </section>
      </div>
    </div>
  );
}

export const ExportsPage = () => (
  <Page title="Exports">
    <Loaded reading={useEveryVariant()}>{(variants) => <Exporter variants={variants} />}</Loaded>
  </Page>
);
