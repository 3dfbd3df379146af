import { useState } from 'preact/hooks';
import { client } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { useAnswer } from '../api/use-answer.js';
import { formatDate } from '../language/formats.js';
import { Loaded } from '../ui/loaded.js';
import { Problem } from '../ui/problem.js';
import { t } from './account-strings.js';
import { ConfirmButton } from './confirm-button.js';
import { CopyField } from './copy-field.js';
import { NAME_LIMITS } from './nickname-field.js';

export function ApiKeys() {
  const keys = useAnswer(() => client.listApiKeys(), []);
  const [made, setMade] = useState<{ id: string; key: string }>();
  const create = useAction(async (form: HTMLFormElement) => {
    setMade(await client.createApiKey({ name: new FormData(form).get('name') as string }));
    form.reset();
    keys.reload();
  });
  async function revoke(keyId: string) {
    await client.revokeApiKey({ keyId });
    if (made?.id === keyId) setMade(undefined);
    keys.reload();
  }
  return (
    <section class="card stack">
      <h2>{t('keys')}</h2>
      <p>{t('keysWhy')}</p>
      <form
        class="field-and-button"
        onSubmit={(event) => {
          event.preventDefault();
          create.run(event.currentTarget);
        }}
      >
        <label class="field">
          <span>{t('keyName')}</span>
          <input name="name" autocomplete="off" required {...NAME_LIMITS} />
        </label>
        <button disabled={create.busy}>{t('createKey')}</button>
      </form>
      <Problem error={create.error} />
      {made && <CopyField key={made.id} label={t('newKey')} value={made.key} />}
      <Loaded reading={keys}>
        {({ items }) =>
          items.length > 0 && (
            <ul class="api-keys">
              {items.map(({ id, name, createdAt }) => (
                <li key={id} class="field-and-button">
                  <p>
                    <bdi>{name}</bdi> <span class="badge">{formatDate(createdAt)}</span>
                  </p>
                  <ConfirmButton
                    label={t('revoke')}
                    warning={t('revokeWarning')}
                    onConfirm={() => revoke(id)}
                  />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}
