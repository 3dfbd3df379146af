export const OK = 'accepted';

// Outcomes are for nobody, the guest whose things are named, a stranger, an analyst and an admin.
export const anyone = (outcome = OK) => Array(5).fill(outcome);
export const players = (outcome = OK) => ['unauthenticated', ...Array(4).fill(outcome)];
export const owner = (outcome, others) => ['unauthenticated', outcome, others, others, others];
export const analysts = (outcome = OK) => [
  'unauthenticated',
  'forbidden',
  'forbidden',
  outcome,
  outcome,
];
export const admins = (outcome = OK) => ['unauthenticated', ...Array(3).fill('forbidden'), outcome];

// Inputs, from the things of the scene.
export const nothing = () => ({});
export const ofGame = (fields) => (things) => ({ gameId: things.gameId, ...fields });
export const ofGuest = (fields) => (things) => ({ playerId: things.playerId, ...fields });
