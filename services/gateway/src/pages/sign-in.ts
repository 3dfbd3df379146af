/**
 * The attempt waits in the tab's own storage, so only the tab that began a sign-in can finish it.
 * The addresses are relative, since `PUBLIC_URL` may have a path.
 */
export const SIGN_IN_SCRIPT = `
  const show = (id, text) => (document.getElementById(id).textContent = text);
  const report = (error) => show('status', error.message);

  async function post(path, body, key) {
    const headers = { 'content-type': 'application/json', ...(key && { 'idempotency-key': key }) };
    for (let tries = 1; ; tries++) {
      const response = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) });
      const answer = await response.json();
      if (response.ok) return answer;
      if (response.status !== 503 || tries === 5) throw new Error(answer.detail);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }

  async function begin() {
    const { url, attempt } = await post('v1/sign-in/begin', {});
    sessionStorage.setItem('attempt', attempt);
    location.assign(url);
  }

  async function finish() {
    const callbackUrl = location.href;
    const attempt = sessionStorage.getItem('attempt');
    sessionStorage.removeItem('attempt');
    history.replaceState(null, '', location.pathname);
    if (!attempt) throw new Error('This sign-in was not begun in this tab.');
    const session = await post('v1/sign-in/finish', { attempt, callbackUrl }, attempt);
    show('status', 'Signed in as ' + session.player.nickname + '. Keep these tokens secret.');
    show('session', JSON.stringify(session, null, 2));
  }

  document.getElementById('begin').onclick = () => begin().catch(report);
  if (new URL(location.href).searchParams.has('state')) finish().catch(report);
`;

export const SIGN_IN_BODY = `<main>
  <h1>Sign in to Crownhead</h1>
  <p>This gives you a player's id and tokens for <a href="docs">the API</a>.</p>
  <button id="begin">Sign in with Google</button>
  <p id="status" role="status"></p>
  <pre id="session"></pre>
</main>
<script>${SIGN_IN_SCRIPT}</script>`;
