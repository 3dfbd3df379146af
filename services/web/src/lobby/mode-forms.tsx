import { computerLevel, type VariantInfo } from '@crownhead/contracts';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { SignInForm } from '../account/sign-in-form.js';
import { useAccount } from '../account/use-account.js';
import { client } from '../api/client.js';
import { levelName, timeControlText } from '../language/words.js';
import { Loaded } from '../ui/loaded.js';
import { Choice } from './choice.js';
import { chosen, type Mode, POOLS } from './choices.js';
import { ClockField } from './clock-field.js';
import type { Pool } from './find-game.js';
import { OptionFields, SideField } from './game-fields.js';
import { StartForm } from './start-form.js';
import { t } from './strings.js';
import { type Options, POOL_CLOCKS, USUAL_CLOCK } from './terms.js';

interface FormProps {
  readonly variant: VariantInfo;
  readonly onSearch: (pool: Pool) => void;
}

function useOptions({ id, defaultOptions }: VariantInfo) {
  const [byVariant, setByVariant] = useState<Record<string, Options>>({});
  const onChange = (options: Options) => setByVariant({ ...byVariant, [id]: options });
  return { options: byVariant[id] ?? defaultOptions, onChange };
}

function ComputerForm({ variant }: FormProps) {
  const { route } = useLocation();
  const { options, onChange } = useOptions(variant);
  const [level, side] = [chosen.level.value, chosen.side.value];
  async function start() {
    const { gameId } = await client.createBotGame({ variant: variant.id, level, side, options });
    route(`/game/${gameId}`);
  }
  return (
    <StartForm label={t('start_computer')} onStart={start}>
      <p class="muted">{t('about_computer')}</p>
      <Choice
        legend={t('level')}
        values={computerLevel.options}
        value={level}
        onChange={(picked) => (chosen.level.value = picked)}
      >
        {(value) => <span>{levelName(value)}</span>}
      </Choice>
      <SideField variant={variant} />
      <OptionFields options={options} onChange={onChange} />
    </StartForm>
  );
}

function QuickForm({ variant, onSearch }: FormProps) {
  const timeControl = POOL_CLOCKS[chosen.pool.value];
  return (
    <StartForm
      label={t('start_search')}
      onStart={() => onSearch({ variant: variant.id, rated: false, timeControl })}
    >
      <p class="muted">{t('about_quick')}</p>
      <Choice
        legend={t('clock')}
        values={POOLS}
        value={chosen.pool.value}
        onChange={(pool) => (chosen.pool.value = pool)}
      >
        {(pool) => (
          <span class="pool-clock">{timeControlText(POOL_CLOCKS[pool]).replace(' +', '\n+')}</span>
        )}
      </Choice>
    </StartForm>
  );
}

const RankedForm = ({ variant, onSearch }: FormProps) => (
  <Loaded reading={useAccount()}>
    {(account) =>
      account?.signedIn ? (
        <StartForm
          label={t('start_search')}
          onStart={() => onSearch({ variant: variant.id, rated: true, timeControl: USUAL_CLOCK })}
        >
          <p class="muted">{t('about_ranked', { clock: timeControlText(USUAL_CLOCK) })}</p>
        </StartForm>
      ) : (
        <SignInForm next="/" asksNickname />
      )
    }
  </Loaded>
);

function FriendForm({ variant }: FormProps) {
  const { route } = useLocation();
  const { options, onChange } = useOptions(variant);
  const [timeControl, setTimeControl] = useState(USUAL_CLOCK);
  const side = chosen.side.value;
  async function start() {
    const { code } = await client.createInvite({ variant: variant.id, timeControl, side, options });
    route(`/invite/${code}`);
  }
  return (
    <StartForm label={t('start_friend')} onStart={start}>
      <p class="muted">{t('about_friend')}</p>
      <ClockField clock={timeControl} onChange={setTimeControl} />
      <SideField variant={variant} />
      <OptionFields options={options} onChange={onChange} />
    </StartForm>
  );
}

export const MODE_FORMS = {
  computer: ComputerForm,
  quick: QuickForm,
  ranked: RankedForm,
  friend: FriendForm,
} satisfies Record<Mode, unknown>;
