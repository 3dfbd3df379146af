import { hasCode } from '@crownhead/client';
import { Problem } from '../ui/problem.js';
import { t } from './strings.js';

export const NAME_LIMITS = { maxLength: 40, pattern: String.raw`.*[\p{L}\p{N}\p{P}\p{S}].*` };

interface NicknameFieldProps {
  readonly label?: string;
  readonly initial?: string;
  readonly optional?: boolean;
}

export const NicknameField = ({ label, initial, optional }: NicknameFieldProps) => (
  <label class="field">
    <span>{label ?? t('nickname')}</span>
    <input
      type="text"
      name="nickname"
      autocomplete="nickname"
      enterkeyhint="go"
      placeholder={t('nicknameHint')}
      title={t('nicknameRule')}
      defaultValue={initial}
      required={!optional}
      {...NAME_LIMITS}
    />
  </label>
);

/** The `onSubmit` of a form that may hold a `NicknameField`. */
export const withNickname = (run: (nickname: string) => void) => (event: Event) => {
  event.preventDefault();
  run((new FormData(event.currentTarget as HTMLFormElement).get('nickname') as string) ?? '');
};

/** The failure of such a form, in which nothing else can be invalid. */
export const NicknameProblem = ({ error }: { error: unknown }) =>
  hasCode(error, 'invalid_request') ? (
    <p class="problem" role="alert">
      {t('nicknameRule')}
    </p>
  ) : (
    <Problem error={error} />
  );
