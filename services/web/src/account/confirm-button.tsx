import { useId, useRef } from 'preact/hooks';
import { useAction } from '../api/use-action.js';
import { Problem } from '../ui/problem.js';
import { t } from './strings.js';

interface ConfirmButtonProps {
  readonly label: string;
  readonly warning: string;
  readonly onConfirm: () => Promise<unknown> | void;
}

/** A button for what cannot be undone, which asks first. */
export function ConfirmButton({ label, warning, onConfirm }: ConfirmButtonProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const action = useAction(async () => {
    await onConfirm();
    dialog.current?.close();
  });
  return (
    <div>
      <button type="button" class="danger" onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} aria-label={label} aria-describedby={id}>
        <div class="stack">
          <h2>{label}</h2>
          <p id={id}>{warning}</p>
          <Problem error={action.error} />
          <div class="row">
            <button type="button" onClick={() => dialog.current?.close()}>
              {t('cancel')}
            </button>
            <button
              type="button"
              class="danger"
              disabled={action.busy}
              onClick={() => action.run()}
            >
              {label}
            </button>
          </div>
        </div>
      </dialog>
    </div>
  );
}
