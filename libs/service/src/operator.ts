// What the operator's commands need. It loads no NestJS, which would double their time.
export { KeyRing } from './key-ring.js';
export { Keys } from './keys.js';
export { DEFAULT_PORTS, readSettings, settingsWarnings } from './settings.js';
export { operatorToken } from './sign-token.js';
