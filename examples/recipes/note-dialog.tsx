import axios from 'axios';
import { useState, type SyntheticEvent } from 'react';
import { useFormTool } from 'webmcp-hooks';
import { explainError } from './http-errors';
import { Modal } from './modal';

export function NoteTool() {
  const { draft, submit, decline } = useFormTool({
    name: 'write_note',
    description: 'Drafts a note for the person to review. Answers with the note that they save.',
    inputSchema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
    explainError,
  });
  const save = (text: string) => submit(axios.post('/api/notes', { text }).then(({ data }) => data));
  return draft && <NoteDialog initial={draft.text} onSave={save} onClose={decline} />;
}

function NoteDialog(props: {
  initial: string;
  onSave: (text: string) => Promise<unknown>;
  onClose: () => void;
}) {
  const [text, setText] = useState(props.initial);
  const [status, setStatus] = useState<'editing' | 'saving' | 'failed'>('editing');
  const isSaving = status === 'saving';

  function onSubmit(event: SyntheticEvent) {
    event.preventDefault();
    // The second half of a double click must not save again.
    if (isSaving) return;
    setStatus('saving');
    props.onSave(text).catch(() => setStatus('failed'));
  }

  return (
    <Modal label="A note from an agent" onClose={props.onClose}>
      <form onSubmit={onSubmit}>
        {/* The dialog closes when the save succeeds, so later typing would be lost. */}
        <textarea
          aria-label="Note"
          value={text}
          readOnly={isSaving}
          onChange={(event) => setText(event.target.value)}
        />
        <p role="alert">{status === 'failed' && 'The note was not saved. Try again.'}</p>
        <button aria-disabled={isSaving}>{isSaving ? 'Saving…' : 'Save'}</button>
        <button type="button" onClick={props.onClose}>
          Discard
        </button>
      </form>
    </Modal>
  );
}
