import type { Invite, VariantInfo } from '@crownhead/contracts';
import { timeControlText } from '../language/words.js';
import { REGIONAL_RULES, SideName } from './game-fields.js';
import { t } from './strings.js';
import { Thumbnail } from './thumbnail.js';
import { VariantIntro } from './variant-picker.js';

const OTHER_SIDE = { first: 'second', second: 'first', random: 'random' } as const;

interface InviteTermsProps {
  readonly invite: Invite;
  readonly variant: VariantInfo;
  readonly isHost: boolean;
}

/** What will be played, with the side that the reader gets. */
export function InviteTerms({ invite, variant, isHost }: InviteTermsProps) {
  const { timeControl, options, side } = invite;
  return (
    <>
      <div class="invite-game">
        <Thumbnail variant={variant} />
        <VariantIntro variant={variant} />
      </div>
      <dl class="invite-terms">
        <div>
          <dt>{t('clock')}</dt>
          <dd>{timeControlText(timeControl)}</dd>
        </div>
        <div>
          <dt>{t('yourSide')}</dt>
          <dd>
            <SideName variant={variant} side={isHost ? side : OTHER_SIDE[side]} />
          </dd>
        </div>
        {options.pointsToWin !== undefined && (
          <div>
            <dt>{t('pointsToWin')}</dt>
            <dd>{options.pointsToWin ?? t('noTarget')}</dd>
          </div>
        )}
        {REGIONAL_RULES.filter((rule) => rule in options).map((rule) => (
          <div key={rule}>
            <dt>{t(rule)}</dt>
            <dd>{t(options[rule] ? 'yes' : 'no')}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
