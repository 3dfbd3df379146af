import type { Game, Player, VariantInfo } from '@crownhead/contracts';
import { useAnswer } from '../../api/use-answer.js';
import { useStaff } from '../staff.js';

export const MODES: Record<Game['mode'], string> = {
  friend: 'Friend games',
  quick: 'Quick matches',
  ranked: 'Ranked',
  computer: 'Against the computer',
};

type Ending = NonNullable<Game['result']>['reason'] | NonNullable<Game['abortReason']>;

/** Short enough for an axis on a phone. */
export const ENDINGS: Record<Ending, string> = {
  no_moves: 'No move left',
  zero_captured: 'The 0 taken',
  points: 'Points target',
  repetition: 'Repetition',
  quiet_plies: 'No progress',
  ending_limit: 'Endgame limit',
  ply_limit: 'Length limit',
  resignation: 'Resignation',
  timeout: 'Time',
  agreement: 'Agreement',
  adjudication: 'Admin’s ruling',
  no_first_move: 'No first move',
  abandoned: 'Abandoned',
  stopped: 'Admin’s stop',
};

export const nameOf = ({ id, nickname }: Player): string => nickname ?? id;

let known: VariantInfo[] | undefined;

/** Those that are switched off too, since their games still count. Only statistics list them. */
export function useEveryVariant() {
  const { client } = useStaff();
  async function ask() {
    const [{ items }, { byVariant }] = await Promise.all([
      client.listVariants(),
      client.getOverview(),
    ]);
    const described = async (variant: string) =>
      items.find(({ id }) => id === variant) ?? client.getVariant({ variant });
    return Promise.all(byVariant.map(({ variant }) => described(variant)));
  }
  const reading = useAnswer(async () => (known ??= await ask()), []);
  return known ? { value: known } : reading;
}

export const variantNameIn = (variants: readonly VariantInfo[], variant: string): string =>
  variants.find(({ id }) => id === variant)?.name ?? variant;
