import { errorText } from '../language/errors.js';

/** Nothing, while there is no error. */
export const Problem = ({ error }: { error: unknown }) =>
  error ? (
    <p class="problem" role="alert">
      {errorText(error)}
    </p>
  ) : null;
