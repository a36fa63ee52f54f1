import axios from 'axios';
import { useState, type SyntheticEvent } from 'react';
import { useFormTool, type FormTool } from 'webmcp-hooks';
import { explainError } from './http-errors';

export function NoteTool() {
  const agent = useFormTool({
    name: 'write_note',
    description: 'Drafts a note for the person to review. Answers with the note that they save.',
    inputSchema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
    explainError,
  });
  return agent.draft && <NoteForm initial={agent.draft.text} agent={agent} />;
}

function NoteForm({ initial, agent }: { initial: string; agent: FormTool }) {
  const [text, setText] = useState(initial);
  const [status, setStatus] = useState<'editing' | 'saving' | 'failed'>('editing');

  function onSubmit(event: SyntheticEvent) {
    event.preventDefault();
    setStatus('saving');
    agent.submit(axios.post('/api/notes', { text }).then(() => ({ text }))).catch(() => setStatus('failed'));
  }

  return (
    <form onSubmit={onSubmit}>
      {/* This stops a second click, and typing that would be lost when the form closes. */}
      <fieldset disabled={status === 'saving'}>
        <textarea aria-label="Note" value={text} onChange={(event) => setText(event.target.value)} />
        <p role="alert">{status === 'failed' && 'The note was not saved. Try again.'}</p>
        <button>Save</button>
      </fieldset>
      <button type="button" onClick={agent.decline}>
        Discard
      </button>
    </form>
  );
}
