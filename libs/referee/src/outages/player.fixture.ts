const SEND_AGAIN_MS = 1_000;
/** The client's bounds: it leaves a silent socket, and then dials again. */
const GIVE_UP_SOCKET_MS = 3_750;
const LONGEST_REDIAL_MS = 4_000;

/** Moves `thinkMs` after seeing its turn, and keeps asking until the owner has the move. */
export class Player {
  #heardAt = 0;
  #dialAt = 0;
  #sendAt = 0;

  constructor(game, side, chance) {
    Object.assign(this, { game, side, chance });
  }

  /** `listening` are the gateways that are neither frozen nor dead. */
  tick(now, turn, listening, frozen) {
    if (!this.#connected(now, listening, frozen)) return;
    const { game, side, gateway } = this;
    const position = gateway.games[game]?.position;
    if (position?.ply !== turn.ply) return;
    if (position.turn === side && !frozen.includes(gateway)) turn.seenAt ??= now;
    if (now < this.#sendAt) return;

    if (position.turn !== side) {
      // An impatient opponent would end the game early, if any command could.
      gateway.requests.push({ game, side, command: { type: 'PlayMove', ply: 0, move: '' } });
      this.#sendAt = now + this.chance(SEND_AGAIN_MS);
    } else if (now >= turn.seenAt + turn.thinkMs) {
      const moves = position.legalMoves();
      const move = moves[this.chance(moves.length)];
      gateway.requests.push({
        game,
        side,
        turn,
        command: { type: 'PlayMove', ply: turn.ply + 1, move },
      });
      this.#sendAt = now + SEND_AGAIN_MS;
    }
  }

  #connected(now, listening, frozen) {
    const open = listening.filter((gateway) => gateway.takesSockets(now));
    if (open.includes(this.gateway)) this.#heardAt = now;
    else if (frozen.includes(this.gateway) && now - this.#heardAt < GIVE_UP_SOCKET_MS) return true;
    else if (now >= this.#dialAt) {
      this.gateway = this.gateway ? undefined : open[this.chance(open.length)];
      this.#heardAt = now;
      this.#dialAt = this.gateway ? now : now + this.chance(LONGEST_REDIAL_MS);
    }
    return this.gateway !== undefined;
  }
}
