import type { ComponentChildren } from 'preact';
import type { Pages } from '../../api/use-pages.js';
import { Loaded } from '../../ui/loaded.js';
import { MoreButton } from '../../ui/more-button.js';

interface Layout<Row> {
  readonly label: string;
  /** What each column shows of a row, by its heading. */
  readonly columns: Readonly<Record<string, (row: Row) => ComponentChildren>>;
  /** Said in place of a table with no rows. */
  readonly empty: string;
}

export function Table<Row>({ label, columns, empty, rows }: Layout<Row> & { rows: Row[] }) {
  if (rows.length === 0) return <p class="muted">{empty}</p>;
  return (
    <div class="scrolls console-table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {Object.values(columns).map((cellOf) => (
                <td>{cellOf(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const PagedTable = <Row,>({
  pages,
  ...layout
}: Layout<Row> & { pages: Pages<{ items: Row[] }> }) => (
  <>
    <Loaded reading={pages}>{({ items }) => <Table {...layout} rows={items} />}</Loaded>
    <MoreButton pages={pages} />
  </>
);
