import { variants } from '@crownhead/rules';
import { expectSound } from './browser.fixture.js';

export function rules(arena, browser) {
  let page;
  beforeAll(async () => (page = await browser.open('/rules')));
  afterAll(() => page?.context().close());

  const heading = (name) => page.getByRole('heading', { name, exact: true });
  const article = () => page.getByRole('article').innerText();

  /** From any page, by way of the comparison. */
  async function openRules(id) {
    await page.getByRole('navigation').locator('[href="/rules"]').click();
    await page.getByRole('table').locator(`[href="/rules/${id}"]`).click();
    await page.getByRole('figure').first().waitFor();
  }

  test('a table compares the games', async () => {
    const cellsOf = (name) => page.getByRole('row', { name }).getByRole('cell').allInnerTexts();
    await page.getByRole('table').waitFor();
    expect(await page.getByRole('rowheader').count()).toBe(variants.length);
    expect(await cellsOf('Spanish')).toEqual([
      '8×8, mirrored',
      '12',
      'White',
      'Forward only',
      'Flying',
      'Most pieces, then most kings',
      'Crowned, and stops',
    ]);
    expect((await cellsOf('Cờ toán')).slice(0, 3)).toEqual(['9×11', '10', 'Red']);
  });

  test.each([
    ['american', 'Black moves first', 'a step as c3-d4', '40 moves in a row'],
    ['brazilian', 'takes the most pieces', 'include a king. house rule'],
    ['pool', '30 moves in a row with no capture and no man moved. house rule', '13 moves each'],
    ['spanish', 'near right corner', 'takes the most kings'],
    ['international', '10×10', '20 men', '16 moves each'],
    ['thai', '8 men', 'leaves the board at once'],
    ['filipino', 'Kings do not fly'],
    ['russian', 'crowned at once', '60 moves each'],
  ])('the page of %s has its own rules', async (id, ...phrases) => {
    await openRules(id);
    const text = await article();
    for (const phrase of phrases) expect(text).toContain(phrase);
    expect(text).not.toMatch(/{{|_/);
    expect(await page.getByRole('figure').count()).toBe(4);
    if (id === 'russian') await expectSound(page, 'rules-russian');
  });

  test('Cờ toán’s page credits its inventor, and works out any pair’s sums', async () => {
    await openRules('co-toan');
    const text = await article();
    expect(text).toContain('Vũ Văn Bảy of Bắc Ninh');
    expect(text).toContain('THÂN THIỆN – TRÍ TUỆ – SÁNG TẠO');
    expect(text).toContain('wanted it to spread, and refused to sell it for commerce');
    expect(text).not.toMatch(/\bking/i);

    const sumsOf = async (name) => {
      await page.getByRole('table', { name }).waitFor();
      return page.getByRole('table', { name }).getByRole('cell').allInnerTexts();
    };
    await page.getByLabel('Front piece').selectOption('7');
    expect(await sumsOf('4 behind 7')).toEqual(['4+7=11', '1', '4×7=28', '8']);
    await page.getByLabel('Front piece').selectOption('0');
    expect(await sumsOf('4 behind 0')).toEqual(['4+0=4', '4', '4×0=0', 'none', '4−0=4', '4']);
    await expectSound(page, 'rules-co-toan');
  });

  test('the common questions are answered, in the reader’s language', async () => {
    await page.getByRole('contentinfo').getByRole('link', { name: 'Common questions' }).click();
    await heading('Why must I capture?').waitFor();
    expect(await page.getByRole('heading', { level: 2 }).count()).toBe(7);
    expect(await article()).toContain('starts at 1200');
    await page.getByLabel('Language').selectOption('vi');
    await heading('Khi nào thì hòa?').waitFor();
    await expectSound(page, 'questions');
  });

  test('an unknown game leads to the table, which fits even in Portuguese', async () => {
    await page.getByRole('contentinfo').getByRole('combobox').selectOption('pt');
    await page.goto('/rules/chess');
    await heading('Este jogo não existe').waitFor();
    await page.getByRole('link', { name: 'Comparar os jogos' }).click();
    await page.getByRole('rowheader', { name: 'Damas brasileiras' }).waitFor();
    await expectSound(page, 'rules');
  });
}
