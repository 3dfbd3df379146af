import { asCellText, csvRows } from './csv.js';

test.each([
  ...['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', ' =1', '\u200B=1'],
  ...['＝1', '＋1', '－1', '＠x', "'An"],
  ...['11-15', '15x24', '007', '1e5', '(5)', '$5', '#N/A', 'TRUE', 'May-1', 'january 5'],
])('%j is marked as text', (text) => expect(asCellText(text)).toBe(`'${text}`));

test.each(['Nguyễn Văn Ánh', 'Đức', 'c3-d4', 'May', 'Truelove', 'a=b', 'An; Bình'])(
  '%j is left as it is',
  (text) => expect(asCellText(text)).toBe(text),
);

test('no formula begins where a spreadsheet splits at semicolons', () => {
  expect(asCellText('a;=1+1; "@x')).toBe(`a;'=1+1;' "@x`);
});

test('a negative number stays a number, and null is an empty cell', () => {
  const row = { firstNickname: '-6', firstRatingAfter: -6, periods: null, options: '{"a":1}' };
  expect(csvRows(Object.keys(row), [row])).toBe(`'-6,-6,,"{""a"":1}"\r\n`);
});
