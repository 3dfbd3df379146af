import { Page } from '../../ui/page.js';

export const OpeningsPage = () => <Page title="Openings">{null}</Page>;
