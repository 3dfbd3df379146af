import i18next from 'i18next';
import { language } from './language.js';

// Strings are rendered as text, never as HTML, so there is nothing to escape.
void i18next.init({ initAsync: false, fallbackLng: false, interpolation: { escapeValue: false } });

type Strings = Readonly<Record<string, string>>;
type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;
/** Vietnamese has no plural. */
type Singular = `${string}_one`;

export type Translations<English extends Strings> = {
  readonly en: English;
  readonly vi: NoInfer<Record<Exclude<keyof English, Singular>, string>>;
  readonly pt: NoInfer<Record<keyof English, string>>;
};

/**
 * Adds one feature's strings, and gives their `t`. A string that any language lacks is a type
 * error, and a component that calls `t` is drawn again when the language changes.
 */
export function defineStrings<const English extends Strings>(
  feature: string,
  translations: Translations<English>,
) {
  for (const [code, strings] of Object.entries(translations))
    i18next.addResourceBundle(code, feature, strings);
  return (key: WithoutPlural<keyof English & string>, values?: Record<string, string | number>) =>
    i18next.t(key, {
      lng: language.value,
      ns: feature,
      count: values?.['count'] as number | undefined,
      replace: values,
    });
}
