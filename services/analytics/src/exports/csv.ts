import type { Row } from '@crownhead/service';
import { stringify } from 'csv-stringify/sync';

/** Without it, Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A formula, a number and most dates begin with something other than a letter: =1+1, 007, 11-15. */
const NOT_PLAIN_TEXT =
  /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[ ./-]*\d)/iu;
/** Where the list separator is a semicolon, as in Vietnam and Brazil, Excel starts a cell at each. */
const BEFORE_INNER_FORMULA = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

/** The apostrophe is itself not a letter, so removing one from a cell's start always undoes this. */
export const asCellText = (text: string): string =>
  (NOT_PLAIN_TEXT.test(text) ? `'${text}` : text).replace(BEFORE_INNER_FORMULA, ";'");

/** The rest are ids, codes, times and numbers of our own making. */
const isFreeText = (column: string) => column === 'move' || column.endsWith('Nickname');

const lines = (cells: unknown[][]) =>
  stringify(cells, { record_delimiter: 'windows', quoted_match: ';' });

export const csvHeading = (columns: string[]): string => BYTE_ORDER_MARK + lines([columns]);

export function csvRows(columns: string[], rows: readonly Row[]): string {
  const guarded = columns.map(isFreeText);
  const cellsOf = (row: Row) =>
    columns.map((column, index) => {
      const value = row[column];
      return guarded[index] && typeof value === 'string' ? asCellText(value) : value;
    });
  return lines(rows.map(cellsOf));
}
