import { type PdnErrorCode, quote } from './faults.js';
import { PDN_LIMITS } from './limits.js';
import * as pattern from './patterns.js';
import { TextWindow } from './text-window.js';

type Mark =
  | { kind: 'move' | 'number' | 'result' | 'setup' | 'stray' | 'broken-tag'; text: string }
  /** `star` is a `*` that touches a move: the game's end, or an old sign for a forced move. */
  | { kind: 'ellipsis' | 'open' | 'close' | 'star' }
  | { kind: 'tag'; name: string; value: string }
  | { kind: 'fault'; code: PdnErrorCode; message: string };

export type Token = Mark & { line: number };
export type Place = 'between' | 'tags' | 'moves';

const LINE_END = /\n/g;
/** With byte order marks, which joined files hold anywhere, and the Ctrl-Z that ends a DOS file. */
// eslint-disable-next-line no-control-regex
const SPACE = /[\s\u200b\x1a]{1,1000}/y;

const fault = (code: PdnErrorCode, message: string): Mark => ({ kind: 'fault', code, message });
const pastLimit = (what: string, limit: keyof typeof PDN_LIMITS) =>
  fault('limit_exceeded', `a ${what} has at most ${PDN_LIMITS[limit]} characters`);

/** Cuts text into tokens, and passes over comments, annotations and titles. */
export class Scanner {
  readonly window = new TextWindow();
  private skippingPast: RegExp | undefined;
  private lastMoveEnd = -1;

  /** Undefined when the text so far holds no more. `gameOffset` is where the open game started. */
  next(place: Place, gameOffset = Infinity): Token | undefined {
    const { window } = this;
    while (window.at < window.horizon) {
      if (this.skippingPast) {
        if (window.skipPast(this.skippingPast)) this.skippingPast = undefined;
      } else if (window.text[window.at] === ' ') window.at++;
      else {
        const line = window.line();
        const tooLong = window.offset - gameOffset > PDN_LIMITS.gameLength;
        const token = (tooLong ? pastLimit('game', 'gameLength') : this.mark(place)) as
          Token | undefined;
        if (token) {
          token.line = line;
          return token;
        }
      }
    }
    return undefined;
  }

  skipToNextGame(): void {
    this.skippingPast = pattern.NEXT_GAME;
  }

  private mark(place: Place): Mark | undefined {
    const { window } = this;
    const first = window.text[window.at]!;
    if (first >= '0' && first <= '9') return place === 'between' ? this.opening() : this.play();
    if (window.take(SPACE)) return undefined;
    if (first === '{') return this.comment();
    if (first === '%' || first === ';') {
      this.skippingPast = LINE_END;
      return undefined;
    }
    if (place === 'moves' && first !== '[') return this.play();
    return this.tag(place) ?? (place === 'between' ? this.opening() : this.play());
  }

  private tag(place: Place): Mark | undefined {
    const { window } = this;
    const match =
      window.takeGroups(pattern.TAG) ??
      window.takeGroups(pattern.LOOSE_TAG) ??
      (place === 'moves' ? null : window.takeGroups(pattern.BARE_TAG));
    if (match)
      return { kind: 'tag', name: match[1]!, value: match[2]!.replace(/\\(["\\])/g, '$1') };

    const broken = window.take(pattern.BROKEN_TAG);
    return broken === undefined ? undefined : { kind: 'broken-tag', text: broken };
  }

  /** Outside a game, a line that cannot be the start of one is a title. */
  private opening(): Mark | undefined {
    const { window } = this;
    if (window.take(pattern.RESULT)) return undefined;
    if (window.sees(pattern.MOVES_OPENING)) return this.play();
    const start = window.at;
    if (!pattern.NOT_PROSE.test(window.take(pattern.PROSE)!)) return undefined;
    window.at = start;
    return { kind: 'stray', text: window.take(pattern.WORD)! };
  }

  private play(): Mark | undefined {
    const { window } = this;
    const touchesMove = window.offset === this.lastMoveEnd;
    let text = window.take(pattern.RESULT);
    if (text) return text === '*' && touchesMove ? { kind: 'star' } : { kind: 'result', text };
    if ((text = window.take(pattern.MOVE))) {
      this.lastMoveEnd = window.offset;
      return { kind: 'move', text };
    }
    if ((text = window.take(pattern.MOVE_NUMBER))) return { kind: 'number', text };
    if (window.take(pattern.ANNOTATION)) return undefined;
    if (window.take(pattern.ELLIPSIS)) return { kind: 'ellipsis' };
    if (window.take(/\(/y)) return { kind: 'open' };
    if (window.take(/\)/y)) return { kind: 'close' };
    const setup = window.takeGroups(pattern.SETUP);
    if (setup) return { kind: 'setup', text: setup[1]! };
    return { kind: 'stray', text: window.take(pattern.WORD)! };
  }

  /**
   * A comment that lost its `}` would end at the next comment's, and hide all in between. It gives
   * itself away by holding tags or numbered moves and then another `{`.
   */
  private comment(): Mark | undefined {
    const { window } = this;
    const landmark = pattern.COMMENT_LANDMARK;
    const start = ++window.at;
    const limit = start + PDN_LIMITS.commentLength;
    let holdsGame = false;
    landmark.lastIndex = start;
    for (let match; (match = landmark.exec(window.text)) && match.index <= limit;) {
      if (match[0] === '}') {
        window.at = landmark.lastIndex;
        return undefined;
      }
      if (match[0] !== '{') holdsGame = true;
      else if (holdsGame) break;
    }
    if (!holdsGame && window.text.length > limit) return pastLimit('comment', 'commentLength');
    const opening = quote(window.text.slice(start - 1, start + 20).split('\n')[0]!);
    return fault('unclosed_comment', `the comment ${opening} has no closing }`);
  }
}
