import { OPERATOR, type Player } from '@crownhead/contracts';
import type { ComponentChildren } from 'preact';
import { useAnswer } from '../../api/use-answer.js';
import { playerName } from '../../language/words.js';
import { useStaff } from '../staff.js';

/** An analyst is led to the pages that anyone may see. */
export function GameLink({ id, children }: { id: string; children?: ComponentChildren }) {
  const href = useStaff().isAdmin ? `/admin/games/${id}` : `/game/${id}`;
  return <a href={href}>{children ?? <code>{id}</code>}</a>;
}

export function PlayerLink({ player }: { player: Player & Parameters<typeof playerName>[0] }) {
  const href = `${useStaff().isAdmin ? '/admin' : ''}/players/${player.id}`;
  const name = <bdi>{playerName(player)}</bdi>;
  return player.level ? name : <a href={href}>{name}</a>;
}

/** A list names the same few admins many times, so those who ask together share one request. */
const lookups = new Map<string, Promise<Player>>();

/** For a player, or the operator, of whom only the id is known. */
export function Person({ id }: { id: string }) {
  const { client } = useStaff();
  const { value: player } = useAnswer(async () => {
    if (id === OPERATOR) return undefined;
    if (!lookups.has(id))
      lookups.set(
        id,
        client.getPlayer({ playerId: id }).finally(() => lookups.delete(id)),
      );
    return lookups.get(id);
  }, [id]);
  if (id === OPERATOR) return <>the operator</>;
  return <PlayerLink player={player ?? { id, nickname: id }} />;
}
