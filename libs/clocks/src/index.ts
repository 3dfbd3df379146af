export * from './pulse.js';
export * from './side-clock.js';
export * from './time-control.js';
export * from './uptime.js';
