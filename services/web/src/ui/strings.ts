import { defineStrings } from '../language/strings-of.js';

export const t = defineStrings('ui', {
  en: { loading: 'Loading…', more: 'Show more' },
  vi: { loading: 'Đang tải…', more: 'Xem thêm' },
  pt: { loading: 'Carregando…', more: 'Mostrar mais' },
});
