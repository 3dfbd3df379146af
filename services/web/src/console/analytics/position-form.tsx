import { useAddress } from './address.js';

export function PositionForm({ wasRefused }: { wasRefused: boolean }) {
  const { query, change } = useAddress();
  const { fen = '', moves = '' } = query;
  const plain = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const text = (name: string) => (form.get(name) as string).trim();
    // The old line would hardly be legal from a new position, unless that mends a refused FEN.
    const isOldLine = !wasRefused && text('fen') !== fen && text('moves') === moves;
    change({ fen: text('fen'), moves: isOldLine ? '' : text('moves') });
  }
  // The key puts each new address into the fields, and nothing else wipes what is being typed.
  return (
    <form class="card choices" aria-label="Go to a position" onSubmit={submit}>
      <label class="field">
        <span>Start from a FEN</span>
        <input key={fen} name="fen" defaultValue={fen} placeholder="The usual start" {...plain} />
      </label>
      <label class="field">
        <span>Then these moves</span>
        <input key={moves} name="moves" defaultValue={moves} placeholder="None" {...plain} />
      </label>
      <button type="submit">Show</button>
    </form>
  );
}
