import './account.css';
import { useRef, useState } from 'preact/hooks';
import { t } from './strings.js';

async function copy(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // A page served over plain HTTP has no `navigator.clipboard`.
    return document.execCommand('copy');
  }
}

export function CopyField({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <div class="copy-field">
      <div class="field-and-button">
        <label class="field">
          <span>{label}</span>
          <input ref={input} readOnly value={value} onClick={() => input.current?.select()} />
        </label>
        <button
          type="button"
          class="primary"
          onClick={() => void (input.current && copy(input.current).then(setCopied))}
        >
          {t('copy')}
        </button>
      </div>
      <p role="status" class={copied ? 'good' : 'muted'}>
        {copied !== undefined && t(copied ? 'copied' : 'copyByHand')}
      </p>
    </div>
  );
}
