import { pollUntil } from './poll.js';

const TIMEOUT_MS = 60_000;

/** Repeats the request while the answer is 503; any other refusal is thrown. */
export async function postJson<Answer>(
  url: string,
  body: object,
  headers: Record<string, string> = {},
): Promise<Answer> {
  let text = '';
  await pollUntil(`an answer other than 503 from ${url}`, async () => {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    text = await response.text();
    if (response.ok || response.status === 503) return response.ok;
    throw new Error(`POST ${url} answered ${response.status}: ${text}`);
  });
  return JSON.parse(text) as Answer;
}
