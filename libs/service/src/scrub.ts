import { API_KEY_PREFIX } from '@crownhead/contracts';
import { withSecretsRead } from './settings-files.js';

const HIDDEN = '[hidden]';
const LONGEST_TEXT = 4_000;
/** A shorter one would blot out common words. */
const SHORTEST_SECRET = 8;

/** Our own lines hold ids and codes. These are the ways in which libraries' errors quote data. */
const QUOTATIONS: [RegExp, string][] = [
  // Prisma prints a call's arguments, and then the reason on the last line.
  [/\s*(Invalid `[^`\n]+` invocation)[^]*\n(?=.*\S)/, '$1: '],
  // Postgres.
  [/(invalid input [^:\n]+: |Failing row contains |Key \([^\n]*?\)=)[^]*/, `$1${HIDDEN}`],
  // JSON.parse.
  [/(\.{3})?"[^]*"(\.{3})?( is not valid JSON)/, `${HIDDEN}$3`],
  // A URL's user and password.
  [/(?<=:\/\/)(?!\/)\S+@/g, `${HIDDEN}@`],
  [/\b(Bearer |(?:password|secret|token|code)=)[^\s&"']+/gi, `$1${HIDDEN}`],
  // An access token, a refresh token, an API key and an e-mail address.
  [/\beyJ[\w-]+\.[\w-]+\.[\w-]*/g, HIDDEN],
  [/(?<![\w-])[\w-]+\.\d+\.[\w-]{43}/g, HIDDEN],
  [new RegExp(`${API_KEY_PREFIX}[\\w-]+\\.[\\w-]+`, 'g'), HIDDEN],
  [/(?<![\w.+-])[\w.+-]+@[\w-]+(\.[\w-]+)*\.[a-z]{2,}/gi, HIDDEN],
];

/** Makes text fit for a log. It also hides the value of each variable that is named as a secret. */
export function scrubber(env: NodeJS.ProcessEnv): (text: string) => string {
  const secrets = Object.entries(withSecretsRead(env, [])).flatMap(([name, value = '']) =>
    /SECRET|PASSWORD/.test(name) && value.length >= SHORTEST_SECRET ? [value] : [],
  );
  return (text) => {
    for (const secret of secrets) text = text.replaceAll(secret, HIDDEN);
    for (const [quotation, mended] of QUOTATIONS) text = text.replace(quotation, mended);
    return text.slice(0, LONGEST_TEXT);
  };
}
