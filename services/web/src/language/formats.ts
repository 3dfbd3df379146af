import { language } from './language.js';

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(language.value, options);

export const formatDate = (instant: string): string =>
  new Date(instant).toLocaleDateString(language.value, { dateStyle: 'medium' });

export const formatDateTime = (instant: string): string =>
  new Date(instant).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
