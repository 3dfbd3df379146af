import { Page } from '../../ui/page.js';

export const AnalyticsPage = () => <Page title="Analytics">{null}</Page>;
