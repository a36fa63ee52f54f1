import axios from 'axios';
import { useState } from 'react';
import { ToolError, useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

const BATCH = 100;
const importing = z.object({ rows: z.array(z.object({ title: z.string() })).min(1) });

export function ImportTool() {
  const [job, setJob] = useState<{ done: number; total: number; cancel: () => void }>();
  useWebMcp({
    name: 'import_rows',
    description: 'Imports rows, in their order. Answers with how many were imported.',
    inputSchema: importing,
    // The Cancel button goes with this component, so the job should too.
    cancelOnUnregister: true,
    async execute({ rows }, { signal, progress }) {
      if (job) throw new ToolError('Another import is under way. Wait for it.', { code: 'busy' });
      const person = new AbortController();
      const options = { signal: AbortSignal.any([signal, person.signal]) };
      for (let start = 0; start < rows.length; start += BATCH) {
        const done = start;
        setJob({ done, total: rows.length, cancel: () => person.abort() });
        progress(`${done} of ${rows.length} rows are imported.`);
        await axios
          .post('/api/rows', { rows: rows.slice(done, done + BATCH) }, options)
          .catch((cause: unknown) => {
            setJob(undefined);
            const byPerson = person.signal.aborted;
            const why = byPerson ? 'The person cancelled.' : (explainError(cause) ?? 'The server failed.');
            const message = `${why} ${done} rows were imported, and up to ${BATCH} more may have been.`;
            throw new ToolError(message, {
              code: byPerson ? 'declined' : 'failed',
              data: { imported: done },
              cause,
            });
          });
      }
      setJob(undefined);
      return { imported: rows.length };
    },
  });
  return (
    job && (
      <p>
        <label>
          An agent is importing rows <progress value={job.done} max={job.total} />
        </label>{' '}
        <button onClick={job.cancel}>Cancel</button>
      </p>
    )
  );
}
