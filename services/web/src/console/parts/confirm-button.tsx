import type { CallOptions } from '@crownhead/client';
import { type CorrectionReason, correctionReason, NOTE_LENGTH } from '@crownhead/contracts';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useAction } from '../../api/use-action.js';
import { Problem } from '../../ui/problem.js';
import { Choice, optionsOf } from './choice.js';
import { Modal } from './modal.js';

interface ConfirmProps<Fields> {
  /** Of the button that opens the dialog, and of the one that confirms. */
  readonly label: string;
  readonly title: string;
  readonly danger?: boolean;
  /** Gets the values of the named controls among the children, but for the empty ones. */
  readonly act: (fields: Fields, options: CallOptions) => Promise<unknown>;
  readonly onDone: () => void;
  readonly children: ComponentChildren;
}

const fieldsOf = (form: HTMLFormElement) =>
  Object.fromEntries([...new FormData(form)].filter(([, value]) => (value as string).trim()));

function ConfirmDialog<Fields>(props: ConfirmProps<Fields> & { onClose: () => void }) {
  const { label, title, act, onDone, onClose, children } = props;
  // A request that got no clear answer is sent again under its key, so it takes effect once.
  const keys = useRef(new Map<string, string>()).current;
  const acting = useAction(async (form: HTMLFormElement) => {
    const fields = fieldsOf(form);
    const request = JSON.stringify(fields);
    if (!keys.has(request)) keys.set(request, crypto.getRandomValues(new Uint32Array(4)).join('-'));
    await act(fields as Fields, { idempotencyKey: keys.get(request) });
    onClose();
    onDone();
  });
  return (
    <Modal title={title} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => (event.preventDefault(), acting.run(event.currentTarget))}
      >
        {children}
        <Problem error={acting.error} />
        <div class="row">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button class="primary" disabled={acting.busy}>
            {label}
          </button>
        </div>
      </form>
    </Modal>
  );
}

/** A button for what is hard to undo: it says what will happen, and asks first. */
export function ConfirmButton<Fields = object>(props: ConfirmProps<Fields>) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={props.danger ? 'danger' : ''} onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {isOpen && <ConfirmDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export interface Grounds {
  readonly reason: CorrectionReason;
  readonly note?: string;
}

export const GroundsFields = () => (
  <>
    <Choice
      label="Reason"
      name="reason"
      none="Choose one"
      options={optionsOf(correctionReason.options)}
      required
    />
    <label class="field">
      <span>Note (optional)</span>
      <textarea name="note" rows={3} maxLength={NOTE_LENGTH} />
    </label>
  </>
);
