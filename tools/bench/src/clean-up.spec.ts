import { withCleanUp } from './clean-up.js';

test('failed work is cleaned up, last step first, and its error is kept', async () => {
  const stopped = [];
  const work = withCleanUp(async (defer) => {
    defer(async () => stopped.push('database'));
    defer(async () => stopped.push('server'));
    throw new Error('refused');
  });

  await expect(work).rejects.toThrow('refused');
  expect(stopped).toEqual(['server', 'database']);
});
