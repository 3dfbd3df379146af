import { Page } from '../ui/page.js';
import { t } from './strings.js';

export const NotFoundPage = () => (
  <Page title={t('notFound')}>
    <a href="/">{t('play')}</a>
  </Page>
);
