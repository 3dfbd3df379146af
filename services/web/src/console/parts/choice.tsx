import type { SelectHTMLAttributes } from 'preact';
import { wordsOf } from './texts.js';

/** Pairs of a value and its name. */
export type Options = readonly (readonly [string, string])[];

export const optionsOf = <Code extends string>(
  codes: readonly Code[],
  nameOf: (code: Code) => string = wordsOf,
): Options => codes.map((code) => [code, nameOf(code)]);

interface ChoiceProps extends Pick<
  SelectHTMLAttributes<HTMLSelectElement>,
  'name' | 'value' | 'required' | 'onInput'
> {
  readonly label: string;
  /** The name of the empty value, which comes first. */
  readonly none: string;
  readonly options: Options;
}

export const Choice = ({ label, none, options, ...attributes }: ChoiceProps) => (
  <label class="field">
    <span>{label}</span>
    <select {...attributes}>
      <option value="">{none}</option>
      {options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  </label>
);
