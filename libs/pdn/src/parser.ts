import { Draft } from './draft.js';
import { quote } from './faults.js';
import { PDN_LIMITS } from './limits.js';
import { readResult } from './results.js';
import { Scanner, type Token } from './scanner.js';

/** Finds where each game of a stream starts and ends, and hands on its draft. */
export class Parser {
  private readonly scanner = new Scanner();
  private game: Draft | undefined;
  private previous: Token | undefined;
  private lastGameWasTerminated = false;

  constructor(private readonly onGame: (game: Draft) => void) {}

  push(chunk: string): void {
    this.scanner.window.append(chunk);
    this.drain();
  }

  end(): void {
    this.scanner.window.close();
    this.drain();
    this.finishGame();
  }

  private drain(): void {
    for (;;) {
      const token = this.scanner.next(this.game?.place ?? 'between', this.game?.offset);
      if (!token) return;
      if (this.game && this.startsAnotherGame(this.game, token)) {
        this.checkNotCutShort(this.game);
        this.finishGame();
      }
      this.read(token);
      this.previous = token;
    }
  }

  private read(token: Token): void {
    const game = (this.game ??= new Draft(token.line, this.scanner.window.offset));
    const errorBefore = game.error;
    apply(game, token);
    if (token.kind === 'result' && !game.inVariation) return this.finishGame();
    // After a fault among the tags, reading goes on: the next tag still belongs to this game.
    const amongTags = game.place === 'tags' && (game.tags.size > 0 || token.kind === 'broken-tag');
    if (token.kind === 'fault' || (game.error !== errorBefore && !amongTags)) {
      this.finishGame();
      this.scanner.skipToNextGame();
    }
  }

  /** For games that no terminator has ended. */
  private startsAnotherGame(game: Draft, token: Token): boolean {
    if (token.kind === 'broken-tag') return game.place === 'moves';
    if (token.kind === 'tag')
      return game.place === 'moves' || token.name.toLowerCase() === game.tags.keys().next().value;
    if (token.kind !== 'number' || token.text !== '1.' || !this.previous) return false;
    const { kind, line } = this.previous;
    if (kind === 'result' || kind === 'star') return true;
    return !game.inVariation && game.plies > 1 && kind !== 'setup' && line < token.line;
  }

  /** Some files have no terminators at all. Where one game lacks it, its end may have been lost. */
  private checkNotCutShort(game: Draft): void {
    game.finish();
    const result = game.tags.get('result');
    const lastStep = game.steps.at(-1);
    const terminated = this.previous?.kind === 'star';
    if (terminated || !this.lastGameWasTerminated || !lastStep) return;
    if (result && readResult(result.text))
      game.fail(
        'missing_terminator',
        `the moves may be cut short: end them with ${result.text.trim()} or * if they are whole`,
        lastStep.line,
      );
  }

  private finishGame(): void {
    const { game } = this;
    if (!game) return;
    game.finish();
    this.game = undefined;
    this.lastGameWasTerminated = game.terminator !== undefined;
    this.onGame(game);
  }
}

function apply(game: Draft, token: Token): void {
  const { line } = token;
  switch (token.kind) {
    case 'tag':
      return game.addTag({ name: token.name, text: token.value, line });
    case 'broken-tag':
      return token.text.length > PDN_LIMITS.tagLength
        ? game.fail('limit_exceeded', `a tag has at most ${PDN_LIMITS.tagLength} characters`, line)
        : game.fail('bad_tag', `${quote(token.text)} is not of the form [Name "value"]`, line);
    case 'stray':
      return game.fail('unexpected_text', explainStray(token.text), line);
    case 'fault':
      return game.fail(token.code, token.message, line);
  }
  game.place = 'moves';
  switch (token.kind) {
    case 'move':
    case 'setup':
      return game.addStep({ kind: token.kind, text: token.text, line });
    case 'number':
      return game.addNumber(token);
    case 'ellipsis':
      return game.addEllipsis();
    case 'open':
      return game.openVariation(line);
    case 'close':
      return game.closeVariation(line);
    case 'result':
      if (!game.inVariation) game.terminator = token;
  }
}

function explainStray(text: string): string {
  if (text.startsWith('}')) return 'this } closes no comment: comments do not nest';
  if (/^-+$/.test(text)) return 'a dash stands for a move that was not recorded';
  if (text.includes('\0')) return 'NUL characters: this is not text, or its encoding is another';
  return `${quote(text)} is not a move, a result or a tag; remarks go in {braces}`;
}
