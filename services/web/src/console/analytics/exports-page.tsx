import { Page } from '../../ui/page.js';

export const ExportsPage = () => <Page title="Exports">{null}</Page>;
