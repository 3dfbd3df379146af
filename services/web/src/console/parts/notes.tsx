import { type Note, NOTE_LENGTH } from '@crownhead/contracts';
import { useState } from 'preact/hooks';
import { useAction } from '../../api/use-action.js';
import { usePages } from '../../api/use-pages.js';
import { Loaded } from '../../ui/loaded.js';
import { MoreButton } from '../../ui/more-button.js';
import { Problem } from '../../ui/problem.js';
import { useStaff } from '../staff.js';
import { ConfirmButton } from './confirm-button.js';
import { Person } from './links.js';
import { Section } from './section.js';
import { utcMinute } from './texts.js';

function NoteItem({ note, onErased }: { note: Note; onErased: () => void }) {
  const { client } = useStaff();
  return (
    <li>
      <div>
        <p class="console-note-text" dir="auto">
          {note.text}
        </p>
        <small class="muted">
          By <Person id={note.author} />, {utcMinute(note.createdAt)} UTC
        </small>
      </div>
      <ConfirmButton
        label="Erase"
        title="Erase this note?"
        act={() => client.eraseNote({ noteId: note.id })}
        onDone={onErased}
      >
        <p>Its text is deleted for good.</p>
      </ConfirmButton>
    </li>
  );
}

interface NotesProps {
  /** The id of a game or a player. */
  readonly subject: string;
  /** Says who can read them. */
  readonly hint: string;
  /** Changes with each ruling, since one may come with a note. */
  readonly revision: unknown;
}

export function Notes({ subject, hint, revision }: NotesProps) {
  const { client } = useStaff();
  const notes = usePages((cursor) => client.listNotes({ subject, cursor }), [subject, revision]);
  const [text, setText] = useState('');
  const adding = useAction(async () => {
    await client.addNote({ subject, text });
    setText('');
    notes.reload();
  });
  return (
    <Section title="Notes">
      <Loaded reading={notes}>
        {({ items }) =>
          items.length > 0 && (
            <ul class="console-notes">
              {items.map((note) => (
                <NoteItem key={note.id} note={note} onErased={notes.reload} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <MoreButton pages={notes} />
      <form class="stack" onSubmit={(event) => (event.preventDefault(), adding.run())}>
        <label class="field">
          <span>New note. {hint}</span>
          <textarea
            rows={2}
            maxLength={NOTE_LENGTH}
            readOnly={adding.busy}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <Problem error={adding.error} />
        <div>
          <button disabled={adding.busy || !text.trim()}>Add note</button>
        </div>
      </form>
    </Section>
  );
}
