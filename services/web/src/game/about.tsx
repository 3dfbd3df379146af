import type { Game, VariantInfo } from '@crownhead/contracts';
import { client } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { CoordinatesSetting } from '../board/coordinates-setting.js';
import { formatDate } from '../language/formats.js';
import { modeName, timeControlText, variantName } from '../language/words.js';
import { Problem } from '../ui/problem.js';
import { saveFile } from '../ui/save-file.js';
import { t } from './strings.js';

export function Heading({ game }: { game: Game }) {
  const { menCaptureBackward, flyingKings } = game.options;
  const count = game.presence?.spectators ?? 0;
  const facts = [
    modeName(game.mode),
    timeControlText(game.timeControl),
    menCaptureBackward === false && t('menCaptureForward'),
    flyingKings === false && t('shortKings'),
    game.status !== 'playing' && formatDate(game.createdAt),
  ];
  return (
    <header class="game-heading">
      <h1>{variantName(game.variant)}</h1>
      {count > 0 && <span class="badge">{t('spectators', { count })}</span>}
      <p>
        {facts
          .filter(Boolean)
          .flatMap((fact, index) => [index > 0 && ' · ', <span key={fact}>{fact}</span>])}
      </p>
    </header>
  );
}

export function Extras({ gameId, variant }: { gameId: string; variant: VariantInfo }) {
  const download = useAction(async () => {
    const pdn = await client.getGamePdn({ gameId });
    saveFile(`${gameId}.pdn`, new Blob([pdn], { type: 'application/x-draughts-pdn' }));
  });
  return (
    <div class="game-extras">
      <a href={`/rules/${variant.id}`}>{t('rules')}</a>
      <button type="button" disabled={download.busy} onClick={() => download.run()}>
        {t('downloadPdn')}
      </button>
      <CoordinatesSetting variant={variant} />
      <Problem error={download.error} />
    </div>
  );
}
