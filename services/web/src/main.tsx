import './api/no-eval.js';
import './ui/theme.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app/app.js';

render(<App />, document.getElementById('app') as HTMLElement);
