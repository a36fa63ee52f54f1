import axios from 'axios';
import { useState, type SyntheticEvent } from 'react';
import { useFormTool, usePlainForm } from 'webmcp-hooks';
import { explainError } from './http-errors';

const saveNote = (data: FormData) => axios.post('/api/notes', Object.fromEntries(data));

export function NoteForm() {
  const agent = useFormTool({
    name: 'write_note',
    description: 'Drafts a note for the person to review. Answers with the note that they save.',
    inputSchema: { type: 'object', properties: { text: { type: 'string' } } },
    explainError,
  });
  // axios rejects if the server refuses, so whatever resolves has been saved.
  const { ref, save } = usePlainForm(agent, { save: saveNote, isSaved: () => true });
  const [status, setStatus] = useState<'editing' | 'saving' | 'failed'>('editing');

  function onSubmit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    setStatus('saving');
    save(new FormData(form)).then(
      () => (form.reset(), setStatus('editing')),
      () => setStatus('failed'),
    );
  }

  return (
    <form ref={ref} onSubmit={onSubmit}>
      <textarea aria-label="Note" name="text" readOnly={status === 'saving'} />
      <p role="alert">{status === 'failed' && 'The note was not saved. Try again.'}</p>
      <button>Save</button>
      <button type="reset">Discard</button>
    </form>
  );
}
