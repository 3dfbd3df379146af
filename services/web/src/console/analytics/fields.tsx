import './fields.css';
import type { VariantInfo } from '@crownhead/contracts';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Query, useAddress } from './address.js';
import type { Filters } from './filters.js';
import { MODES } from './names.js';

interface FieldProps {
  readonly label: string;
  /** Of the choice, in the address. */
  readonly name: string;
  /** In place of what the address has. */
  readonly value?: string;
  /** Other choices that change with this one. */
  readonly also?: Query;
}

export function Choice(props: FieldProps & { options: Readonly<Record<string, string>> }) {
  const { query, change } = useAddress();
  const { label, name, value = query[name] ?? '', also, options } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => change({ ...also, [name]: currentTarget.value })}
      >
        {!Object.hasOwn(options, value) && <option value={value}>{value}</option>}
        {Object.entries(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface EntryProps extends FieldProps {
  readonly type?: 'date' | 'number';
  readonly list?: string;
  readonly min?: string;
  readonly max?: string;
  readonly placeholder?: string;
}

/** The input is left alone until the address changes, so that no answer wipes what is being typed. */
export function Entry(props: EntryProps) {
  const { query, change } = useAddress();
  const { label, name, value = query[name] ?? '', also, type = 'text', ...rest } = props;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && input.current.value !== value) input.current.value = value;
  }, [value, query]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...({ ...rest, type } as JSX.IntrinsicElements['input'])}
        ref={input}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        // A date changes at each key, through years such as 0020.
        onChange={({ currentTarget: { validity, value: text } }) =>
          validity.valid && change({ ...also, [name]: text.trim() })
        }
      />
    </label>
  );
}

function Check({ label, name, implied = false }: FieldProps & { implied?: boolean }) {
  const { query, change } = useAddress();
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={implied || query[name] === 'true'}
        disabled={implied}
        onChange={({ currentTarget }) => change({ [name]: currentTarget.checked ? 'true' : '' })}
      />
      {label}
    </label>
  );
}

const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

/** A chosen date takes its zone into the address, so that a colleague elsewhere gets the same games. */
export function DateFields({ filters: { from, to, timeZone } }: { filters: Filters }) {
  const date = { type: 'date', min: '1970-01-01', max: '2999-12-31', also: { timeZone } } as const;
  return (
    <>
      <Entry label="From" name="from" value={from ?? ''} {...date} />
      <Entry label="To" name="to" value={to ?? ''} {...date} />
      <Entry label="Time zone" name="timeZone" value={timeZone} list="time-zones" />
      <datalist id="time-zones">
        {ZONES.map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </>
  );
}

export const namesById = (variants: readonly VariantInfo[]) =>
  Object.fromEntries(variants.map(({ id, name }) => [id, name]));

export const VariantField = ({ variants }: { variants: readonly VariantInfo[] }) => (
  <Choice label="Variant" name="variant" options={{ '': 'All variants', ...namesById(variants) }} />
);

export const ModeField = () => (
  <Choice label="Mode" name="mode" options={{ '': 'All modes', ...MODES }} />
);

export function KindChecks({ impliesVoided = false }) {
  const { query } = useAddress();
  return (
    <div class="kind-checks">
      <Check label="Computer games" name="includeComputer" implied={query['mode'] === 'computer'} />
      <Check label="Voided games" name="includeVoided" implied={impliesVoided} />
    </div>
  );
}
