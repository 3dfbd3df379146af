import { type GameOptions, type Variant, variants } from '@crownhead/rules';
import type { Draft, Written } from './draft.js';
import { quote, refuse, type Refused } from './faults.js';
import type { Rules } from './play-on.js';
import { NO_VALUE } from './tags.js';

/** The rest of the GameType table of PDN 3.0. */
const OTHER_GAME_TYPES: Readonly<Record<number, string>> = {
  0: 'chess',
  1: 'Chinese chess',
  22: 'Italian draughts',
  27: 'Canadian draughts',
  28: 'Portuguese draughts',
  29: 'Czech draughts',
  30: 'Turkish draughts',
  40: 'Frisian draughts',
  41: 'Spantsiretti draughts',
  50: 'Othello',
};

/** The number, then perhaps the first colour, the board's size, and attributes that files get wrong. */
const GAME_TYPE = /^(\d{1,3})(?:,([WB])(?:,(\d+),(\d+)(?:,.*)?)?)?$/i;
const SAYS_NOTHING = /^(\??|standard|from position)$/i;

const keyOf = (name: string) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/draughts|checkers|damas?|[^a-z]/g, '');

const ALIASES: Readonly<Record<string, readonly string[]>> = {
  american: ['English', 'American/English'],
  pool: ['American pool'],
};

const VARIANTS_BY_KEY = new Map(
  variants.flatMap((variant) =>
    [variant.id, variant.name, ...(ALIASES[variant.id] ?? [])].map(
      (name) => [keyOf(name), variant] as const,
    ),
  ),
);

const PLAYED = variants.map(({ id }) => id).join(', ');

export interface Setting extends Rules {
  readonly ok: true;
  /** As the file has it. */
  readonly firstColour: string;
}

/** The game that the tags name, or else the fallback. It is never guessed from the moves. */
export function settingOf(game: Draft, fallback: Variant | undefined): Setting | Refused {
  const [typeTag, variantTag] = ['gametype', 'variant']
    .map((key) => game.tags.get(key))
    .map((tag) => (tag && !SAYS_NOTHING.test(tag.text.trim()) ? tag : undefined));

  const typed = typeTag && readGameType(typeTag, game);
  if (typed && !typed.ok) return typed;
  const named = variantTag && VARIANTS_BY_KEY.get(keyOf(variantTag.text));
  if (variantTag && !named) return notPlayed(quote(variantTag.text), variantTag);
  if (typed && named && typed.variant !== named) {
    const message = `GameType names ${typed.variant.id}, but Variant names ${named.id}`;
    return refuse('conflicting_tags', message, variantTag.line);
  }

  const variant = typed?.variant ?? named ?? fallback;
  if (!variant) {
    const message = `no GameType or Variant tag names the game, so a variant must be given: one of ${PLAYED}. Crownhead does not play Italian, Czech or any other`;
    return refuse('variant_required', message, game.line);
  }
  const settled = readOptions(variant, game);
  if (!settled.ok) return settled;
  const firstColour = typed?.firstColour ?? variant.colours.first;
  return { ok: true, variant, options: settled.options, firstColour };
}

const notPlayed = (name: string, { line }: Written) =>
  refuse('unsupported_variant', `Crownhead does not play ${name}`, line);

function readGameType(tag: Written, game: Draft): Omit<Setting, 'options'> | Refused {
  const [, number, colour, columns, rows] = GAME_TYPE.exec(tag.text.replace(/\s/g, '')) ?? [];
  if (!number)
    return refuse('bad_tag', `GameType is a number such as 20, not ${quote(tag.text)}`, tag.line);
  const type = Number(number);
  const variant = variants.find(({ pdnGameType }) => pdnGameType === type);
  if (!variant)
    return notPlayed(`${OTHER_GAME_TYPES[type] ?? 'this game'} (GameType ${type})`, tag);

  const { board, colours, name } = variant;
  if (columns && (Number(columns) !== board.columns || Number(rows) !== board.rows))
    return notPlayed(`${name} on a board of ${quote(`${columns}×${rows}`)}`, tag);
  const firstColour = colour ? (/w/i.test(colour) ? 'white' : 'black') : colours.first;
  // Moves say the same whichever colour starts, but a FEN would have its sides swapped.
  const setsUp = game.tags.has('fen') || game.steps.some(({ kind }) => kind === 'setup');
  if (firstColour !== colours.first && setsUp)
    return notPlayed(`${name} from a FEN with ${firstColour} as the first mover`, tag);
  return { ok: true, variant, firstColour };
}

function readOptions(variant: Variant, game: Draft): { ok: true; options: GameOptions } | Refused {
  const options: Record<string, unknown> = {};
  for (const name of Object.keys(variant.defaultOptions)) {
    const tag = game.tags.get(name.toLowerCase());
    if (!tag) continue;
    options[name] = readOptionValue(tag.text.trim().toLowerCase());
    const checked = variant.settleOptions(options);
    if (!checked.ok) return refuse(checked.code, checked.message, tag.line);
  }
  const settled = variant.settleOptions(options);
  return settled.ok ? settled : refuse(settled.code, settled.message, game.line);
}

function readOptionValue(text: string): unknown {
  if (text === NO_VALUE || text === 'null') return null;
  if (text === 'true' || text === 'false') return text === 'true';
  return /^\d+$/.test(text) ? Number(text) : text;
}
