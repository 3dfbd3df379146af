/**
 * For the process that runs the game service. A batch of moves then dies young, instead of being
 * copied by the garbage collector. `npm start` and Compose set the same.
 */
export const GAME_NODE_FLAGS = ['--max-semi-space-size=64'];
