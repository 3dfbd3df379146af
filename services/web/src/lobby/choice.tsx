import './choice.css';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly values: readonly Value[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** How the choices look, in choice.css. */
  readonly look?: 'segments' | 'modes' | 'games';
  readonly children: (value: Value) => ComponentChildren;
}

/** Radio buttons, each of which is the whole of its label. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{props.legend}</legend>
      <div class={`choice-${props.look ?? 'segments'}`}>
        {props.values.map((value) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {props.children(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
