import { effect, signal } from '@preact/signals';

const KEY = 'crownhead.operatorToken';

function stored(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/** What `crownhead admin token` printed. It lasts through a reload, in this tab alone. */
export const operatorToken = signal(stored());
/** The token that the server last refused as expired. */
export const lapsedToken = signal<string | undefined>(undefined);

effect(() => {
  const token = operatorToken.value;
  try {
    if (token === undefined) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, token);
  } catch {
    // The token then lasts as long as the page.
  }
});

/** Has the operator asked for another token, and fails if they leave instead. */
export function replaceOperatorToken(lapsed: string): Promise<void> {
  if (operatorToken.value === lapsed) lapsedToken.value = lapsed;
  return new Promise((resolve, reject) => {
    const stop = effect(() => {
      if (operatorToken.value === lapsed) return;
      queueMicrotask(() => stop());
      if (operatorToken.value) resolve();
      else reject(new Error('You have left the console.'));
    });
  });
}
