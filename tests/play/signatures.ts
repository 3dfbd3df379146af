import { createPublicKey, verify } from 'node:crypto';
import { play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';

export function signatures(arena) {
  const signaturesOf = (gameId) =>
    arena.query(
      `SELECT seq, signature, jwk FROM game.signatures
       LEFT JOIN game.signing_keys keys ON keys.id = key_id WHERE game_id = $1`,
      [gameId],
    );

  test("a finished game's last hash is signed, and the stored public key proves it", async () => {
    const table = await arena.startGame();
    const { gameId, first } = table;
    await play(table, OPENING);
    expect(await signaturesOf(gameId)).toEqual([]);

    await first.resign({ gameId });
    const log = await verifiedLog(first, gameId);
    const stored = await signaturesOf(gameId);
    expect(stored).toMatchObject([{ seq: log.at(-1).seq, jwk: { kty: 'OKP', crv: 'Ed25519' } }]);

    const [{ signature, jwk }] = stored;
    expect(jwk).not.toHaveProperty('d');
    const key = createPublicKey({ key: jwk, format: 'jwk' });
    const isSigned = ({ hash }) =>
      verify(null, Buffer.from(hash), key, Buffer.from(signature, 'base64url'));
    expect(log.filter(isSigned)).toEqual([log.at(-1)]);
  });

  test('a signature that has outlived its event fails no commit, and stays', async () => {
    const { gameId, first } = await arena.startGame({ timeControl: { kind: 'none' } });
    await arena.query("INSERT INTO game.signatures VALUES ($1, 2, 'lost', 'of another end')", [
      gameId,
    ]);
    expect(await first.resign({ gameId })).toMatchObject({ seq: 2 });
    expect(await signaturesOf(gameId)).toMatchObject([{ signature: 'of another end' }]);
    await arena.query('DELETE FROM game.signatures WHERE game_id = $1', [gameId]);
  });
}
