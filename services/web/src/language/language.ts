import { effect } from '@preact/signals';
import { storedSignal } from '../ui/stored-signal.js';

/** Each by its own name. */
export const LANGUAGES = { en: 'English', vi: 'Tiếng Việt', pt: 'Português' } as const;
export type Language = keyof typeof LANGUAGES;

const isLanguage = (code: unknown): code is Language =>
  typeof code === 'string' && Object.hasOwn(LANGUAGES, code);

const ofBrowser = navigator.languages.map((tag) => tag.split('-')[0]).find(isLanguage) ?? 'en';

export const language = storedSignal('language', ofBrowser, isLanguage);

export const chooseLanguage = (code: Language): void => void (language.value = code);

effect(() => void (document.documentElement.lang = language.value));
